//! The game that is being played: its input, its clock, and what is kept of it.

use super::autosave::Autosave;
use super::command::{BoardInput, Device};
use super::context::{Context, Moment};
use super::controls::Controls;
use super::dealer::{Deal, Dealer, Next};
use super::notices::Notice;
use super::phase::{Dealing, Ended, Pause, Phase};
use super::question::Question;
use super::referee::Referee;
use super::request::Effect;
use super::task::{Pending, Ruling, Tag, Task};
use crate::board::{Action, Cell, Layout, Mark, Outcome, Status, WinRule};
use crate::play::history::{Entry, History, Meeting};
use crate::play::lessons::Goal;
use crate::play::metrics::GameMetrics;
use crate::play::record::{Category, Ending, Record, Source};
use crate::play::review::Verdict;
use crate::play::tally::Tally;
use crate::play::{
    DealRule, Game, Gesture, Input, Millis, Preview, Replay, SavedGame, Standing, Tip,
};
use crate::storage::{Change, Query};

/// The computer has slept if the wall clock gains this much on the steady one.
const SHORTEST_SLEEP: Millis = Millis(2000);

/// What came of some input, where the rest of the session must follow.
#[derive(Clone, Copy, Debug)]
pub(super) enum Turn {
    Marked,
    Opened,
    Ended(Record),
}

pub struct CurrentGame {
    dealer: Dealer,
    game: Game,
    phase: Phase,
    pub(super) controls: Controls,
    referee: Referee,
    /// The first game on the board of a challenge, if this is not that.
    first_try: Option<Record>,
    is_played_elsewhere: bool,
    autosave: Autosave,
    /// On the game's clock.
    idle_since: Millis,
}

