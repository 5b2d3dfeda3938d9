//! What Windows tells a program and winit does not pass on. It is the only file with unsafe code.

#![allow(unsafe_code, reason = "the system's own calls have no safe form")]

use std::ptr::{null, null_mut};
use std::sync::OnceLock;
use std::thread;
use std::time::Duration;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Input::Pointer::{GetPointerInfo, POINTER_INFO};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CreateWindowExW, DefWindowProcW, DispatchMessageW, GetMessageW, MSG, RegisterClassW,
    WM_ENDSESSION, WNDCLASSW,
};
use windows_sys::w;

/// The program ends by itself long before this, unless its disk is failing.
const TIME_TO_SAVE: Duration = Duration::from_secs(30);

static AT_SIGN_OUT: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// The `POINTER_FLAGS` of the finger or the pen whose event is being handled.
pub(super) fn pointer_flags(id: u64) -> u32 {
    let mut info = POINTER_INFO::default();
    // SAFETY: `info` is ours to write. For an unknown id the call fails, and leaves it zeroed.
    unsafe { GetPointerInfo(id as u32, &raw mut info) };
    info.pointerFlags
}

/// Has `act` called when the player signs out or shuts down, and then holds Windows back.
///
/// Windows ends a program as soon as each of its windows has answered. So a hidden window, on a thread
/// of its own, keeps its answer to itself while the game's thread saves and exits.
pub(super) fn on_sign_out(act: impl Fn() + Send + Sync + 'static) {
    if AT_SIGN_OUT.set(Box::new(act)).is_ok() {
        thread::spawn(listen);
    }
}

fn listen() {
    let name = w!("MinesweeperSignOut");
    let class = WNDCLASSW { lpfnWndProc: Some(answer), lpszClassName: name, ..Default::default() };
    let (none, mut message) = (null_mut(), MSG::default());
    // SAFETY: The name is static, and `class` and `message` outlive the calls that are given them.
    unsafe {
        RegisterClassW(&raw const class);
        CreateWindowExW(0, name, null(), 0, 0, 0, 0, 0, none, none, none, null());
        while GetMessageW(&raw mut message, none, 0, 0) > 0 {
            DispatchMessageW(&raw const message);
        }
    }
}

extern "system" fn answer(window: HWND, message: u32, first: WPARAM, second: LPARAM) -> LRESULT {
    // With 0, another program has called the sign-out off.
    if let (WM_ENDSESSION, 1.., Some(act)) = (message, first, AT_SIGN_OUT.get()) {
        act();
        thread::sleep(TIME_TO_SAVE);
    }
    // SAFETY: These are the arguments that Windows has just passed for this window.
    unsafe { DefWindowProcW(window, message, first, second) }
}
