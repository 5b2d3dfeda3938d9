//! All that the window shows of a session's mode. It is made afresh each time that it is asked for.

use super::advice::Advice;
use super::command::PuzzleSet;
use super::controls::Controls;
use super::current_game::CurrentGame;
use super::phase::{Ended, Pause};
use super::reviewed_game::ReviewedGame;
use crate::board::{Board, Cell};
use crate::play::Millis;
use crate::play::lessons::{Lesson, NextStep};
use crate::solver::Analysis;

pub struct View<'a> {
    pub board: &'a Board,
    pub heading: Heading<'a>,
    /// `None` where nothing is timed.
    pub clock: Option<ClockFace>,
    pub mover: Mover<'a>,
    /// Why the board is hidden, if it is.
    pub pause: Option<Pause>,
    /// The cell that is marked as the one to begin with.
    pub start: Option<Cell>,
    /// The game on the screen, if the player has just finished it.
    pub ended: Option<&'a Ended>,
    pub probabilities: Probabilities<'a>,
    pub panel: Option<Panel<'a>>,
}

impl<'a> View<'a> {
    /// Whether the board takes moves.
    pub fn is_playable(&self) -> bool {
        matches!(self.mover, Mover::Player { takes_moves: true, .. })
    }

    /// Whether a click or a tap flags, where it would usually open.
    pub fn is_flagging(&self) -> bool {
        matches!(self.mover, Mover::Player { takes_moves: true, is_flagging: true, .. })
    }

    pub fn holds_button(&self) -> bool {
        matches!(self.mover, Mover::Player { holds_button: true, .. })
    }

    pub fn time(&self) -> Millis {
        self.clock.map_or(Millis::ZERO, |clock| clock.time)
    }

    /// The game that is being played back.
    pub fn review(&self) -> Option<&'a ReviewedGame> {
        match self.mover {
            Mover::Playback(review) => Some(review),
            Mover::Player { .. } => None,
        }
    }

    pub fn advice_panel(self) -> Option<AdvicePanel<'a>> {
        match self.panel? {
            Panel::Advice(panel) => Some(panel),
            Panel::Review(_) => None,
        }
    }

    pub fn advice(self) -> Option<&'a Advice> {
        self.advice_panel().map(|panel| panel.advice)
    }
}

/// What the line above the board is about.
#[derive(Clone, Copy)]
pub enum Heading<'a> {
    Game(&'a CurrentGame),
    /// The board has been put back to before the move that lost.
    BeforeLoss,
    Review(&'a ReviewedGame),
    Puzzle(Round<'a>),
    /// A lesson's worked example, or the end of a Sprint.
    Lesson(Lesson),
    Sprint {
        score: usize,
        wrong: usize,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct ClockFace {
    pub time: Millis,
    pub shows_hundredths: bool,
}

/// Who makes the moves on the board.
#[derive(Clone, Copy)]
pub enum Mover<'a> {
    Player { takes_moves: bool, is_flagging: bool, holds_button: bool },
    Playback(&'a ReviewedGame),
}

impl Mover<'_> {
    pub(super) fn player(controls: &Controls, takes_moves: bool) -> Self {
        let holds_button = controls.mouse.is_held();
        Self::Player { takes_moves, is_flagging: controls.is_flagging, holds_button }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Probabilities<'a> {
    Off,
    /// They are on, but there are none yet for the position on the screen.
    Waiting,
    TooComplex,
    Known(&'a Analysis),
}

impl<'a> Probabilities<'a> {
    pub fn are_on(self) -> bool {
        !matches!(self, Self::Off)
    }

    pub fn analysis(self) -> Option<&'a Analysis> {
        if let Self::Known(analysis) = self { Some(analysis) } else { None }
    }
}

pub enum Panel<'a> {
    Advice(AdvicePanel<'a>),
    Review(&'a ReviewedGame),
}

pub struct AdvicePanel<'a> {
    pub advice: &'a Advice,
    /// Whether the game's rule makes safe the guess that the advice is about.
    pub is_forgiven: bool,
    pub links: Vec<Offer>,
    pub buttons: Vec<Offer>,
    pub round: Option<Round<'a>>,
    /// The lesson that this is the worked example of.
    pub example_of: Option<Lesson>,
}

impl<'a> AdvicePanel<'a> {
    /// With what the advice itself leads to, and no way out yet.
    pub(super) fn of(advice: &'a Advice) -> Self {
        let mut buttons = Vec::new();
        if advice.invites_hint() {
            buttons.push(Offer::Hint);
        } else if advice.is_nudge() {
            buttons.push(Offer::ShowMe { is_ready: advice.has_next() });
        } else if advice.page_count() > 1 {
            buttons.push(Offer::Back { is_ready: advice.has_previous() });
            buttons.push(Offer::Next { is_ready: advice.has_next() });
        }
        let links = Vec::from_iter(advice.lesson().map(Offer::Practise));
        Self { advice, is_forgiven: false, links, buttons, round: None, example_of: None }
    }
}

/// A button or a link of the coach's panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Hint,
    ShowMe { is_ready: bool },
    Back { is_ready: bool },
    Next { is_ready: bool },
    Practise(Lesson),
    TakeBack,
    Review,
    NoGuessing,
    Forgiving,
    PlayAgain,
    TryAgain,
    Start,
    NextPuzzle,
    Finish,
    AnotherRound(Lesson),
    Misses,
    NextStep(NextStep),
    Lessons,
    HideHint,
    Close,
}

/// How far a round of puzzles has got.
#[derive(Clone, Copy, Debug)]
pub struct Round<'a> {
    pub set: PuzzleSet,
    /// Of the puzzle on the screen, from 1.
    pub number: usize,
    pub length: usize,
    /// Whether each puzzle so far was right first time.
    pub results: &'a [bool],
}
