//! A program in a real window: all that the two renderers do alike.

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{Context, Pos2, RawInput, ViewportCommand, ViewportId};
use jiff::ZonedDateTime;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;

use super::visibility::{CHECK_EVERY, Sight, Visibility};
use crate::platform::program::{Program, prepare_input, repaint_once};
use crate::platform::signals::EndSignals;
use crate::platform::{Tick, clock, monitors};

/// Makes the program, once its window exists and before that is shown.
pub type Create<'a, P> = &'a mut dyn FnMut(&Context, &Window) -> P;

pub struct Running<P: Program> {
    pub program: P,
    window: Arc<Window>,
    signals: EndSignals,
    corner: Option<Pos2>,
    was_hidden: bool,
    /// Only Wayland needs it.
    visibility: Option<Visibility>,
    must_end: bool,
}

impl<P: Program> Running<P> {
    pub fn start(ctx: &Context, window: &Arc<Window>, create: Create<'_, P>) -> Self {
        let handle = window.window_handle().map(|handle| handle.as_raw());
        let is_wayland = matches!(handle, Ok(RawWindowHandle::Wayland(_)));
        Self {
            program: create(ctx, window),
            window: window.clone(),
            signals: EndSignals::catch(ctx),
            corner: None,
            was_hidden: false,
            visibility: is_wayland.then(Visibility::default),
            must_end: false,
        }
    }

    pub fn prepare_input(&mut self, ctx: &Context, input: &mut RawInput) {
        // egui-winit never asks macOS, as that can hang a window with no title bar. Ours has one.
        if cfg!(target_os = "macos")
            && let Some(viewport) = input.viewports.get_mut(&ViewportId::ROOT)
        {
            viewport.maximized = Some(self.window.is_maximized());
        }
        prepare_input(&mut self.program, ctx, input);
    }

    /// Has the program save and exit, as a signal would.
    pub fn end(&mut self) {
        self.must_end = true;
    }

    pub fn is_hidden(&self) -> bool {
        self.was_hidden
    }

    /// Whether it matters now that the compositor answers each frame.
    pub fn watches_frames(&self) -> bool {
        self.visibility.is_some() && !self.window.has_focus()
    }

    /// `unanswered` is the time of the first frame that the compositor has not asked to follow.
    pub fn tick(&mut self, ctx: &Context, unanswered: Option<Duration>) {
        let steady = clock::steady();
        let check = |it: &mut Visibility| it.check(steady, self.window.has_focus(), unanswered);
        let mut hidden_for = Duration::ZERO;
        match self.visibility.as_mut().map(check) {
            Some(Sight::HiddenFor(time)) => hidden_for = time,
            Some(Sight::InDoubt) => repaint_once(ctx, CHECK_EVERY),
            Some(Sight::Shown) | None => {}
        }
        let (corner, hidden) = ctx.input(|input| {
            let viewport = input.viewport();
            (viewport.outer_rect.map(|it| it.min), viewport.visible() == Some(false))
        });
        let hidden = hidden || !hidden_for.is_zero();
        // Asking costs a round trip to the display server, so it waits for the window to move.
        let may_have_moved = corner != self.corner || corner.is_none();
        self.corner = corner;
        // A taskbar's preview is the last frame, which should show what a pause does.
        if hidden && !self.was_hidden {
            ctx.send_viewport_cmd(ViewportCommand::RequestPaintWhileHidden);
        }
        self.was_hidden = hidden;
        let now = ZonedDateTime::now();
        let tick = Tick {
            steady,
            wall: now.timestamp().as_duration().try_into().unwrap_or_default(),
            date: now.date(),
            hidden,
            hidden_for,
            must_end: self.signals.take() | std::mem::take(&mut self.must_end),
            screen: may_have_moved.then(|| monitors::screen(&self.window)).flatten(),
        };
        self.program.tick(ctx, tick);
    }
}

/// However the loop ends, even by a panic, the program gets to save.
impl<P: Program> Drop for Running<P> {
    fn drop(&mut self) {
        // The last writes may take a while. After a panic winit may be unable to hide it.
        if !std::thread::panicking() {
            self.window.set_visible(false);
        }
        self.program.finish();
    }
}
