//! Makes games.

use super::task::Task;
use crate::board::{Board, Cell, Layout, Level, Random, WinRule};
use crate::play::lessons::Goal;
use crate::play::{
    Challenge, DealRule, Event, Game, GameId, Input, Replay, SavedGame, Settings, Standing,
};

/// What New game deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub level: Level,
    pub rule: DealRule,
}

impl Deal {
    pub fn for_goal(goal: Goal) -> Self {
        Self { level: goal.level(), rule: goal.rule() }
    }

    /// Only what the player has just changed is their choice: the rest may be from the command line.
    pub(super) fn store_changes(self, before: Self, settings: &mut Settings) {
        if self.level != before.level {
            settings.level = Some(self.level);
        }
        if self.rule != before.rule {
            settings.set_rule(self.rule);
        }
    }
}

/// What takes a game's place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next {
    Deal(Deal),
    /// Its level and rule hold for this run only.
    Goal(Goal),
    /// With the safe cell to mark as its start.
    Layout(Layout, Option<Cell>),
    Challenge(Challenge, Standing),
    /// The point after so many of a replay's events.
    PlayOn(Replay, usize),
}

impl Next {
    /// The same mines again, as practice.
    pub(super) fn again(game: &Game) -> Option<Self> {
        let replay = game.replay()?;
        let start = replay.start().filter(|&cell| !replay.layout.is_mine(cell)).or(game.start());
        let (layout, no_guess) = (replay.layout, game.rule().is_no_guess());
        Some(match game.challenge() {
            Some(terms) => {
                Self::Challenge(Challenge { layout, no_guess, terms }, Standing::Practice)
            }
            None => Self::Layout(layout, start),
        })
    }

    pub(super) fn before_last_move(mut replay: Replay) -> Option<Self> {
        let last = replay.last_move()?;
        // The move's moment stays in the log, so that the clock keeps the time spent on it.
        replay.events[last] = Event { input: Input::Cancel, action: None, ..replay.events[last] };
        Some(Self::PlayOn(replay, last + 1))
    }
}

pub(super) struct Dealer {
    deal: Deal,
    /// The last that the player set out for.
    goal: Option<Goal>,
    /// From the command line. It lasts until a game has been started with it.
    seed: Option<u64>,
    random: Random,
}

impl Dealer {
    pub(super) fn new(deal: Deal, seed: Option<u64>, entropy: u64) -> Self {
        Self { deal, goal: None, seed, random: Random::new(entropy) }
    }

    pub(super) fn deal(&self) -> Deal {
        self.deal
    }

    pub(super) fn set_deal(&mut self, deal: Deal) {
        self.deal = deal;
    }

    /// The goal that the player set out for, until they choose another level or rule.
    pub(super) fn goal(&self) -> Option<Goal> {
        self.goal.filter(|&goal| Deal::for_goal(goal) == self.deal)
    }

    pub(super) fn set_goal(&mut self, goal: Goal) {
        (self.goal, self.deal) = (Some(goal), Deal::for_goal(goal));
    }

    /// A game whose mines were chosen begins as practice.
    pub(super) fn game(&mut self, next: Next, win_rule: WinRule) -> Game {
        let id = GameId(self.random.next());
        match next {
            Next::Goal(goal) => {
                self.set_goal(goal);
                self.game(Next::Deal(self.deal), win_rule)
            }
            Next::Deal(deal) => {
                self.deal = deal;
                let standing =
                    if self.seed.is_some() { Standing::Practice } else { Standing::Counted };
                // Mines that may move cannot be flagged for good.
                let win_rule =
                    if deal.rule == DealRule::Forgiving { WinRule::Open } else { win_rule };
                let board = Board::new(deal.level, self.draw_seed()).winning_by(win_rule);
                Game::new(id, board, standing).dealt_under(deal.rule)
            }
            Next::Layout(layout, start) => {
                Game::new(id, Board::with_layout(layout).winning_by(win_rule), Standing::Practice)
                    .starting_at(start)
            }
            // Both players win by the same rule, so that their times compare.
            Next::Challenge(Challenge { layout, no_guess, terms }, standing) => {
                let rule = DealRule::of(no_guess, None, false);
                Game::new(id, Board::with_layout(layout), standing)
                    .dealt_under(rule)
                    .answering(terms)
            }
            Next::PlayOn(replay, events) => {
                let forgives =
                    (self.deal.rule, replay.win_rule) == (DealRule::Forgiving, WinRule::Open);
                let game = Game::practice_from(id, replay, events);
                if forgives { game.dealt_under(DealRule::Forgiving) } else { game }
            }
        }
    }

    pub(super) fn layout_task(&mut self, start: Cell) -> Task {
        let Deal { level, rule } = self.deal;
        Task::Layout { rule, level, start, seed: self.draw_seed() }
    }

    /// For when no layout was found with this one.
    pub(super) fn skip_seed(&mut self) {
        self.seed = self.seed.map(|seed| seed.wrapping_add(1));
    }

    pub(super) fn forget_seed(&mut self) {
        self.seed = None;
    }

    /// Has New game deal more of what was being played.
    pub(super) fn follow(&mut self, saved: &SavedGame) {
        let (size, mines) = (saved.replay.layout.size(), saved.replay.layout.mine_count());
        if let Ok(level) = Level::new(size.width().into(), size.height().into(), mines)
            && saved.standing != Standing::Practice
            && saved.challenge.is_none()
        {
            // An ordinary game may be one for which no other layout was found.
            let rule = if saved.rule == DealRule::Ordinary { self.deal.rule } else { saved.rule };
            self.deal = Deal { level, rule };
        }
    }

    pub(super) fn fresh_seed(&mut self) -> u64 {
        self.random.next()
    }

    fn draw_seed(&mut self) -> u64 {
        self.seed.unwrap_or_else(|| self.random.next())
    }
}
