//! The mode in which the game is played, with the help that can be had in it.

use super::advice::{Advice, Topic};
use super::coach::Coach;
use super::command::{BoardInput, Command};
use super::context::Context;
use super::current_game::{CurrentGame, Turn};
use super::dealer::Next;
use super::mode::{Flow, Mode};
use super::notices::Notice;
use super::phase::{Ended, Pause, Phase};
use super::probabilities::ProbabilityOverlay;
use super::question::Question;
use super::request::Effect;
use super::task::{Solution, Tag};
use super::view::{AdvicePanel, ClockFace, Heading, Mover, Offer, Panel, View};
use crate::board::{Board, Cell, Status};
use crate::formats::Details;
use crate::play::lessons::Goal;
use crate::play::{DealRule, Millis, Preview, Replay, Standing, Tip};
use crate::solver::SolveError;

/// A player who makes no move for this long may be stuck.
const LONG_PAUSE: Millis = Millis(20_000);

/// It outlasts the other modes, behind which its game waits, paused.
pub(super) struct Play {
    pub current: CurrentGame,
    help: Help,
}

/// It lasts as long as a game is in play.
#[derive(Default)]
struct Help {
    coach: Coach,
    probabilities: ProbabilityOverlay,
    /// The player has agreed to what help costs.
    is_accepted: bool,
    /// The board before the losing move, while the advice is about that.
    before_loss: Option<Board>,
}

impl Play {
    pub(super) fn new(current: CurrentGame) -> Self {
        Self { current, help: Help::default() }
    }

    pub(super) fn replace_game(&mut self, next: Next, cx: &mut Context) {
        self.current.replace(next, cx);
        self.help = Help::default();
    }

    pub(super) fn accept_help(&mut self) {
        self.help.is_accepted = true;
    }

    /// For when another mode takes the screen, or gives it back.
    pub(super) fn put_help_away(&mut self) {
        self.close_advice();
        self.help.probabilities.forget();
    }

    /// Does what had to wait until nothing stood in front of the board, and may start the clock.
    pub(super) fn carry_on(&mut self, cx: &mut Context) -> Flow {
        let continues = self.pause() == Some(Pause::Offered) && cx.settings().always_continue;
        if continues || matches!(self.pause(), Some(Pause::BehindPage | Pause::Exiting)) {
            self.current.resume(cx.now());
        }
        if self.current.idle_time(cx.now()) >= LONG_PAUSE && self.help.coach.advice().is_none() {
            cx.show_tip(Tip::Hint);
        }
        let mut turns = self.current.finish_dealing(cx);
        turns.extend(self.current.finish_judging(cx));
        self.after(turns)
    }

    /// Makes the moves that waited for the referee.
    pub(super) fn finish_judging(&mut self, cx: &mut Context) -> Flow {
        let turns = self.current.finish_judging(cx);
        self.after(turns)
    }

    fn pause(&self) -> Option<Pause> {
        if let Phase::Paused(reason) = *self.current.phase() { Some(reason) } else { None }
    }

    fn after(&mut self, turns: impl IntoIterator<Item = Turn>) -> Flow {
        for turn in turns {
            match turn {
                Turn::Marked => self.help.coach.note_flag(),
                Turn::Opened => self.help.coach.note_opening(),
                Turn::Ended(record) => {
                    self.help = Help::default();
                    return Flow::GameEnded(record);
                }
            }
        }
        Flow::Stay
    }

    fn advise(&mut self, cx: &mut Context) {
        if self.help.coach.go_on(cx) {
            return;
        }
        let game = self.current.game();
        if self.current.ended().is_some() {
            self.explain_loss(cx);
        } else if game.board().layout().is_none() {
            cx.notices_mut().notify(Notice::FirstClickIsSafe);
        } else if self.may_help(Command::Hint, cx) {
            let waiting = Advice::nudging(Topic::Waiting);
            self.help.coach.ask_for_hint(game.board(), game.last_cell(), waiting, cx);
        }
    }

    fn explain_loss(&mut self, cx: &mut Context) {
        let (Some(ended), Some(replay)) = (self.current.ended(), self.current.game().replay())
        else {
            return;
        };
        let topic = match ended.verdict() {
            Some(verdict) => Topic::Verdict(verdict.clone()),
            None if ended.awaits_verdict() => Topic::Waiting,
            None => Topic::Unsolved(SolveError::TooComplex),
        };
        self.help.before_loss = Some(replay.board_after(replay.last_move().unwrap_or(0)));
        cx.effect(Effect::Replaced);
        self.help.coach.show(Advice::about(topic), cx);
    }

    fn close_advice(&mut self) {
        self.help.coach.close();
        self.help.before_loss = None;
    }

    fn toggle_probabilities(&mut self, cx: &mut Context) {
        if self.help.probabilities.is_on || self.may_help(Command::ToggleProbabilities, cx) {
            self.help.probabilities.is_on ^= true;
        }
    }

    /// The first time in a game that help would cost a best time, this asks instead.
    fn may_help(&self, command: Command, cx: &mut Context) -> bool {
        let is_counted = self.current.game().standing() == Standing::Counted;
        let must_ask = cx.settings().confirm_hint && !self.help.is_accepted && is_counted;
        if must_ask {
            cx.ask(Question::AcceptHelp(command));
        }
        !must_ask
    }

