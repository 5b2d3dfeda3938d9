//! What each key does on the board and in a review.

use eframe::egui::{Context, Event, FocusDirection, Key};

use super::cursor::Cursor;
use crate::board::{Board, Cell};
use crate::play::BoardKey;
use crate::session::{BoardInput, Command, ReviewControl, Session};
use crate::toolkit::shortcut::KeyPress;
use crate::toolkit::text::tr;
use crate::ui::bindings::Bindings;
use crate::ui::command::{SHORTCUTS, UiCommand};
use crate::ui::controller::Controller;
use crate::ui::wording;

/// What a frame's input asks of the view.
#[derive(Debug, Default)]
pub struct ViewRequests {
    pub skip_animation: bool,
    /// Scroll the keyboard's cursor, or a review's pointer, into view.
    pub show_cursor: bool,
    pub say: Option<String>,
    /// A factor to zoom by.
    pub zoom: Option<f32>,
}

/// What a key does with Ctrl. No zoom is smaller than the whole board, so 0 shows that.
pub fn zoom(key: Key) -> Option<f32> {
    match key {
        Key::Plus | Key::Equals => Some(1.25),
        Key::Minus => Some(0.8),
        Key::Num0 => Some(0.0),
        _ => None,
    }
}

pub fn shortcut(event: &Event) -> Option<UiCommand> {
    SHORTCUTS.command(KeyPress::of(event).filter(|press| !press.repeat)?)
}

/// The hint's key works in play, in a review and over Game lost. With Shift it turns a page back.
pub fn hint_key(event: &Event, session: &Session) -> Option<Command> {
    let KeyPress { key, modifiers, repeat, .. } = KeyPress::of(event)?;
    let is_plain = !(repeat || modifiers.command || modifiers.ctrl || modifiers.alt);
    let is_hint = Bindings::new(&session.settings().keys).job(key) == Some(BoardKey::Hint);
    let command = if modifiers.shift { Command::PreviousPage } else { Command::Hint };
    (is_plain && is_hint).then_some(command)
}

/// What a key on the board acts on.
pub struct BoardKeys<'a> {
    pub controller: &'a mut Controller,
    pub cursor: &'a mut Cursor,
    pub hovered: Option<Cell>,
    pub requests: &'a mut ViewRequests,
}

impl BoardKeys<'_> {
    pub fn press(self, press: KeyPress) {
        let Controller { session, text, .. } = &*self.controller;
        let board = session.board();
        let (cursor, size) = (self.cursor.cell(board.size()), board.size());
        let step = |dx: i32, dy: i32| {
            size.cell(i32::from(cursor.x()) + dx, i32::from(cursor.y()) + dy).unwrap_or(cursor)
        };
        let job = match (press.key, press.modifiers.shift) {
            (Key::Space, true) => Some(BoardKey::Mark),
            (key, _) => Bindings::new(&session.settings().keys).job(key),
        };
        let moved_to = match (job, press.key) {
            (Some(BoardKey::Up), _) => step(0, -1),
            (Some(BoardKey::Down), _) => step(0, 1),
            (Some(BoardKey::Left), _) => step(-1, 0),
            (Some(BoardKey::Right), _) => step(1, 0),
            (None, Key::Home) => Cell::new(0, cursor.y()),
            (None, Key::End) => Cell::new(size.width() - 1, cursor.y()),
            (None, Key::PageUp) => Cell::new(cursor.x(), 0),
            (None, Key::PageDown) => Cell::new(cursor.x(), size.height() - 1),
            // A pause hides the board from these two as well.
            (Some(BoardKey::NextNumber | BoardKey::Describe), _)
                if session.view().pause.is_some() =>
            {
                return;
            }
            (Some(BoardKey::NextNumber), _) => next_number(board, cursor).unwrap_or_else(|| {
                self.requests.say = Some(tr!(text, "say-no-number"));
                cursor
            }),
            (Some(BoardKey::Describe), _) => {
                self.requests.say =
                    Some(wording::surroundings(text, board, cursor, session.view().time()));
                cursor
            }
            _ if press.repeat => return,
            (Some(BoardKey::Pause), _) => return self.controller.run_command(Command::TogglePause),
            (Some(BoardKey::Reveal), _) => return self.act(BoardInput::Activate),
            (Some(BoardKey::Mark), _) => return self.act(BoardInput::CycleMark),
            (Some(BoardKey::Hint) | None, _) => return,
        };
        self.cursor.show_at(moved_to);
        self.requests.show_cursor = true;
    }

    fn act(self, input: fn(Cell) -> BoardInput) {
        let follows_pointer =
            self.controller.session.settings().keys_follow_pointer && !self.cursor.is_shown();
        let hovered = self.hovered.filter(|_| follows_pointer);
        let cell = hovered.unwrap_or(self.cursor.cell(self.controller.session.board().size()));
        self.controller.input(input(cell));
        self.requests.show_cursor = hovered.is_none();
        match hovered {
            Some(_) => self.cursor.set_cell(cell),
            None => self.cursor.show_at(cell),
        }
    }
}

/// The next number in reading order, going round, that still has an unflagged covered neighbour.
fn next_number(board: &Board, after: Cell) -> Option<Cell> {
    let size = board.size();
    let mut cells =
        (1..=size.area()).map(|step| size.cell_at((size.index(after) + step) % size.area()));
    cells.find(|&cell| {
        board.position().is_open(cell) && size.neighbours(cell).any(|near| board.can_open(near))
    })
}

/// Returns whether the key was used.
pub fn review_key(ctx: &Context, press: KeyPress, controller: &mut Controller) -> bool {
    let a_control_has_focus = ctx.memory(|memory| memory.focused()).is_some();
    let control = match press.key {
        Key::Space if !a_control_has_focus && !press.repeat => ReviewControl::TogglePlaying,
        Key::ArrowLeft => ReviewControl::Back,
        Key::ArrowRight => ReviewControl::Forward,
        Key::Home => ReviewControl::ToStart,
        Key::End => ReviewControl::ToEnd,
        Key::ArrowUp | Key::Plus | Key::Equals => ReviewControl::Faster,
        Key::ArrowDown | Key::Minus => ReviewControl::Slower,
        Key::G => ReviewControl::NextMark,
        _ => return false,
    };
    controller.run_command(Command::Playback(control));
    ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    true
}
