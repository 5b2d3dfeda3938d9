//! What a game offers to the event loop that runs it.

use std::time::Duration;

use eframe::egui::{Color32, Context, Event, Key, PointerButton, RawInput, Ui, ViewportCommand};
use winit::event::MouseButton;

use super::tick::Tick;

/// On a middle press egui-winit reads the primary selection, and waits for as long as its owner
/// takes. So the middle button passes it as this one, which neither game uses.
pub(super) const MIDDLE_STAND_IN: MouseButton = MouseButton::Back;

/// What runs in a window.
pub trait Program {
    /// What the window is called as it opens.
    fn title(&self) -> String;

    /// Leaves this frame's share of the input in `events`.
    fn pace(&mut self, ctx: &Context, events: &mut Vec<Event>);

    /// Runs before each frame, and in place of one while the window is hidden.
    fn tick(&mut self, ctx: &Context, tick: Tick);

    fn frame(&mut self, ui: &mut Ui);

    /// The colour wherever nothing is painted.
    fn background(&self) -> Color32;

    /// Runs once, when the window has gone, whether or not the program agreed to that.
    fn finish(&mut self);
}

/// Every loop calls this before a frame.
pub(super) fn prepare_input(program: &mut impl Program, ctx: &Context, input: &mut RawInput) {
    // egui makes its glyph texture as wide as the graphics allow, which wastes megabytes.
    input.max_texture_side = Some(input.max_texture_side.unwrap_or(usize::MAX).min(2048));
    for event in &mut input.events {
        if let Event::PointerButton { button: button @ PointerButton::Extra1, .. } = event {
            *button = PointerButton::Middle;
        }
        // A Mac's own programs get this key from their Window menu, which ours lack.
        if matches!(event, Event::Key { key: Key::M, pressed: true, modifiers, .. } if modifiers.mac_cmd)
        {
            ctx.send_viewport_cmd(ViewportCommand::Minimized(true));
        }
    }
    program.pace(ctx, &mut input.events);
}

/// Asks for one frame after `wait`, from any thread. With no delay at all egui would draw two.
pub fn repaint_once(ctx: &Context, wait: Duration) {
    ctx.request_repaint_after(wait + Duration::from_millis(1));
}
