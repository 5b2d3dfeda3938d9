//! How games begin, are kept, and end, and what each way of leaving one counts as.

use std::time::Duration;

use super::{Advice, Effect, Pause, Session};
use crate::board::{Board, Cell, Layout, Level, Status, WinRule};
use crate::play::metrics::GameMetrics;
use crate::play::review::Verdict;
use crate::play::statistics::{Category, Ending, Record};
use crate::play::{DealRule, Game, GameId, Input, Millis, Replay, Standing, Tip};
use crate::storage;
use crate::ui::dialogs::Dialog;
use crate::ui::job::Job;
use crate::ui::wording;

/// Quick moves share one write.
const SAVE_DELAY: Millis = Millis(250);
/// While the player only thinks, the clock alone is saved this often.
const CLOCK_SAVE_INTERVAL: Millis = Millis(10_000);
/// How long the window waits for a result to reach a slow disk before it shows it anyway.
const RESULT_PATIENCE: Duration = Duration::from_millis(150);
const EXIT_PATIENCE: Duration = Duration::from_secs(3);

/// What New game deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub level: Level,
    pub rule: DealRule,
    /// From the command line. It lasts until a game has been started with it.
    pub seed: Option<u64>,
}

/// What takes a game's place.
#[derive(Clone, Debug)]
pub enum Next {
    Deal(Deal),
    Layout(Layout),
    /// The point after so many of a replay's events.
    PlayOn(Replay, usize),
}

/// A game that was won or lost, and is still on the screen.
pub struct Ended {
    pub at: Millis,
    pub deciding_cell: Cell,
    pub record: Record,
    pub metrics: GameMetrics,
    pub verdict: Option<Verdict>,
    /// Whether the dialog has yet to appear.
    pub dialog_due: bool,
    judging: Option<Job<Option<Verdict>>>,
}

#[cfg(test)]
impl Ended {
    pub fn is_busy(&self) -> bool {
        self.judging.is_some()
    }
}

#[derive(Debug, Default)]
pub struct Autosave {
    pub due: Option<Millis>,
    last: Millis,
    /// The player has been told that the game cannot be saved, and may now leave anyway.
    exit_refused: bool,
}

impl Session {
    pub fn ended(&self) -> Option<&Ended> {
        self.ended.as_ref()
    }

    /// Offers a saved game, or else asks a newcomer for a level.
    pub(super) fn greet(&mut self) {
        let Some(saved) = self.store.claim_saved_game() else {
            return self.ask_for_level_if_new();
        };
        let (size, mines) = (saved.replay.layout.size(), saved.replay.layout.mine_count());
        if let Ok(level) = Level::new(size.width().into(), size.height().into(), mines)
            && saved.standing != Standing::Practice
        {
            self.deal = Deal { level, rule: saved.rule.max(self.deal.rule), ..self.deal };
        }
        self.game = Game::restore(saved);
        self.pause = Some(Pause::Offered);
        if !self.settings.always_continue {
            self.dialog = Some(Dialog::Continue { always: false });
        }
    }

    pub(super) fn ask_for_level_if_new(&mut self) {
        if self.settings.level.is_none() {
            self.dialog = Some(Dialog::FirstLaunch);
        }
    }

    /// Moves on to `next`, asking first if that would end a game in progress.
    pub(super) fn leave_for(&mut self, next: Next) {
        if self.game.in_progress() && self.settings.confirm_new_game {
            self.dialog = Some(Dialog::Leave { next, stop_asking: false });
        } else {
            self.quit_for(next);
        }
    }

    /// Moves on to `next`. A game in progress is lost.
    pub(super) fn quit_for(&mut self, next: Next) {
        self.abandon();
        if let Next::Deal(deal) = next {
            let before = self.deal;
            // What came from the command line is not the player's standing choice.
            self.change_settings(|settings| {
                settings.level =
                    (deal.level != before.level).then_some(deal.level).or(settings.level);
                if deal.rule != before.rule {
                    settings.rule = deal.rule;
                }
            });
        }
        self.begin(next);
    }

    pub(super) fn begin(&mut self, next: Next) {
        let (id, rule) = (GameId(self.random.next()), self.settings.win_rule());
        let is_fresh = !matches!(next, Next::PlayOn(..));
        self.game = match next {
            Next::Deal(deal) => {
                self.deal = deal;
                let standing =
                    if deal.seed.is_some() { Standing::Practice } else { Standing::Counted };
                let board = Board::new(deal.level, deal.seed.unwrap_or_else(|| self.random.next()));
                let game = Game::new(id, board.winning_by(rule), standing);
                game.dealt_under(deal.rule)
            }
            Next::Layout(layout) => {
                Game::new(id, Board::with_layout(layout).winning_by(rule), Standing::Practice)
            }
            Next::PlayOn(replay, events) => Game::practice_from(id, replay, events),
        };
        self.game.resume(self.now());
        self.mouse.cancel();
        (self.dialog, self.dealing, self.pause, self.ended, self.review) = Default::default();
        self.coach = Default::default();
        self.messages.clear_for_new_game();
        self.save_soon();
        if is_fresh {
            self.dress();
        }
        self.effects.push(if is_fresh { Effect::Dealt } else { Effect::Replaced });
    }

    pub(super) fn restart(&mut self) {
        let Some(layout) = self.game.board().layout().cloned() else { return };
        self.quit_for(Next::Layout(layout));
        self.show_tip(Tip::Restart);
    }

