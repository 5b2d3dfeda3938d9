//! The session itself: it hands each command, input and response to the part that it concerns.

mod disk;
mod learning;
mod reading;
mod sharing;

use super::command::{BoardInput, Command};
use super::context::{Context, Moment};
use super::current_game::CurrentGame;
use super::dealer::{Deal, Dealer, Next};
use super::exit::Exit;
use super::files::GameFile;
use super::mode::{Flow, Mode};
use super::notices::{Notice, Warning};
use super::phase::Pause;
use super::play::Play;
use super::puzzles::{Puzzles, Sprint};
use super::question::{Answer, Question};
use super::request::{Effect, Request, Response};
use super::review::Review;
use super::start::Start;
use super::task::{Solution, Tag};
use crate::board::{Level, Status};
use crate::play::history::{Entry, History};
use crate::play::{GameId, Memory, Millis, Settings, Standing, Tip, daily};
use crate::storage::{Change, Problem, Query};

/// What the window has put in front of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    None,
    Dialog,
    /// It hides the whole board, so the clock waits.
    Page,
}

/// The mode that has the screen.
enum Active {
    Play,
    Review(Box<Review>),
    Puzzles(Box<Puzzles>),
    Sprint(Box<Sprint>),
}

pub struct Session {
    cx: Context,
    play: Play,
    active: Active,
    exit: Exit,
    /// `None` until it has been read, which launching does not wait for.
    history: Option<History>,
    /// Why the history lacks the games on disk, if it does.
    history_problem: Option<Problem>,
    /// The past game that is to be reviewed once it has been read.
    awaited_replay: Option<GameId>,
    /// The file that is to be opened once the history has been read.
    awaited_file: Option<GameFile>,
    /// The next step is to be started once it is known.
    awaits_next_step: bool,
}

/// What the window calls. After each it should carry out [`Self::take_output`].
impl Session {
    pub fn new(start: Start) -> Self {
        let rule = start.rule.unwrap_or(start.settings.rule());
        let dealer =
            Dealer::new(Deal { level: start.first_level(), rule }, start.seed, start.entropy);
        let mut session = Self {
            play: Play::new(CurrentGame::new(dealer, start.settings.win_rule())),
            cx: Context::new(start.settings, start.memory),
            active: Active::Play,
            exit: Exit::default(),
            history: None,
            history_problem: None,
            awaited_replay: None,
            awaited_file: None,
            awaits_next_step: false,
        };
        start.warnings.into_iter().for_each(|warning| session.warn(warning));
        session.cx.set_moment(Moment { date: start.today, ..Moment::default() });
        match start.file {
            // The deal is never animated at launch.
            Some(GameFile::Layout(layout, start)) => {
                session.play.replace_game(Next::Layout(layout, start), &mut session.cx)
            }
            Some(GameFile::Challenge(challenge)) => {
                let challenge = daily::recognise(challenge, start.today);
                let next = Next::Challenge(challenge, Standing::Counted);
                session.play.replace_game(next, &mut session.cx);
            }
            Some(replay @ GameFile::Replay(..)) => session.show(replay),
            None if start.level.is_none() => session.cx.request(Query::SavedGame(None)),
            None => {}
        }
        session
    }

    pub fn take_output(&mut self) -> (Vec<Effect>, Vec<Request>) {
        self.cx.take_output()
    }

    /// Call it before each frame's input, and while the window is hidden too.
    pub fn tick(&mut self, moment: Moment) {
        let last = self.cx.moment();
        self.cx.set_moment(moment);
        self.play.current.tick(last, &mut self.cx);
        let (mode, cx) = self.mode_mut();
        mode.tick(moment.steady - last.steady, cx);
        if moment.hidden {
            self.cx.notices_mut().restart_warnings();
        }
    }

    /// Says when the input that follows arrived, on the steady clock. It holds until the update.
    pub fn input_arrived_at(&mut self, arrival: Millis) {
        self.cx.set_arrival(Some(arrival));
    }