impl CurrentGame {
    pub(super) fn new(mut dealer: Dealer, win_rule: WinRule) -> Self {
        let game = dealer.game(Next::Deal(dealer.deal()), win_rule);
        let (controls, autosave) = (Controls::default(), Autosave::default());
        Self {
            dealer,
            game,
            phase: Phase::Ready,
            controls,
            referee: Referee::default(),
            first_try: None,
            is_played_elsewhere: false,
            autosave,
            idle_since: Millis::ZERO,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// What New game deals.
    pub fn deal(&self) -> Deal {
        self.dealer.deal()
    }

    /// Has New game deal this, and leaves the game as it is.
    pub(super) fn set_deal(&mut self, deal: Deal, cx: &mut Context) {
        cx.change_settings(|settings| deal.store_changes(self.deal(), settings));
        self.dealer.set_deal(deal);
    }

    /// What New game deals, if that is not the level and rule of the game on the board.
    pub fn waiting_deal(&self) -> Option<Deal> {
        Some(self.deal()).filter(|&deal| !self.is_on_board(deal))
    }

    fn is_on_board(&self, Deal { level, rule }: Deal) -> bool {
        let Category { size, mines, .. } = self.category();
        (size, mines) == (level.size(), level.mine_count()) && self.game.rule() == rule
    }

    /// The goal that the player set out for, if the game on the board was dealt for it.
    pub fn goal(&self) -> Option<Goal> {
        self.dealer.goal().filter(|&goal| self.is_dealt_for(goal))
    }

    fn is_dealt_for(&self, goal: Goal) -> bool {
        self.is_on_board(Deal::for_goal(goal))
            && self.game.challenge().is_none()
            && self.game.standing() != Standing::Practice
    }

    /// Makes the game in progress one for `goal`, if winning it would reach that. Returns whether so.
    pub(super) fn take_up(&mut self, goal: Goal) -> bool {
        let is_for_time = matches!(goal, Goal::ExpertUnder(_));
        let serves = self.game.in_progress() && self.is_dealt_for(goal) && !is_for_time;
        if serves {
            self.dealer.set_goal(goal);
        }
        serves
    }

    pub fn ended(&self) -> Option<&Ended> {
        if let Phase::Ended(ended) = &self.phase { Some(ended) } else { None }
    }

    pub fn category(&self) -> Category {
        let board = self.game.board();
        Category {
            size: board.size(),
            mines: board.position().mine_count(),
            // A challenge is listed with the ordinary games of its level.
            rule: if self.game.challenge().is_some() {
                DealRule::Ordinary
            } else {
                self.game.rule()
            },
            flag_win: board.win_rule() == WinRule::OpenOrFlag,
        }
    }

    pub fn device(&self) -> Device {
        self.controls.device
    }

    /// Whether a forgiving game has reached a position in which it cannot tell what to forgive.
    pub fn is_too_complex_to_forgive(&self) -> bool {
        self.referee.has_given_up && self.game.in_progress()
    }

    pub(super) fn fresh_seed(&mut self) -> u64 {
        self.dealer.fresh_seed()
    }

    pub fn first_try(&self) -> Option<&Record> {
        self.first_try.as_ref()
    }

    /// Whether this challenge has yet to begin, and another window is playing its board.
    pub fn is_played_elsewhere(&self) -> bool {
        self.is_played_elsewhere && matches!(self.phase, Phase::Ready)
    }

    /// Brings the game's standing, and the figures of its result, up to date.
    pub(super) fn follow_history(&mut self, history: &History, cx: &mut Context) {
        let (id, source) = (self.game.id(), self.game.source());
        if let Phase::Ended(ended) = &mut self.phase {
            ended.record = history.find(id).copied().unwrap_or(ended.record);
            let with_imported = !cx.memory().hides_imported;
            ended.tally = Tally::after(
                &ended.record,
                history,
                cx.training.summaries(),
                with_imported,
                cx.today(),
            );
        } else if let Some(layout) = self.game.board().layout().map(Layout::fingerprint) {
            self.first_try = match history.first_meeting(layout) {
                Some(Meeting::Played(first)) if source != Source::Dealt => Some(*first),
                _ => None,
            };
            self.is_played_elsewhere = history.has_save_at_stake(layout, id);
            self.lower_standing(self.game.standing().in_light_of(history, id, source, layout), cx);
        }
    }

    /// Whether a game on this layout is in progress.
    pub(super) fn is_playing_on(&self, layout: &Layout) -> bool {
        self.game.in_progress() && self.game.board().layout() == Some(layout)
    }

    pub(super) fn set_time_to_beat(&mut self, time: Millis) {
        self.game.set_time_to_beat(time);
    }

    pub(super) fn awaits(&self, tag: Tag) -> bool {
        self.phase.awaits(tag) || self.referee.awaits(tag)
    }

    pub(super) fn takes_moves(&self) -> bool {
        match self.phase {
            Phase::Ready | Phase::Dealing(_) | Phase::Running => true,
            Phase::Paused(_) | Phase::Ended(_) => false,
        }
    }

    /// What is sunk, with the pointer over `hovered`.
    pub(super) fn preview(&self, hovered: Option<Cell>) -> Option<Preview> {
        match &self.phase {
            Phase::Dealing(dealing) => Some(Preview::Reveal(dealing.start)),
            _ => self.controls.mouse.preview(hovered?, self.game.board()),
        }
    }

    /// Moves on to `next`. A game in progress is recorded as lost.
    pub(super) fn replace(&mut self, next: Next, cx: &mut Context) {
        if self.game.in_progress()
            && let Some(replay) = self.game.replay()
        {
            self.record(Ending::Abandoned, replay, cx);
        }
        if let Next::Layout(layout, _) = &next {
            cx.request(Change::Entry(Entry::Seen(layout.fingerprint())));
        }
        if let Next::Challenge(challenge, Standing::Counted) = &next {
            // A first try that was saved goes on, in place of this game.
            cx.request(Query::SavedGame(Some(challenge.layout.fingerprint())));
        }
        if let Next::Deal(deal) = next {
            self.set_deal(deal, cx);
        }
        self.game = self.dealer.game(next, cx.settings().win_rule());
        cx.notices_mut().clear_passing();
        self.controls = Controls::default();
        self.referee = Referee::default();
        (self.first_try, self.is_played_elsewhere) = (None, false);
        if self.game.challenge().is_some() {
            cx.request(Query::History);
        }
        self.phase = Phase::Ready;
        if self.game.in_progress() {
            self.run(cx.now());
            self.autosave.note_change(cx.now());
        }
    }

    pub(super) fn offer(&mut self, saved: SavedGame, cx: &mut Context) {
        // A level that the player has chosen may have been waiting for this game to end.
        if cx.settings().level.is_none() {
            self.dealer.follow(&saved);
        }
        let time_to_beat = self.game.challenge().and_then(|terms| terms.time_to_beat);
        self.game = Game::restore(saved);
        if let Some(time) = time_to_beat {
            self.set_time_to_beat(time);
        }
        cx.request(Query::History);
        self.phase = Phase::Paused(Pause::Offered);
        if !cx.settings().always_continue {
            cx.ask(Question::Continue);
        }
    }

    /// `last` is the moment of the frame before.
    pub(super) fn tick(&mut self, last: Moment, cx: &mut Context) {
        let Moment { steady, wall, hidden, hidden_for, .. } = cx.moment();
        let has_slept = (wall - last.wall) - (steady - last.steady) >= SHORTEST_SLEEP;
        match self.phase {
            Phase::Paused(Pause::Minimised) if !hidden => self.resume(cx.now()),
            Phase::Paused(_) => {}
            _ if hidden => {
                self.game.pause_earlier(cx.now(), hidden_for);
                self.pause(Pause::Minimised, cx);
            }
            Phase::Running if has_slept => self.pause(Pause::Asked, cx),
            Phase::Running if self.autosave.is_due(cx.now()) => self.save(cx),
            _ => {}
        }
    }

    /// How long the running clock has gone with no move.
    pub(super) fn idle_time(&self, now: Millis) -> Millis {
        if self.game.clock_is_running() {
            self.game.time(now) - self.idle_since
        } else {
            Millis::ZERO
        }
    }

    /// When the game is next to be saved, if a move is waiting for that.
    pub(super) fn deadline(&self) -> Option<Millis> {
        self.autosave.deadline()
    }

    /// A game that is paused already takes the new reason.
    pub(super) fn pause(&mut self, reason: Pause, cx: &mut Context) {
        self.cancel_gesture(cx);
        if matches!(self.phase, Phase::Running) {
            self.game.pause(cx.now());
            self.save(cx);
        }
        if self.game.in_progress() {
            self.phase = Phase::Paused(reason);
        }
    }

    pub(super) fn resume(&mut self, now: Millis) {
        if matches!(self.phase, Phase::Paused(_)) {
            self.run(now);
        }
    }

    fn run(&mut self, now: Millis) {
        self.game.resume(now);
        self.idle_since = self.game.time(now);
        self.phase = Phase::Running;
    }

    pub(super) fn save(&mut self, cx: &mut Context) {
        self.autosave.note_save(cx.now());
        if let Some(saved) = self.game.saved(cx.now()) {
            cx.request(Change::Save(saved));
        }
    }

    /// Saved at once, so that killing the program cannot raise it again.
    pub(super) fn lower_standing(&mut self, standing: Standing, cx: &mut Context) {
        if self.game.lower_standing(standing) {
            self.save(cx);
        }
    }

    /// Forgets the held buttons without acting.
    pub(super) fn cancel_gesture(&mut self, cx: &mut Context) {
        if self.controls.mouse.is_held() {
            self.play(Input::Cancel, None, cx);
        }
        self.controls.mouse.cancel();
    }

    pub(super) fn input(&mut self, input: BoardInput, cx: &mut Context) -> Option<Turn> {
        let (board, now) = (self.game.board(), cx.now());
        let is_a_move = input.begins_move(board.size());
        if !self.takes_moves() {
            if is_a_move && !matches!(input, BoardInput::CycleMark(_)) {
                self.resume(now);
            }
            return None;
        }
        if let Some(start) = self.game.challenge().and(self.game.start()) {
            if !is_a_move {
                return None;
            }
            return self.play(Input::Key, Some(Gesture::Reveal(start)), cx);
        }
        if matches!((input, &self.phase), (BoardInput::Move(_), Phase::Dealing(_))) {
            return None;
        }
        self.controls.mouse.number_click = cx.settings().number_click();
        let (logged, gesture) = self.controls.read(input, board, now)?;
        self.play(logged, gesture, cx)
    }

    fn play(&mut self, input: Input, gesture: Option<Gesture>, cx: &mut Context) -> Option<Turn> {
        if let Phase::Dealing(dealing) = &mut self.phase {
            dealing.waiting.push((input, gesture));
            return None;
        }
        let action = gesture.map(|it| it.action(self.game.board(), cx.settings().question_marks));
        if let Some(start) = action.filter(|&it| self.game.needs_layout_for(it)).map(Action::cell) {
            let layout = Pending::Awaited(cx.solve(self.dealer.layout_task(start)));
            self.phase = Phase::Dealing(Dealing { start, layout, waiting: vec![(input, gesture)] });
            return None;
        }
        if self.referee.holds((input, gesture, action), &self.game, || self.dealer.fresh_seed(), cx)
        {
            return None;
        }
        self.apply(input, action, cx)
    }

    fn apply(&mut self, input: Input, action: Option<Action>, cx: &mut Context) -> Option<Turn> {
        let outcome = self.game.play(input, action, cx.now());
        self.referee.has_given_up &= outcome.opened().is_empty();
        if outcome == Outcome::Unchanged {
            return None;
        }
        let action = action?;
        let turn = self.after_move(action, &outcome, cx);
        cx.effect(Effect::Moved(action.cell(), outcome));
        turn
    }

    fn after_move(&mut self, action: Action, outcome: &Outcome, cx: &mut Context) -> Option<Turn> {
        self.idle_since = self.game.time(cx.now());
        let status = self.game.board().status();
        let is_first = matches!(self.phase, Phase::Ready) && status != Status::Ready;
        if is_first {
            self.phase = Phase::Running;
            self.dealer.forget_seed();
            // So that it is at hand when the game ends.
            cx.request(Query::History);
        }
        match status {
            Status::Ready => Some(Turn::Marked),
            Status::Playing if matches!(outcome, Outcome::ChordRefused(_)) => None,
            Status::Playing => {
                self.autosave.note_change(cx.now());
                match (action, self.device()) {
                    // It would hide the time to beat.
                    _ if self.game.challenge().is_some() => {}
                    (Action::Mark(_, Mark::Flag), Device::Touch) => cx.show_tip(Tip::TouchChord),
                    (Action::Mark(_, Mark::Flag), _) => cx.show_tip(Tip::Chord),
                    _ if self.controls.is_flagging => {}
                    (Action::Reveal(_), Device::Touch) => cx.show_tip(Tip::TouchFlag),
                    _ if is_first => cx.show_tip(Tip::Flag),
                    _ => {}
                }
                Some(if outcome.opened().is_empty() { Turn::Marked } else { Turn::Opened })
            }
            Status::Won => self.finish(Ending::Won, cx),
            Status::Lost => self.finish(Ending::Lost, cx),
        }
    }

    fn finish(&mut self, ending: Ending, cx: &mut Context) -> Option<Turn> {
        let replay = self.game.replay()?;
        // First, so that the solver works while the result is written.
        let verdict = match ending {
            Ending::Lost => Pending::Awaited(cx.solve(Task::Verdict(replay.clone()))),
            Ending::Won | Ending::Abandoned => Pending::Ready(None),
        };
        let (record, metrics) = self.record(ending, replay, cx);
        let ended = Ended { at: cx.now(), record, metrics, tally: Tally::default(), verdict };
        self.phase = Phase::Ended(Box::new(ended));
        self.controls.mouse.cancel();
        cx.notices_mut().clear_passing();
        Some(Turn::Ended(record))
    }

    fn record(
        &mut self,
        ending: Ending,
        replay: Replay,
        cx: &mut Context,
    ) -> (Record, GameMetrics) {
        let (metrics, moment) = (GameMetrics::of(&replay), cx.moment());
        let record = Record {
            id: self.game.id(),
            date: moment.date,
            unix_seconds: moment.wall.whole_seconds().cast_signed(),
            category: self.category(),
            ending,
            standing: self.game.standing(),
            forgiven: self.game.forgiven(),
            source: self.game.source(),
            is_imported: false,
            layout: Some(replay.layout.fingerprint()),
            time: self.game.time(cx.now()),
            bbbv: metrics.bbbv as u32,
            solved_bbbv: metrics.solved_bbbv as u32,
            opened: Some(metrics.opened as u32),
            clicks: metrics.clicks.total() as u32,
        };
        self.autosave.cancel();
        cx.request(Change::Result(record, Some(replay)));
        cx.request(Query::History);
        (record, metrics)
    }

    pub(super) fn receive_verdict(&mut self, verdict: Option<Verdict>) {
        if let Phase::Ended(ended) = &mut self.phase {
            ended.verdict = Pending::Ready(verdict);
        }
    }

    pub(super) fn receive_layout(&mut self, layout: Option<Layout>) {
        if let Phase::Dealing(dealing) = &mut self.phase {
            dealing.layout = Pending::Ready(layout);
        }
    }

    /// Plays the input that waited for a layout, if the search is over. This starts the clock.
    pub(super) fn finish_dealing(&mut self, cx: &mut Context) -> Vec<Turn> {
        let Phase::Dealing(Dealing { start, layout: Pending::Ready(layout), waiting }) =
            &mut self.phase
        else {
            return Vec::new();
        };
        let (start, layout, waiting) = (*start, layout.take(), std::mem::take(waiting));
        self.phase = Phase::Ready;
        let Some(layout) = layout else {
            self.controls.mouse.cancel();
            self.play(Input::Cancel, None, cx);
            cx.ask(Question::SearchAgain { start });
            return Vec::new();
        };
        self.game.lay(layout);
        waiting.into_iter().filter_map(|(input, gesture)| self.play(input, gesture, cx)).collect()
    }

    pub(super) fn receive_ruling(&mut self, ruling: Ruling) {
        self.referee.receive(ruling);
    }

    /// Plays the input that waited for the referee. A move that could not be judged is not made, as
    /// the player counted on its being forgiven.
    pub(super) fn finish_judging(&mut self, cx: &mut Context) -> Vec<Turn> {
        if !matches!(self.phase, Phase::Running) {
            return Vec::new();
        }
        let Some((ruling, mut waiting)) = self.referee.release() else { return Vec::new() };
        let Ok(layout) = ruling else {
            // Flags were placed with no regard to it, but a reveal may have counted on it.
            let is_mark =
                |(_, it): &(_, Option<Gesture>)| matches!(it, Some(Gesture::CycleMark(_)));
            waiting.retain(is_mark);
            waiting.push((Input::Cancel, None));
            self.controls.mouse.cancel();
            return waiting
                .into_iter()
                .filter_map(|(input, it)| self.play(input, it, cx))
                .collect();
        };
        if let Some(layout) = layout {
            self.game.forgive(layout);
            cx.notices_mut().notify(Notice::Forgiven);
        }
        let (input, gesture) = waiting.remove(0);
        let action = gesture.map(|it| it.action(self.game.board(), cx.settings().question_marks));
        let first = self.apply(input, action, cx);
        let rest = waiting.into_iter().filter_map(|(input, gesture)| self.play(input, gesture, cx));
        first.into_iter().chain(rest).collect()
    }

    /// After a failed search, has the next one try another seed.
    pub(super) fn skip_seed(&mut self) {
        self.dealer.skip_seed();
    }

    /// After a failed search, makes this game an ordinary one.
    pub(super) fn allow_guessing(&mut self) {
        self.game.allow_guessing();
    }
}
