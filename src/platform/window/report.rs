//! Telling the player why a program cannot go on, with or without a terminal.

use std::any::Any;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe, UnwindSafe};
use std::process::ExitCode;

use softbuffer::SoftBufferError;
use winit::error::{EventLoopError, OsError};

/// Why there is no window.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("cannot open a window, as there is no display: {0}")]
    NoDisplay(String),
    #[error("the connection to the display was lost")]
    DisplayLost,
    #[error("cannot open a window, as something is missing: {0}")]
    Incomplete(String),
    #[error("cannot open a window: {}", without_source(.0))]
    NoWindow(#[from] OsError),
    #[error("cannot start the graphics, as no driver offers OpenGL 2; try --renderer software")]
    NoOpenGl,
    #[error("the graphics driver stopped drawing the window; try --renderer software")]
    OpenGlStopped,
    #[error("OpenGL was given up with Ctrl+G; try --renderer software")]
    OpenGlGivenUp,
    #[error("cannot start the graphics: {0}")]
    NoSurface(SoftBufferError),
    #[error("cannot draw in the window: {0}")]
    CannotDraw(#[from] SoftBufferError),
}

impl From<EventLoopError> for Failure {
    fn from(error: EventLoopError) -> Self {
        const XLIB: &str = "libX11.so, libX11-xcb.so, libXcursor.so or libXi.so";
        let cause = without_source(&error);
        match error {
            EventLoopError::ExitFailure(_) => Self::DisplayLost,
            // winit does not say which.
            _ if cause.contains("xlib's shared libraries") => Self::Incomplete(XLIB.to_owned()),
            _ => Self::NoDisplay(cause),
        }
    }
}

/// winit puts the path and line of its own source before the cause.
fn without_source(error: &impl ToString) -> String {
    let message = error.to_string();
    let after_path = message.rsplit_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
    after_path.map_or(message.as_str(), |(_, cause)| cause).to_owned()
}

/// winit panics where X11 lacks an extension or its keyboard library, which is no bug to report.
///
/// It silences every thread's panics meanwhile, so call it before there are others.
pub fn without_panic<T>(connect: impl FnOnce() -> T + UnwindSafe) -> Result<T, Failure> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let outcome = panic::catch_unwind(connect);
    panic::set_hook(hook);
    outcome.map_err(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        Failure::Incomplete(text.or(panic.downcast_ref().copied()).unwrap_or_default().to_owned())
    })
}

/// winit panics if it asks X11 about a window that another program has just destroyed. That is an
/// end like any other, and the unwinding lets the program save.
pub fn until_window_is_gone(run: impl FnOnce() -> Result<(), Failure>) -> Result<(), Failure> {
    let is_gone = |panic: &(dyn Any + Send)| {
        let errors = ["X11Error { error_kind: Drawable", "X11Error { error_kind: Window"];
        panic.downcast_ref::<String>().is_some_and(|text| errors.iter().any(|it| text.contains(it)))
    };
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !is_gone(panic.payload()) {
            report(panic);
        }
    }));
    panic::catch_unwind(AssertUnwindSafe(run))
        .unwrap_or_else(|panic| if is_gone(&*panic) { Ok(()) } else { panic::resume_unwind(panic) })
}

/// Reads the command line, or ends the program with its help or its mistake.
pub fn arguments<A: clap::Parser>(program: &str) -> A {
    A::try_parse().unwrap_or_else(|error| {
        show_without_console(program, &error.to_string());
        error.exit()
    })
}

/// Reports why the program cannot go on, and returns its exit status.
pub fn fail(program: &str, cause: &str) -> ExitCode {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{program}: {cause}");
    show_without_console(program, cause);
    ExitCode::FAILURE
}

/// Asks in the system's own message box, if it has one. Returns whether the answer is `yes`.
pub fn ask_without_window(title: &str, question: &str, [yes, no]: [String; 2]) -> bool {
    let _ = writeln!(io::stderr(), "{question}");
    // On Windows a test program has no manifest, and would not even load with this box in it.
    if cfg!(test) {
        return false;
    }
    let buttons = rfd::MessageButtons::OkCancelCustom(yes.clone(), no);
    let dialog = rfd::MessageDialog::new().set_title(title).set_description(question);
    match dialog.set_buttons(buttons).show() {
        rfd::MessageDialogResult::Custom(answer) => answer == yes,
        answer => answer == rfd::MessageDialogResult::Ok,
    }
}

/// On Windows a program that was double-clicked has nowhere to write.
#[cfg(windows)]
fn show_without_console(program: &str, message: &str) {
    use std::os::windows::io::AsRawHandle;
    if io::stderr().as_raw_handle().is_null() {
        rfd::MessageDialog::new().set_title(program).set_description(message).show();
    }
}

#[cfg(not(windows))]
fn show_without_console(_program: &str, _message: &str) {}