    /// Call it after each frame's input and responses, before the frame is drawn.
    pub fn update(&mut self, overlay: Overlay) {
        self.cx.set_arrival(None);
        if overlay == Overlay::Page && self.play.current.game().clock_is_running() {
            self.play.current.pause(Pause::BehindPage, &mut self.cx);
        }
        let is_covered = overlay != Overlay::None || self.is_held_up();
        // Behind a dialog or a review the clock must not start.
        if !is_covered && self.is_in_play() {
            let flow = self.play.carry_on(&mut self.cx);
            self.steer(flow);
        }
        let (mode, cx) = self.mode_mut();
        mode.update(cx);
        self.go_on_with_training(is_covered);
        let now = self.now();
        self.cx.notices_mut().expire(now);
        if is_covered {
            self.cx.notices_mut().restart_warnings();
        }
    }

    pub fn input(&mut self, input: BoardInput) {
        if !self.is_held_up() {
            self.with_mode(|mode, cx| mode.input(input, cx));
        }
    }

    /// Forgets the held buttons without acting.
    pub fn cancel_gesture(&mut self) {
        let (mode, cx) = self.mode_mut();
        mode.cancel_gesture(cx);
    }

    /// Does nothing unless [`Self::can`] allows it.
    pub fn run(&mut self, command: Command) {
        if !self.can(command) {
            return;
        }
        // Reading the coach is no reason to lose a click that is under way.
        if !matches!(command, Command::Hint | Command::PreviousPage) {
            self.cancel_gesture();
        }
        let deal = self.play.current.deal();
        match command {
            Command::NewGame => self.leave_for(Next::Deal(deal)),
            Command::Level(level) => self.choose_level(level),
            Command::Rule(rule) => self.leave_for(Next::Deal(Deal { rule, ..deal })),
            Command::Restart if self.must_confirm_leaving() => self.cx.ask(Question::Restart),
            Command::Restart => self.restart(),
            Command::TakeBack => self.take_back(),
            Command::Exit if !self.exit.is_leaving() => {
                self.exit.begin(&mut self.play.current, &mut self.cx)
            }
            Command::Exit | Command::SaveAndExit => {
                self.exit.leave(&mut self.play.current, &mut self.cx)
            }
            Command::TogglePause
            | Command::ToggleFlagging
            | Command::Hint
            | Command::PreviousPage
            | Command::CloseAdvice
            | Command::ToggleProbabilities
            | Command::Playback(_)
            | Command::ShowExhibit(_)
            | Command::ShowWorstMistake
            | Command::NextPuzzle
            | Command::TryAgain => self.with_mode(|mode, cx| mode.run(command, cx)),
            Command::DismissNotices => self.cx.notices_mut().dismiss(),
            Command::Review => {
                if let Some(replay) = self.play.current.game().replay() {
                    self.review_past_game(self.play.current.game().id(), replay);
                }
            }
            Command::ReviewPastGame(id) => {
                self.awaited_replay = Some(id);
                self.cx.request(Query::Replay(id));
            }
            Command::PlayOn => self.play_on(),
            Command::ReadTraining => self.read_training(),
            Command::NextStep => {
                self.read_training();
                self.awaits_next_step = true;
            }
            Command::Goal(goal) => self.start_goal(goal),
            Command::Puzzles(set) => self.start_puzzles(set),
            Command::BackToGame => self.activate(Active::Play, Effect::Replaced),
            Command::Open => self.cx.request(Request::ChooseFile),
            Command::Export(format) => self.export(format),
            Command::CopyBoard => self.copy_board(),
            Command::CopyChallenge => self.copy_challenge(),
            Command::Daily => self.take_up(daily::board(deal.level, self.today())),
            Command::ReadHistory => self.cx.request(Query::History),
            Command::ResetStatistics(category) => {
                self.cx.request(Change::Entry(Entry::Reset(category)));
                self.cx.request(Query::History);
            }
        }
    }

