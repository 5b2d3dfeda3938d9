//! Seeded random input through the whole app, with the game's invariants checked after each frame.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::mem::{Discriminant, discriminant};

use eframe::egui::accesskit::Action;
use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2, vec2};
use egui_kittest::kittest::NodeT;

use super::window::*;
use crate::board::{Board, Random, Tile};
use crate::play::lessons::Lesson;
use crate::play::{DealRule, Game, GameId, Millis};
use crate::session::{Command, Heading, PuzzleSet, Question};
use crate::solver::{Grade, Pattern};
use crate::ui::command::UiCommand;
use crate::ui::dialogs::Dialog;

const BUTTONS: [PointerButton; 3] = [LEFT, RIGHT, PointerButton::Middle];
#[rustfmt::skip]
const KEYS: [Key; 34] = [
    Key::Space, Key::Space, Key::Enter, Key::Enter, Key::Escape, Key::Escape, Key::Escape, Key::Tab,
    Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight, Key::Home, Key::End, Key::PageDown,
    Key::F, Key::N, Key::R, Key::P, Key::H, Key::G, Key::Z, Key::O, Key::Num1, Key::Num2, Key::Num3,
    Key::F1, Key::F2, Key::F4, Key::F5, Key::F7, Key::F10, Key::L, Key::S,
];

/// What chance alone would seldom reach through the menus.
const COMMANDS: [Command; 10] = [
    Command::Rule(DealRule::Ordinary),
    Command::Rule(DealRule::Forgiving),
    Command::Rule(DealRule::Graded(Grade::Medium)),
    Command::Daily,
    Command::Review,
    Command::Puzzles(PuzzleSet::Lesson(Lesson::Pattern(Pattern::Triangle))),
    Command::Puzzles(PuzzleSet::Lesson(Lesson::Chording)),
    Command::Puzzles(PuzzleSet::Lesson(Lesson::Sprint)),
    Command::NextStep,
    Command::Puzzles(PuzzleSet::Mistakes),
];

struct Monkey {
    profile: Profile,
    window: Window,
    random: Random,
    pointer: Pos2,
    held: [bool; 3],
    /// Each finished game's last board and time.
    finished: BTreeMap<GameId, (Board, Millis)>,
    dialogs_seen: HashSet<(Discriminant<Dialog>, Option<Discriminant<Question>>)>,
    modes_seen: BTreeSet<&'static str>,
}