    fn advice_panel<'a>(&self, advice: &'a Advice) -> AdvicePanel<'a> {
        let mut panel = AdvicePanel::of(advice);
        if self.help.before_loss.is_some() {
            let verdict = self.current.ended().and_then(Ended::verdict);
            let mut links = vec![Offer::TakeBack, Offer::Review];
            let was_luck =
                verdict.is_some_and(|it| it.judgement.is_forced() && it.shown_proof().is_none());
            // Under either rule a win would miss such a goal.
            if was_luck && !self.current.goal().is_some_and(Goal::takes_luck) {
                links.extend([Offer::NoGuessing, Offer::Forgiving]);
            }
            panel.links.splice(..0, links);
            panel.buttons.push(Offer::PlayAgain);
        } else {
            panel.is_forgiven = self.current.game().rule() == DealRule::Forgiving;
        }
        panel.buttons.push(Offer::Close);
        panel
    }
}

impl Mode for Play {
    fn view(&self, cx: &Context) -> View<'_> {
        let (current, game) = (&self.current, self.current.game());
        let (board, heading) = match &self.help.before_loss {
            Some(board) => (board, Heading::BeforeLoss),
            None => (game.board(), Heading::Game(current)),
        };
        let advice = self.help.coach.advice().filter(|_| self.pause().is_none());
        let shows_hundredths = cx.settings().clock_hundredths;
        View {
            board,
            heading,
            clock: Some(ClockFace { time: game.time(cx.now()), shows_hundredths }),
            mover: Mover::player(&current.controls, current.takes_moves()),
            pause: self.pause(),
            start: game.start(),
            ended: current.ended(),
            probabilities: self.help.probabilities.view(),
            panel: advice.map(|advice| Panel::Advice(self.advice_panel(advice))),
        }
    }

    fn preview(&self, hovered: Option<Cell>) -> Option<Preview> {
        self.current.preview(hovered)
    }

    fn allows(&self, command: Command) -> bool {
        let status = self.current.game().board().status();
        match command {
            Command::Restart => status != Status::Ready,
            Command::TakeBack => status == Status::Lost,
            Command::TogglePause => status == Status::Playing,
            Command::ToggleFlagging => self.current.takes_moves(),
            Command::Hint => self.current.takes_moves() || status == Status::Lost,
            Command::ToggleProbabilities => !status.is_over(),
            Command::Review => status.is_over(),
            // Of a game in progress these would give the mines away.
            Command::Export(_) | Command::CopyBoard | Command::CopyChallenge => status.is_over(),
            _ => false,
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) -> Flow {
        match command {
            Command::TogglePause if self.pause().is_some() => self.current.resume(cx.now()),
            Command::TogglePause => self.current.pause(Pause::Asked, cx),
            Command::ToggleFlagging => self.current.controls.is_flagging ^= true,
            Command::Hint => self.advise(cx),
            Command::PreviousPage => self.help.coach.go_back(cx),
            Command::CloseAdvice => self.close_advice(),
            Command::ToggleProbabilities => self.toggle_probabilities(cx),
            _ => {}
        }
        Flow::Stay
    }

    fn input(&mut self, input: BoardInput, cx: &mut Context) -> Flow {
        let turn = self.current.input(input, cx);
        self.after(turn)
    }

    fn cancel_gesture(&mut self, cx: &mut Context) {
        self.current.cancel_gesture(cx);
    }

    fn awaits(&self, tag: Tag) -> bool {
        let Help { coach, probabilities, .. } = &self.help;
        self.current.awaits(tag) || coach.awaits(tag) || probabilities.awaits(tag)
    }

    fn receive(&mut self, solution: Solution, cx: &mut Context) -> Flow {
        match solution {
            Solution::Layout(layout) => self.current.receive_layout(layout),
            Solution::Ruling(ruling) => self.current.receive_ruling(ruling),
            Solution::Verdict(verdict) => {
                self.current.receive_verdict(verdict);
                if self.help.before_loss.is_some() {
                    self.explain_loss(cx);
                }
            }
            Solution::Hint(hint) => self.help.coach.receive_hint(hint, cx),
            Solution::Probabilities(analysis) => self.help.probabilities.receive(analysis),
            _ => {}
        }
        if self.help.coach.has_hint() || self.help.probabilities.view().analysis().is_some() {
            self.current.lower_standing(Standing::Assisted, cx);
        }
        Flow::Stay
    }

    fn update(&mut self, cx: &mut Context) {
        self.help.probabilities.update(self.current.game().board(), cx);
    }

    fn next_change(&self, cx: &Context) -> Option<Millis> {
        let step = if cx.settings().clock_hundredths { 30 } else { 1000 };
        let game = self.current.game();
        game.clock_is_running().then(|| Millis(step - game.time(cx.now()).0 % step))
    }

    fn shared_game(&self) -> Option<(Replay, Details)> {
        Some((self.current.game().replay()?, self.current.ended()?.record.facts().into()))
    }
}
