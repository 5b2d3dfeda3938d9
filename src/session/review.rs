//! The mode in which a recorded game is played back. Help here says nothing of the game that waits.

use super::advice::{Advice, Topic};
use super::coach::Coach;
use super::command::{BoardInput, Command, ReviewControl};
use super::context::Context;
use super::files::Origin;
use super::mode::{Flow, Mode};
use super::probabilities::ProbabilityOverlay;
use super::reviewed_game::ReviewedGame;
use super::task::{Solution, Tag};
use super::view::{AdvicePanel, ClockFace, Heading, Mover, Offer, Panel, View};
use crate::board::{Action, Cell, Status};
use crate::formats::Details;
use crate::play::{Millis, Preview, Replay};

pub(super) struct Review {
    pub game: ReviewedGame,
    coach: Coach,
    probabilities: ProbabilityOverlay,
}

impl Review {
    pub(super) fn new(replay: Replay, origin: Origin, cx: &mut Context) -> Self {
        Self {
            game: ReviewedGame::new(replay, origin, cx),
            coach: Coach::default(),
            probabilities: ProbabilityOverlay::default(),
        }
    }

    /// Explains what the timeline marks at the next move, or else gives a hint near that move.
    fn advise(&mut self, cx: &mut Context) {
        if self.coach.go_on(cx) {
            return self.seek_exhibit();
        }
        self.game.stop_before_move();
        let pause_proof = self.game.current_pause().and_then(|pause| pause.proof.clone());
        if let Some(verdict) = self.game.current_guess() {
            self.coach.show(Advice::about(Topic::Verdict(verdict.clone())), cx);
        } else if let Some(proof) = pause_proof {
            self.coach.show(Advice::about(Topic::Reason(proof)), cx);
        } else {
            let playback = self.game.playback();
            let action = playback.next_move().and_then(|it| playback.replay().events[it].action);
            let waiting = Advice::about(Topic::Waiting);
            self.coach.ask_for_hint(playback.board(), action.map(Action::cell), waiting, cx);
        }
    }

    fn show_exhibit(&mut self, index: usize, cx: &mut Context) {
        let Some(study) = self.game.study().filter(|it| index < it.exhibits.len()) else { return };
        let mut advice = Advice::about(Topic::Exhibits(study.exhibits.clone()));
        advice.page = Some(index);
        self.coach.show(advice, cx);
        self.seek_exhibit();
    }

    /// One about the whole game is shown before the last move, which would hide the player's flags.
    fn seek_exhibit(&mut self) {
        let Some(exhibit) = self.coach.advice().and_then(Advice::exhibit) else { return };
        let playback = self.game.stop();
        playback.seek_event(exhibit.event().or(playback.replay().last_move()).unwrap_or(0));
    }

    fn show_worst_mistake(&mut self, cx: &mut Context) {
        let replay = self.game.playback().replay();
        if let Some(verdict) = self.game.study().and_then(|it| it.worst_mistake(replay)).cloned() {
            self.game.stop().seek_event(verdict.event);
            self.coach.show(Advice::about(Topic::Verdict(verdict)), cx);
        }
    }

    fn panel(&self) -> Panel<'_> {
        let Some(advice) = self.coach.advice() else { return Panel::Review(&self.game) };
        let mut panel = AdvicePanel::of(advice);
        panel.is_forgiven = matches!(&advice.topic, Topic::Verdict(it) if self.game.forgave(it));
        panel.buttons.push(Offer::Close);
        Panel::Advice(panel)
    }
}

impl Mode for Review {
    fn view(&self, _: &Context) -> View<'_> {
        let playback = self.game.playback();
        View {
            board: playback.board(),
            heading: Heading::Review(&self.game),
            clock: Some(ClockFace { time: playback.time(), shows_hundredths: true }),
            mover: Mover::Playback(&self.game),
            pause: None,
            start: None,
            ended: None,
            probabilities: self.probabilities.view(),
            panel: Some(self.panel()),
        }
    }

    fn preview(&self, _: Option<Cell>) -> Option<Preview> {
        self.game.playback().preview()
    }

    fn allows(&self, command: Command) -> bool {
        let status = self.game.playback().board().status();
        match command {
            Command::Hint => matches!(status, Status::Playing | Status::Lost),
            Command::PlayOn => !status.is_over(),
            Command::BackToGame
            | Command::Playback(_)
            | Command::ShowExhibit(_)
            | Command::ShowWorstMistake
            | Command::ToggleProbabilities
            | Command::Export(_)
            | Command::CopyBoard
            | Command::CopyChallenge => true,
            _ => false,
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) -> Flow {
        // The keys that step through the moves turn an exhibit's pages instead.
        let shows_exhibit = self.coach.advice().and_then(Advice::exhibit).is_some();
        let command = match command {
            Command::Playback(ReviewControl::Forward) if shows_exhibit => Command::Hint,
            Command::Playback(ReviewControl::Back) if shows_exhibit => Command::PreviousPage,
            _ => command,
        };
        match command {
            Command::Hint => self.advise(cx),
            Command::PreviousPage => {
                self.coach.go_back(cx);
                self.seek_exhibit();
            }
            Command::ShowExhibit(index) => self.show_exhibit(index, cx),
            Command::ShowWorstMistake => self.show_worst_mistake(cx),
            Command::CloseAdvice => self.coach.close(),
            Command::ToggleProbabilities => self.probabilities.is_on ^= true,
            Command::Playback(control) => {
                self.game.control(control);
                self.coach.close();
            }
            _ => {}
        }
        Flow::Stay
    }

    fn input(&mut self, _: BoardInput, _: &mut Context) -> Flow {
        Flow::Stay
    }

    fn cancel_gesture(&mut self, _: &mut Context) {}

    fn awaits(&self, tag: Tag) -> bool {
        self.game.awaits(tag) || self.coach.awaits(tag) || self.probabilities.awaits(tag)
    }

    fn receive(&mut self, solution: Solution, cx: &mut Context) -> Flow {
        match solution {
            Solution::Study(study) => self.game.receive_study(study),
            Solution::Hint(hint) => self.coach.receive_hint(hint, cx),
            Solution::Probabilities(analysis) => self.probabilities.receive(analysis),
            _ => {}
        }
        Flow::Stay
    }

    fn tick(&mut self, elapsed: Millis, cx: &Context) {
        if cx.moment().hidden {
            self.game.stop();
        }
        self.game.advance(elapsed);
    }

    fn update(&mut self, cx: &mut Context) {
        self.probabilities.update(self.game.playback().board(), cx);
    }

    fn next_change(&self, _: &Context) -> Option<Millis> {
        self.game.is_playing().then_some(Millis::ZERO)
    }

    fn shared_game(&self) -> Option<(Replay, Details)> {
        Some((self.game.playback().replay().clone(), self.game.origin().details))
    }
}