    /// Plays on as practice from just before the losing move. The loss stands.
    pub(super) fn take_back(&mut self) {
        let Some(mut replay) = self.game.replay() else { return };
        if let Some(losing_move) = replay.last_move() {
            // The move's moment stays in the log, so that the clock keeps the time spent on it.
            let losing = &mut replay.events[losing_move];
            (losing.input, losing.action) = (Input::Cancel, None);
            self.begin(Next::PlayOn(replay, losing_move + 1));
        }
    }

    pub(super) fn save_soon(&mut self) {
        if self.game.in_progress() && self.autosave.due.is_none() {
            self.autosave.due = Some(self.now() + SAVE_DELAY);
        }
    }

    pub(super) fn save_if_due(&mut self) {
        let now = self.now();
        let clock_is_stale =
            self.game.clock_is_running() && now - self.autosave.last >= CLOCK_SAVE_INTERVAL;
        if self.autosave.due.map_or(clock_is_stale, |due| now >= due) {
            self.save();
        }
    }

    pub(super) fn save(&mut self) {
        (self.autosave.due, self.autosave.last) = (None, self.now());
        if let Some(saved) = self.game.saved(self.now()) {
            self.store.save_game(saved);
        }
    }

    pub fn category(&self) -> Category {
        let board = self.game.board();
        Category {
            size: board.size(),
            mines: board.position().mine_count(),
            rule: self.game.rule(),
            flag_win: board.win_rule() == WinRule::OpenOrFlag,
        }
    }

    fn record(&mut self, ending: Ending, replay: Replay) -> (Record, GameMetrics) {
        let metrics = GameMetrics::of(&replay);
        let (date, unix_seconds) = storage::today();
        let record = Record {
            id: self.game.id(),
            date,
            unix_seconds,
            category: self.category(),
            ending,
            standing: self.game.standing(),
            time: self.game.time(self.now()),
            bbbv: metrics.bbbv as u32,
            solved_bbbv: metrics.solved_bbbv as u32,
            clicks: metrics.clicks.total() as u32,
        };
        self.autosave.due = None;
        self.store.finish_game(record, Some(replay));
        (record, metrics)
    }

    fn abandon(&mut self) {
        if self.game.in_progress()
            && let Some(replay) = self.game.replay()
        {
            self.record(Ending::Abandoned, replay);
            self.store.request_history();
        }
    }

    /// Called at the move that wins or loses, before anything is shown of it.
    pub(super) fn finish(&mut self, deciding_cell: Cell) {
        let Some(replay) = self.game.replay() else { return };
        let lost = self.game.board().status() == Status::Lost;
        let judging = lost.then(|| replay.clone()).map(|replay| {
            Job::spawn(&self.wake, &self.budget, move |budget| Verdict::of_loss(&replay, budget))
        });
        let (record, metrics) = self.record(if lost { Ending::Lost } else { Ending::Won }, replay);
        self.store.flush(RESULT_PATIENCE);
        // So that the dialog never shows the figures from before this game.
        if let Some(history) = &mut self.history {
            history.add(record);
        }
        self.store.request_history();
        self.coach = Default::default();
        self.messages.clear_for_new_game();
        self.mouse.cancel();
        let (at, dialog_due) = (self.now(), self.settings.end_dialogs);
        self.ended =
            Some(Ended { at, deciding_cell, record, metrics, verdict: None, dialog_due, judging });
    }

    pub(super) fn collect_verdict(&mut self) {
        if let Some(ended) = &mut self.ended
            && let Some(verdict) = Job::finished(&mut ended.judging)
        {
            ended.verdict = verdict;
        }
    }

    /// The verdict on the loss that is on the screen, in words and cells.
    pub fn verdict_advice(&self) -> Option<Advice> {
        Some(wording::verdict(&self.text, self.ended.as_ref()?.verdict.as_ref()?))
    }

    /// Opens Game won or Game lost if it is due. Call it once the end animation is over.
    pub fn present_result(&mut self) {
        if let Some(ended) = &mut self.ended
            && self.dialog.is_none()
            && self.review.is_none()
            && std::mem::take(&mut ended.dialog_due)
        {
            self.dialog = Some(Dialog::End);
        }
    }

    /// Closes the open dialog for a shortcut. Game won or Game lost comes back afterwards.
    pub fn set_dialog_aside(&mut self) {
        if let (Some(Dialog::End), Some(ended)) = (self.dialog.take(), &mut self.ended) {
            ended.dialog_due = true;
        }
    }

    pub(super) fn ask_to_exit(&mut self) {
        // A saved game that has not been taken up stays as it is.
        let untouched = self.pause == Some(Pause::Offered);
        if !self.game.in_progress() || untouched {
            self.effects.push(Effect::Exit);
        } else if self.settings.always_save {
            self.save_and_exit();
        } else {
            self.dialog = Some(Dialog::Exit { always: false });
        }
    }

    pub(super) fn save_and_exit(&mut self) {
        self.save();
        if self.store.flush(EXIT_PATIENCE)
            || std::mem::replace(&mut self.autosave.exit_refused, true)
        {
            self.effects.push(Effect::Exit);
        } else {
            self.dialog = Some(Dialog::NotSaved);
        }
    }

    pub(super) fn discard_and_exit(&mut self) {
        // Beginning another game keeps this one from being saved again by a last frame.
        self.quit_for(Next::Deal(self.deal));
        self.effects = vec![Effect::Exit];
    }
}