    pub fn answer(&mut self, answer: Answer) {
        let Some(question) = self.cx.take_question() else { return };
        match (question, answer) {
            (_, Answer::Cancel) | (Question::FirstLevel, _) => {}
            (Question::Leave(next), Answer::Yes) => self.begin(next),
            (Question::Leave(_), Answer::Restart) | (Question::Restart, Answer::Yes) => {
                self.restart()
            }
            (Question::SaveOnExit | Question::ExitUnwritten(_), Answer::Yes) => {
                self.run(Command::SaveAndExit)
            }
            (Question::SaveOnExit, Answer::No) => {
                self.replace_game(Next::Deal(self.play.current.deal()), Effect::Replaced);
                self.run(Command::SaveAndExit);
            }
            (Question::ExitUnwritten(_), Answer::No) => self.exit.now(&mut self.cx),
            (Question::Continue, Answer::Yes) => self.play.current.resume(self.cx.now()),
            (Question::Continue, Answer::No) => {
                self.begin(Next::Deal(self.play.current.deal()));
                self.ask_newcomer_for_level();
            }
            (Question::AcceptHelp(command), Answer::Yes) => {
                self.play.accept_help();
                self.run(command);
            }
            (Question::ShowMines { file, .. }, Answer::Yes) => self.show(*file),
            (Question::SearchAgain { start }, Answer::Yes) => {
                self.play.current.skip_seed();
                self.input(BoardInput::Activate(start));
            }
            (Question::SearchAgain { start }, Answer::No) => {
                self.play.current.allow_guessing();
                self.input(BoardInput::Activate(start));
            }
            (Question::Leave(_) | Question::Restart | Question::AcceptHelp(_), Answer::No)
            | (Question::ShowMines { .. }, Answer::No)
            | (_, Answer::Restart) => {}
        }
    }

    /// Spares the player the open question from now on.
    pub fn stop_asking(&mut self) {
        if let Some(question) = self.cx.question().cloned() {
            self.change_settings(|settings| question.stop_asking(settings));
        }
    }

    pub fn receive(&mut self, response: Response) {
        match response {
            Response::Disk(report) => self.receive_report(report),
            Response::Summaries(summaries) => self.cx.training.receive_summaries(summaries),
            Response::Solved(tag, solution) => self.take_solution(tag, solution),
            Response::WorkFailed => self.warn(Warning::WorkFailed),
            Response::FileRead(_, Ok(file)) => self.open(file),
            Response::FileRead(path, Err(error)) => self.warn(Warning::CannotOpen(path, error)),
            Response::Exported => self.cx.notices_mut().notify(Notice::Exported),
            Response::NoFileChooser => self.warn(Warning::NoFileChooser),
        }
    }

    pub fn warn(&mut self, warning: Warning) {
        self.cx.notices_mut().warn(warning);
    }

    /// Changes the settings, and has what changed stored.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.cx.change_settings(change);
    }

    /// Changes the memory, and has it stored.
    pub fn remember(&mut self, change: impl FnOnce(&mut Memory)) {
        self.cx.remember(change);
    }

    /// A level or a rule holds from the next game at the latest, and the player is asked whether
    /// that begins now. A new rule for winning reaches a game only before its first reveal.
    pub fn apply_options(&mut self, chosen: Settings, chosen_deal: Deal) {
        let win_rule_changed = chosen.win_rule() != self.settings().win_rule();
        self.change_settings(|settings| *settings = chosen);
        let (board, deal) = (self.play.current.game().board(), self.play.current.deal());
        if chosen_deal != deal {
            self.play.current.set_deal(chosen_deal, &mut self.cx);
            // Going back to the level of the game in progress ends nothing.
            if !self.play.current.game().in_progress() || self.play.current.waiting_deal().is_some()
            {
                self.leave_for(Next::Deal(chosen_deal));
            }
        } else if win_rule_changed
            && self.play.current.game().challenge().is_none()
            && board.status() == Status::Ready
            && self.is_in_play()
        {
            self.begin(Next::again(self.play.current.game()).unwrap_or(Next::Deal(deal)));
        }
    }
}

/// The steps that concern more than one part.
impl Session {
    #[cfg(test)]
    pub fn ask(&mut self, question: Question) {
        self.cx.ask(question);
    }

