//! Sends each raw event, in order, to the menu, the review or the board.
//!
//! `Response::clicked` sees one click a frame, at the pointer's last place, so it cannot drive the
//! board. Raw events know nothing of layers, so the gating is done here.

pub mod bindings;
mod keyboard;

use std::collections::HashMap;

use eframe::egui::accesskit::{self, ActionRequest, NodeId};
use eframe::egui::{Context, Event, Modifiers, PointerButton, Pos2};

use super::kit::menu::{Handled, MenuBar};
use super::kit::pacing::SecondHalf;
use super::session::{Command, Session};
use super::view::camera;
use super::view::geometry::Placement;
use crate::board::Cell;
use crate::play::{Button, Millis, Modifier};

/// After the deciding move the next click is often already on its way, and must do no harm.
const LATE_CLICK: Millis = Millis(400);

/// What a node of the accessibility tree stands for.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    Cell(Cell),
    MarkAtCursor,
}

/// Where the player's hands are.
#[derive(Default)]
pub struct Hands {
    pub menu: MenuBar<Command>,
    /// The board as it was last drawn, which is what the player aimed at.
    pub placement: Option<Placement>,
    pub targets: HashMap<NodeId, Target>,
    pointer: Option<Pos2>,
    cursor: Option<Cell>,
    cursor_shows: bool,
    press_was_late: bool,
    second_half: SecondHalf,
}

/// What a frame's input asks of the view.
#[derive(Debug, Default)]
pub struct Wishes {
    pub skip_animation: bool,
    pub show_cursor: bool,
    pub say: Option<String>,
}

impl Hands {
    /// The keyboard's cell, whether or not it is drawn.
    pub fn cursor(&self, session: &Session) -> Cell {
        self.cursor.filter(|&cell| session.board().size().contains(cell)).unwrap_or(Cell::new(0, 0))
    }

    pub fn cursor_shows(&self) -> bool {
        self.cursor_shows
    }

    /// Brings the keyboard's cursor, if it is in use, to a cell that is pointed out.
    pub fn point_out(&mut self, cell: Cell) {
        self.cursor = Some(cell);
    }

    pub fn hovered(&self, placement: &Placement) -> Option<Cell> {
        let pointer = self.pointer.filter(|_| !self.menu.is_open())?;
        placement.point(pointer).cell(placement.size)
    }

    /// Whether the click that is ending began too soon after the game did.
    pub fn is_late_click(&self, ctx: &Context) -> bool {
        self.press_was_late && ctx.input(|input| input.pointer.any_released())
    }

    /// Acts on the frame's events, and leaves to egui's widgets only those that are theirs.
    pub fn route(&mut self, ctx: &Context, session: &mut Session) -> Wishes {
        let mut wishes = Wishes::default();
        let mut events = ctx.input_mut(|input| std::mem::take(&mut input.events));
        events.retain(|event| !self.takes(ctx, event, session, &mut wishes));
        ctx.input_mut(|input| input.events = events);
        wishes
    }

    fn takes(
        &mut self,
        ctx: &Context,
        event: &Event,
        session: &mut Session,
        wishes: &mut Wishes,
    ) -> bool {
        self.watch(event, session, wishes);
        if session.dialog.is_some() {
            // However the dialog came, the release of a held button now goes to it.
            session.let_go();
            self.menu.close();
            return keyboard::in_dialog(event, session);
        }
        // A button that went down on the board keeps the pointer until it comes up.
        let is_drag = session.holds_button() && matches!(event, Event::PointerButton { .. });
        match if is_drag { Handled::No } else { self.menu.handle(event) } {
            Handled::No => {}
            Handled::Yes => {
                session.let_go();
                keyboard::shortcut_over_menu(event, &mut self.menu, session);
                return true;
            }
            Handled::Chose(command) => {
                session.run(command);
                return true;
            }
        }
        match *event {
            Event::PointerMoved(place) => self.move_pointer(place, session),
            Event::PointerButton { pos, button, pressed, modifiers } => {
                self.button(pos, button, pressed, modifiers, session);
            }
            Event::Key { pressed: true, .. } => return self.key(ctx, event, session, wishes),
            Event::Copy => session.run(Command::CopyBoard),
            Event::Paste(ref text) => session.paste(text),
            Event::AccessKitActionRequest(ref request) => {
                return self.reader_action(request, session, wishes);
            }
            _ => {}
        }
        false
    }

    /// Notes what matters whoever the event is for.
    fn watch(&mut self, event: &Event, session: &mut Session, wishes: &mut Wishes) {
        match *event {
            Event::PointerMoved(place) => {
                self.cursor_shows &= self.pointer.is_none_or(|before| before == place);
                self.pointer = Some(place);
            }
            Event::PointerGone => self.pointer = None,
            Event::PointerButton { pos, pressed: true, .. } => {
                (self.pointer, self.cursor_shows) = (Some(pos), false);
                self.press_was_late =
                    session.ended().is_some_and(|it| session.now() - it.at < LATE_CLICK);
                wishes.skip_animation |= session.ended().is_some() && !self.press_was_late;
            }
            Event::PointerButton { pos, .. } if session.dialog.is_some() || self.menu.is_open() => {
                self.second_half.expect(session.now(), pos);
            }
            Event::Key { pressed: true, repeat: false, .. } => {
                wishes.skip_animation |= session.ended().is_some()
            }
            // The release may never come.
            Event::WindowFocused(false) => session.let_go(),
            _ => {}
        }
    }

    fn move_pointer(&self, place: Pos2, session: &mut Session) {
        if let Some(placement) = &self.placement {
            session.move_pointer(placement.point(place));
        }
    }

    fn button(
        &mut self,
        place: Pos2,
        button: PointerButton,
        pressed: bool,
        keys: Modifiers,
        session: &mut Session,
    ) {
        let Some(placement) = &self.placement else { return };
        let button = match button {
            PointerButton::Primary => Button::Left,
            PointerButton::Secondary => Button::Right,
            PointerButton::Middle => Button::Middle,
            PointerButton::Extra1 | PointerButton::Extra2 => return,
        };
        let point = placement.point(place);
        self.cursor = point.cell(placement.size).or(self.cursor);
        if !pressed {
            session.release(button, point);
        } else if !self.second_half.is(session.now(), place)
            && !camera::on_scroll_bar(placement, place)
        {
            let modifier = match (keys.ctrl, keys.shift) {
                (true, _) => Modifier::Ctrl,
                (false, true) => Modifier::Shift,
                (false, false) => Modifier::None,
            };
            if session.pause().is_some() {
                self.second_half.expect(session.now(), place);
            }
            session.press(button, point, modifier);
        }
    }

    fn reader_action(
        &mut self,
        request: &ActionRequest,
        session: &mut Session,
        wishes: &mut Wishes,
    ) -> bool {
        use accesskit::Action;
        match (self.targets.get(&request.target_node).copied(), request.action) {
            (Some(Target::MarkAtCursor), Action::Click) => session.cycle_mark(self.cursor(session)),
            (Some(Target::Cell(cell)), action) => {
                (self.cursor, self.cursor_shows, wishes.show_cursor) = (Some(cell), true, true);
                match action {
                    Action::Click => session.activate(cell),
                    Action::ShowContextMenu | Action::CustomAction => session.cycle_mark(cell),
                    _ => {}
                }
            }
            _ => return false,
        }
        true
    }
}
