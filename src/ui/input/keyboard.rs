//! What each key does: the menus' shortcuts, the board's cursor and the review's controls.

use eframe::egui::{Context, Event, Key, Modifiers};

use super::bindings::Bindings;
use super::{Hands, Wishes};
use crate::board::{Board, Cell, Level};
use crate::play::BoardKey;
use crate::ui::dialogs::Dialog;
use crate::ui::kit::menu::MenuBar;
use crate::ui::kit::text::tr;
use crate::ui::session::{Command, Review, Session};
use crate::ui::wording;

/// A key going down. On a layout with no Latin letters egui names it by its place.
#[derive(Clone, Copy)]
struct Stroke {
    key: Key,
    modifiers: Modifiers,
    repeat: bool,
}

impl Stroke {
    fn of(event: &Event) -> Option<Self> {
        let Event::Key { key, physical_key, pressed: true, repeat, modifiers } = *event else {
            return None;
        };
        // Some layouts put other signs on the digit keys.
        let digit = physical_key.filter(|key| matches!(key, Key::Num1 | Key::Num2 | Key::Num3));
        Some(Self { key: digit.unwrap_or(key), modifiers, repeat })
    }

    fn shortcut(self) -> Option<Command> {
        // Alt+F4 closes the window, and must not open Statistics on the way.
        if self.repeat || self.modifiers.alt {
            return None;
        }
        Some(match (self.modifiers.command, self.key) {
            (false, Key::F1) => Command::HowToPlay,
            (false, Key::F2) => Command::NewGame,
            (false, Key::F4) => Command::Statistics,
            (false, Key::F5) => Command::Options,
            (false, Key::F7) => Command::Appearance,
            (true, Key::Num1) => Command::Level(Level::BEGINNER),
            (true, Key::Num2) => Command::Level(Level::INTERMEDIATE),
            (true, Key::Num3) => Command::Level(Level::EXPERT),
            (true, Key::O) => Command::Open,
            (true, Key::Z) => Command::TakeBack,
            _ => return None,
        })
    }
}

/// Returns whether the key was a shortcut that works through the open dialog.
pub fn in_dialog(event: &Event, session: &mut Session) -> bool {
    if matches!((event, &session.dialog), (Event::Copy, Some(Dialog::End))) {
        session.run(Command::CopyBoard);
    }
    let Some(command) = Stroke::of(event).and_then(Stroke::shortcut) else { return false };
    let works = match &session.dialog {
        Some(Dialog::End) => session.can(command),
        Some(Dialog::FirstLaunch) => matches!(command, Command::NewGame | Command::Level(_)),
        Some(dialog) => command == Command::NewGame && !dialog.outlasts_new_game(),
        None => false,
    };
    if works {
        session.set_dialog_aside();
        session.run(command);
    }
    works
}

pub fn shortcut_over_menu(event: &Event, menu: &mut MenuBar<Command>, session: &mut Session) {
    if let Some(command) = Stroke::of(event).and_then(Stroke::shortcut) {
        menu.close();
        session.run(command);
    }
}

impl Hands {
    /// Returns whether the key was used.
    pub(super) fn key(
        &mut self,
        ctx: &Context,
        event: &Event,
        session: &mut Session,
        wishes: &mut Wishes,
    ) -> bool {
        let Some(stroke) = Stroke::of(event) else { return false };
        if let Some(command) = stroke.shortcut() {
            session.run(command);
        } else if stroke.modifiers.command || stroke.modifiers.alt || stroke.modifiers.ctrl {
            return false;
        } else if stroke.key == Key::Escape {
            session.let_go();
            session.dismiss_messages();
            session.run(Command::CloseReview);
        } else if let Some(review) = session.review_mut() {
            wishes.show_cursor = true;
            return review_key(ctx, stroke, review);
        } else {
            self.board_key(stroke, session, wishes);
        }
        true
    }

    fn board_key(&mut self, stroke: Stroke, session: &mut Session, wishes: &mut Wishes) {
        let (cursor, size) = (self.cursor(session), session.board().size());
        let step = |dx: i32, dy: i32| {
            size.cell(i32::from(cursor.x()) + dx, i32::from(cursor.y()) + dy).unwrap_or(cursor)
        };
        let job = match (stroke.key, stroke.modifiers.shift) {
            (Key::Space, true) => Some(BoardKey::Mark),
            (key, _) => Bindings::new(&session.settings().keys).job(key),
        };
        let moved_to = match (job, stroke.key) {
            (Some(BoardKey::Up), _) => step(0, -1),
            (Some(BoardKey::Down), _) => step(0, 1),
            (Some(BoardKey::Left), _) => step(-1, 0),
            (Some(BoardKey::Right), _) => step(1, 0),
            (None, Key::Home) => Cell::new(0, cursor.y()),
            (None, Key::End) => Cell::new(size.width() - 1, cursor.y()),
            (None, Key::PageUp) => Cell::new(cursor.x(), 0),
            (None, Key::PageDown) => Cell::new(cursor.x(), size.height() - 1),
            // A pause hides the board from these two as well.
            (Some(BoardKey::NextNumber | BoardKey::Describe), _) if session.pause().is_some() => {
                return;
            }
            (Some(BoardKey::NextNumber), _) => {
                next_number(session.board(), cursor).unwrap_or_else(|| {
                    wishes.say = Some(tr!(session.text(), "say-no-number"));
                    cursor
                })
            }
            (Some(BoardKey::Describe), _) => {
                wishes.say = Some(wording::surroundings(
                    session.text(),
                    session.board(),
                    cursor,
                    session.time(),
                ));
                cursor
            }
            (Some(job), _) if !stroke.repeat => return self.act(job, session, wishes),
            _ => return,
        };
        (self.cursor, self.cursor_shows, wishes.show_cursor) = (Some(moved_to), true, true);
    }

    fn act(&mut self, job: BoardKey, session: &mut Session, wishes: &mut Wishes) {
        let follows_pointer = session.settings().keys_follow_pointer && !self.cursor_shows;
        let hovered = self.placement.and_then(|it| self.hovered(&it)).filter(|_| follows_pointer);
        let cell = hovered.unwrap_or(self.cursor(session));
        match job {
            BoardKey::Pause => return session.run(Command::Pause),
            BoardKey::Hint => return session.run(Command::Hint),
            BoardKey::Mark => session.cycle_mark(cell),
            _ => session.activate(cell),
        }
        (self.cursor, self.cursor_shows, wishes.show_cursor) =
            (Some(cell), hovered.is_none(), hovered.is_none());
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

fn review_key(ctx: &Context, stroke: Stroke, review: &mut Review) -> bool {
    let a_control_has_focus = ctx.memory(|memory| memory.focused()).is_some();
    match stroke.key {
        Key::Space if !a_control_has_focus && !stroke.repeat => review.toggle_playing(),
        Key::ArrowLeft => review.stopped().step_back(),
        Key::ArrowRight => review.stopped().step_forward(),
        Key::Home => review.stopped().seek_event(0),
        Key::End => review.stopped().seek_event(usize::MAX),
        Key::ArrowUp | Key::Plus | Key::Equals => review.change_speed(1),
        Key::ArrowDown | Key::Minus => review.change_speed(-1),
        Key::G => review.seek_next_guess(),
        _ => return false,
    }
    ctx.memory_mut(|memory| memory.move_focus(eframe::egui::FocusDirection::None));
    true
}