    fn ask_newcomer_for_level(&mut self) {
        if self.settings().level.is_none() {
            self.cx.ask(Question::FirstLevel);
        }
    }

    fn choose_level(&mut self, level: Level) {
        let deal = Deal { level, ..self.play.current.deal() };
        // Beginning stores a level that differs; this stores the first choice of one that does not.
        if deal.level == self.play.current.deal().level {
            self.change_settings(|settings| settings.level = Some(deal.level));
        }
        self.leave_for(Next::Deal(deal));
    }

    fn is_held_up(&self) -> bool {
        self.question().is_some() || self.exit.is_leaving()
    }

    fn must_confirm_leaving(&self) -> bool {
        self.play.current.game().in_progress() && self.settings().confirm_new_game
    }

    /// Moves on to `next`, asking first if that would end a game in progress.
    fn leave_for(&mut self, next: Next) {
        if self.must_confirm_leaving() {
            self.cx.ask(Question::Leave(next));
        } else {
            self.begin(next);
        }
    }

    fn begin(&mut self, next: Next) {
        let effect =
            if matches!(next, Next::PlayOn(..)) { Effect::Replaced } else { Effect::Dealt };
        self.replace_game(next, effect);
    }

    fn replace_game(&mut self, next: Next, effect: Effect) {
        self.play.replace_game(next, &mut self.cx);
        self.activate(Active::Play, effect);
    }

    fn restart(&mut self) {
        if let Some(next) = Next::again(self.play.current.game()) {
            self.begin(next);
            self.cx.show_tip(Tip::Restart);
        }
    }

    /// Plays on as practice from just before the losing move. The loss stands.
    fn take_back(&mut self) {
        if let Some(next) = self.play.current.game().replay().and_then(Next::before_last_move) {
            self.begin(next);
        }
    }

    fn mode(&self) -> &dyn Mode {
        match &self.active {
            Active::Play => &self.play,
            Active::Review(review) => &**review,
            Active::Puzzles(puzzles) => &**puzzles,
            Active::Sprint(sprint) => &**sprint,
        }
    }

    fn mode_mut(&mut self) -> (&mut dyn Mode, &mut Context) {
        let mode: &mut dyn Mode = match &mut self.active {
            Active::Play => &mut self.play,
            Active::Review(review) => &mut **review,
            Active::Puzzles(puzzles) => &mut **puzzles,
            Active::Sprint(sprint) => &mut **sprint,
        };
        (mode, &mut self.cx)
    }

    fn with_mode(&mut self, work: impl FnOnce(&mut dyn Mode, &mut Context) -> Flow) {
        let (mode, cx) = self.mode_mut();
        let flow = work(mode, cx);
        self.steer(flow);
    }

    fn steer(&mut self, flow: Flow) {
        match flow {
            Flow::Stay => {}
            Flow::StartSprint => self.start_sprint(),
            Flow::Start(step) => self.run(Command::starting(step)),
            Flow::BackToGame => self.activate(Active::Play, Effect::Replaced),
            // So that the result never shows the figures from before this game.
            Flow::GameEnded(record) => {
                if let Some(history) = &mut self.history {
                    history.add(record);
                    self.play.current.follow_history(history, &mut self.cx);
                }
            }
        }
    }

    fn activate(&mut self, active: Active, effect: Effect) {
        self.active = active;
        self.awaits_next_step = false;
        self.play.put_help_away();
        self.cx.take_question();
        self.cx.effect(effect);
    }

    fn take_solution(&mut self, tag: Tag, solution: Solution) {
        // The position may have changed since the last update.
        let (mode, cx) = self.mode_mut();
        mode.update(cx);
        if self.play.awaits(tag) {
            let flow = self.play.receive(solution, &mut self.cx);
            self.steer(flow);
            // At once, so that a move that was being judged keeps its time and its frame.
            if !self.is_held_up() {
                let flow = self.play.finish_judging(&mut self.cx);
                self.steer(flow);
            }
        } else if self.mode().awaits(tag) {
            self.with_mode(|mode, cx| mode.receive(solution, cx));
        }
    }
}
