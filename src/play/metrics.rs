//! The community's measures of how hard a board is and how well it was played.

mod buttons;
mod regions;
mod zini;

pub use buttons::{Buttons, Click};
pub use zini::zini;

use regions::Regions;

use super::{Millis, Replay};
use crate::board::{Action, Grid, Layout, Mark, Outcome, Position, Status};

/// What a layout asks of a player. [`zini`] costs more, and stands apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardMetrics {
    /// 3BV: the fewest left clicks that clear the board.
    pub bbbv: usize,
    /// Groups of touching zeros.
    pub openings: usize,
    /// Groups of touching numbers that no zero opens.
    pub islands: usize,
}

/// The fewest left clicks that finish a board from `position`.
pub fn bbbv_left(layout: &Layout, position: &Position) -> usize {
    let regions = Regions::of(layout);
    regions.bbbv() - regions.solved_bbbv(position)
}

impl BoardMetrics {
    pub fn of(layout: &Layout) -> Self {
        let regions = Regions::of(layout);
        Self { bbbv: regions.bbbv(), openings: regions.openings(), islands: regions.islands() }
    }
}

/// Clicks, wasted ones included. Keys and shortcuts count as the click that they stand for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clicks {
    pub left: usize,
    pub right: usize,
    /// Chords.
    pub double: usize,
}

impl Clicks {
    pub fn total(self) -> usize {
        self.left + self.right + self.double
    }

    fn count(&mut self, click: Click) {
        match click {
            Click::Left => self.left += 1,
            Click::Right => self.right += 1,
            Click::Double => self.double += 1,
            Click::DoubleAfterIdleRight => {
                self.double += 1;
                self.right = self.right.saturating_sub(1);
            }
        }
    }
}

/// How a game went. Each ratio is `None` where it would divide by zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameMetrics {
    pub status: Status,
    pub time: Millis,
    pub bbbv: usize,
    /// The part of the 3BV that is open. A game won by flags may leave some.
    pub solved_bbbv: usize,
    /// How many safe cells are open.
    pub opened: usize,
    /// How many flags were placed.
    pub flags: usize,
    pub clicks: Clicks,
    /// Reveals and chords that opened a cell, and the first flag on each mine.
    pub effective_clicks: usize,
}

impl GameMetrics {
    pub fn of(replay: &Replay) -> Self {
        Self::after(replay, replay.events.len(), replay.duration())
    }

    /// The figures at `time`, by when the first `count` events have been played.
    pub fn after(replay: &Replay, count: usize, time: Millis) -> Self {
        let mut board = replay.fresh_board();
        let mut buttons = Buttons::default();
        let mut clicks = Clicks::default();
        let (mut effective_clicks, mut flags) = (0, 0);
        let mut ever_flagged = Grid::filled(board.size(), false);
        for event in replay.events.iter().take(count) {
            if let Some(click) = buttons.follow(event.input, event.action, &board) {
                clicks.count(click);
            }
            let Some(action) = event.action else { continue };
            let effective = match (action, board.apply(action)) {
                (Action::Mark(cell, Mark::Flag), Outcome::Marked { .. }) => {
                    flags += 1;
                    replay.layout.is_mine(cell) && !std::mem::replace(&mut ever_flagged[cell], true)
                }
                (_, outcome) => !outcome.opened().is_empty(),
            };
            effective_clicks += usize::from(effective);
        }
        let regions = Regions::of(&replay.layout);
        Self {
            status: board.status(),
            time,
            bbbv: regions.bbbv(),
            solved_bbbv: regions.solved_bbbv(board.position()),
            opened: board.size().area() - board.position().covered_count(),
            flags,
            clicks,
            effective_clicks,
        }
    }

    /// 3BV/s.
    pub fn bbbv_per_second(&self) -> Option<f64> {
        (self.time > Millis::ZERO).then(|| self.solved_bbbv as f64 / self.time.seconds())
    }

    /// Efficiency: solved 3BV a click. Chords can take it above 1.
    pub fn ioe(&self) -> Option<f64> {
        ratio(self.solved_bbbv, self.clicks.total())
    }

    /// The share of clicks that were effective.
    pub fn correctness(&self) -> Option<f64> {
        ratio(self.effective_clicks, self.clicks.total())
    }

    /// Solved 3BV an effective click.
    pub fn throughput(&self) -> Option<f64> {
        ratio(self.solved_bbbv, self.effective_clicks)
    }

    /// How long the whole board would have taken at this pace.
    pub fn estimated_time(&self) -> Option<Millis> {
        self.time
            .0
            .saturating_mul(self.bbbv as u64)
            .checked_div(self.solved_bbbv as u64)
            .map(Millis)
    }
}

fn ratio(part: usize, whole: usize) -> Option<f64> {
    (whole > 0).then(|| part as f64 / whole as f64)
}
