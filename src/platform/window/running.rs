//! A program in a real window: all that the two renderers do alike.

use std::sync::Arc;

use eframe::egui::{Context, Pos2, RawInput, ViewportCommand, ViewportId};
use jiff::ZonedDateTime;
use winit::window::Window;

use crate::platform::program::{Program, prepare_input};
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
}

impl<P: Program> Running<P> {
    pub fn start(ctx: &Context, window: &Arc<Window>, create: Create<'_, P>) -> Self {
        Self {
            program: create(ctx, window),
            window: window.clone(),
            signals: EndSignals::catch(ctx),
            corner: None,
            was_hidden: false,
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

    pub fn tick(&mut self, ctx: &Context) {
        let (corner, hidden) = ctx.input(|input| {
            let viewport = input.viewport();
            (viewport.outer_rect.map(|it| it.min), viewport.visible() == Some(false))
        });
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
            steady: clock::steady(),
            wall: now.timestamp().as_duration().try_into().unwrap_or_default(),
            date: now.date(),
            hidden,
            must_end: self.signals.take(),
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