impl Monkey {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.below(choices.len())]
    }

    fn somewhere(&mut self) -> Pos2 {
        let size = self.window.size() + vec2(40.0, 40.0);
        pos2(
            self.random.below(size.x as usize) as f32 - 20.0,
            self.random.below(size.y as usize) as f32 - 20.0,
        )
    }

    /// The middle of a menu entry or a control, which blind clicks would seldom find.
    fn some_control(&mut self) -> Pos2 {
        let nodes = self.window.harness.root().children_recursive();
        let is_control = |node: &egui_kittest::Node<'_>| {
            let node = node.accesskit_node();
            node.data().supports_action(Action::Click) && node.data().row_index().is_none()
        };
        let places: Vec<_> = nodes.filter(is_control).map(|node| node.rect().center()).collect();
        self.pick(&places)
    }

    fn gesture(&mut self) -> Vec<Event> {
        let modifiers = self.pick(
            &[
                [Modifiers::NONE; 9].as_slice(),
                &[Modifiers::SHIFT, Modifiers::COMMAND, Modifiers::ALT],
            ]
            .concat(),
        );
        match self.random.below(100) {
            0..25 => {
                self.pointer = self.somewhere();
                vec![Event::PointerMoved(self.pointer)]
            }
            25..60 => {
                let index = self.pick(&[0, 0, 0, 1, 1, 2]);
                self.held[index] ^= true;
                vec![Event::PointerButton {
                    pos: self.pointer,
                    button: BUTTONS[index],
                    pressed: self.held[index],
                    modifiers,
                }]
            }
            60..72 => {
                (self.pointer, self.held[0]) = (self.some_control(), false);
                click_events(self.pointer, LEFT)
            }
            72..96 => {
                let key = self.pick(&KEYS);
                vec![key_event(key, modifiers, true), key_event(key, modifiers, false)]
            }
            96 => vec![
                Event::Text(self.random.below(10).to_string()),
                Event::Zoom(self.pick(&[0.8, 1.3])),
            ],
            97 => vec![Event::Paste(self.pick(&["..*\n...", ".", "junk"]).to_owned()), Event::Copy],
            98 => vec![Event::WindowFocused(false), Event::PointerGone, Event::WindowFocused(true)],
            _ => {
                let size = vec2(
                    100.0 + self.random.below(900) as f32,
                    60.0 + self.random.below(600) as f32,
                );
                // A deal or a next step that is on its way would change the board by itself.
                self.window.settle();
                let board = self.window.game().board().clone();
                self.window.harness.set_size(size);
                self.window.frame(Vec::new());
                let is_unchanged = *self.window.game().board() == board;
                assert!(is_unchanged || self.window.controller().is_exiting());
                Vec::new()
            }
        }
    }

    /// Returns how many events it sent.
    fn frame(&mut self) -> usize {
        if self.random.below(25) == 0 && self.window.controller().menu_is_enabled() {
            let command = self.pick(&COMMANDS);
            self.window.controller_mut().run(UiCommand::Run(command));
        }
        let events: Vec<_> = (0..=self.random.below(4)).flat_map(|_| self.gesture()).collect();
        let count = events.len();
        let pause = self.pick(&[1, 16, 16, 16, 120, 700]);
        self.window.skip(pause);
        self.window.tick().hidden = self.random.below(200) == 0;
        self.window.frame(events);
        self.check();
        while self.window.has_waiting_input() && !self.window.controller().is_exiting() {
            self.window.frame(Vec::new());
            self.check();
        }
        // Options may have turned the sound on.
        self.window
            .controller_mut()
            .change_session(|it| it.change_settings(|settings| settings.sounds = false));
        if self.window.controller().is_exiting() {
            // The old window must let go of its save before the next one looks for it.
            self.window = Profile::new().launch();
            self.window = self.profile.launch();
            self.held = [false; 3];
        }
        count
    }

    fn check(&mut self) {
        let session = self.window.session();
        let (game, board) = (self.window.game(), self.window.game().board());
        let (dialog, question) = (self.window.controller().dialog.as_ref(), session.question());
        self.dialogs_seen.extend(dialog.map(|it| (discriminant(it), question.map(discriminant))));
        assert_eq!(matches!(dialog, Some(Dialog::Question(_))), question.is_some());
        self.modes_seen.extend(match (session.view().heading, game.rule()) {
            (Heading::Review(_), _) => Some("review"),
            (Heading::Puzzle(_), _) => Some("puzzles"),
            (Heading::Lesson(_), _) => Some("example"),
            (Heading::Sprint { .. }, _) => Some("sprint"),
            _ if !game.in_progress() => None,
            _ if session.view().advice().is_some() => Some("hint"),
            _ if game.challenge().is_some() => Some("challenge"),
            (_, DealRule::Forgiving) => Some("forgiving"),
            (_, DealRule::Graded(_)) => Some("graded"),
            _ => None,
        });

        let flags = board
            .size()
            .cells()
            .filter(|&cell| matches!(board.tile(cell), Tile::Flag | Tile::WrongFlag));
        assert_eq!(board.mines_left(), board.position().mine_count() as i32 - flags.count() as i32);
        let all_are_up = self.held == [false; 3] && !self.window.has_waiting_input();
        if all_are_up && session.is_in_play() && board.layout().is_some() {
            assert_eq!(session.preview(Some(board.size().middle())), None, "something is sunk");
        }
        assert_eq!(
            game.clock_is_running(),
            game.in_progress() && session.view().pause.is_none() && session.is_in_play()
        );
        if let Some(saved) = game.saved(session.now()) {
            assert_eq!(Game::restore(saved).board(), board);
        }
        if board.status().is_over() {
            let now = (board.clone(), game.time(session.now()));
            assert_eq!(
                *self.finished.entry(game.id()).or_insert_with(|| now.clone()),
                now,
                "a game ends once"
            );
        }
    }
}

/// Returns the modes that it played in.
fn run(seed: u64, events: usize) -> BTreeSet<&'static str> {
    let profile = Profile::with("");
    let (window, random) = (profile.launch(), Random::new(seed));
    let (finished, dialogs_seen, modes_seen) = Default::default();
    let mut monkey = Monkey {
        profile,
        window,
        random,
        pointer: Pos2::ZERO,
        held: [false; 3],
        finished,
        dialogs_seen,
        modes_seen,
    };
    let mut sent = 0;
    while sent < events {
        sent += monkey.frame();
    }
    assert!(monkey.dialogs_seen.len() >= 6, "it saw only {} dialogs", monkey.dialogs_seen.len());

    monkey.window.controller().services.is_busy();
    let history =
        std::fs::read_to_string(monkey.profile.path().join("history.jsonl")).unwrap_or_default();
    for id in monkey.finished.keys() {
        assert_eq!(
            history.matches(&format!("{:016x}", id.0)).count(),
            1,
            "each game is counted once"
        );
    }
    monkey.modes_seen
}

#[test]
fn five_thousand_random_events_break_nothing() {
    let modes = run(1, 5000);
    assert!(modes.len() >= 2, "{modes:?}");
}

#[test]
#[ignore = "takes minutes"]
fn a_hundred_thousand_random_events_break_nothing() {
    let modes =
        ["challenge", "example", "forgiving", "graded", "hint", "puzzles", "review", "sprint"];
    assert_eq!(run(2, 100_000), modes.into());
}
