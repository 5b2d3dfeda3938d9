//! One window's game, and all that is decided about it: what counts, what is asked, what is kept.
//!
//! It draws nothing and reads no events. Input and [`Command`]s come in, [`Effect`]s go out, and
//! time is whatever [`Session::tick`] was last told.

mod coach;
mod commands;
mod files;
mod lifecycle;
mod messages;
mod moves;
mod pause;
mod review;

pub use coach::Advice;
pub use commands::{Command, Reply};
pub use files::{OpenError, read_game};
pub use lifecycle::{Deal, Ended, Next};
pub use pause::{Moment, Pause};
pub use review::Review;

use std::path::PathBuf;

use super::dialogs::Dialog;
use super::job::{Job, Wake};
use super::kit::text::{Language, Text};
use super::kit::trouble;
use super::theme::{Look, Themes};
use super::wording;
use crate::board::{Board, Cell, Level, Outcome, Random, Size};
use crate::entropy::fresh_seed;
use crate::formats::Document;
use crate::play::statistics::History;
use crate::play::{DealRule, Game, GameId, Millis, Mouse, NumberClick, Settings, Standing};
use crate::solver::Budget;
use crate::storage::{self, Folders, Problem, Report, Store};

/// What the window should show, play or say because of something that happened.
#[derive(Debug)]
pub enum Effect {
    /// Another board is shown, with no animation.
    Replaced,
    /// A new game was dealt.
    Dealt,
    Moved(Cell, Outcome),
    /// A cell should be scrolled into view.
    PointedOut(Cell),
    Copy(String),
    Paste,
    Exit,
}

/// What the command line asked for, and the settings that were found.
pub struct Start {
    pub folders: Folders,
    pub settings: Settings,
    pub problems: Vec<Problem>,
    pub level: Option<Level>,
    pub document: Option<Document>,
    /// A file that was asked for and could not be opened.
    pub unreadable: Option<(PathBuf, OpenError)>,
    pub rule: Option<DealRule>,
    pub seed: Option<u64>,
    pub language: Option<&'static Language>,
    /// Every board, id and random look follows from it.
    pub entropy: u64,
}

impl Start {
    /// A plain launch, with the settings in `folders`.
    pub fn new(folders: Folders) -> Self {
        let (settings, problems) = storage::load_settings(&folders);
        let (level, document, unreadable, rule, seed, language) = Default::default();
        Self {
            folders,
            settings,
            problems,
            level,
            document,
            unreadable,
            rule,
            seed,
            language,
            entropy: fresh_seed(),
        }
    }

    /// The board that the window opens on, unless a saved game is found.
    pub fn first_size(&self) -> Size {
        match &self.document {
            Some(Document::Layout(layout)) => layout.size(),
            Some(Document::Replay(replay)) => replay.layout.size(),
            Some(Document::Position(_)) | None => self.first_level().size(),
        }
    }

    fn first_level(&self) -> Level {
        self.level.or(self.settings.level).unwrap_or(Level::BEGINNER)
    }
}

pub struct Session {
    pub dialog: Option<Dialog>,
    /// Bounds each piece of the solver's work.
    pub budget: Budget,
    pub chooser: files::Chooser,
    text: Text,
    /// From the command line. It lasts until Options is accepted.
    language_flag: Option<&'static Language>,
    settings: Settings,
    themes: Themes,
    look: Look,

    folders: Folders,
    store: Store,
    /// `None` until it has been read, which launching does not wait for.
    history: Option<History>,
    autosave: lifecycle::Autosave,
    file_job: Option<Job<files::Errand>>,

    random: Random,
    deal: Deal,
    game: Game,
    mouse: Mouse,
    dealing: Option<moves::Dealing>,
    pause: Option<Pause>,
    ended: Option<Ended>,
    coach: coach::Coach,
    review: Option<Review>,

    moment: Moment,
    messages: messages::Messages,
    effects: Vec<Effect>,
    wake: Wake,
}

impl Session {
    pub fn new(start: Start, wake: Wake) -> Self {
        let level = start.first_level();
        let Start { folders, settings, problems, document, seed, .. } = start;
        let themes = Themes::built_in();
        let waker = wake.clone();
        let mut session = Self {
            dialog: None,
            budget: Budget::default(),
            chooser: std::sync::Arc::new(files::system_chooser),
            text: Text::new(
                start.language.unwrap_or_else(|| Language::chosen(settings.language.as_deref())),
            ),
            language_flag: start.language,
            look: Look { theme: themes.find(&settings.theme), style: settings.style },
            themes,
            store: Store::open(folders.clone(), move || waker()),
            folders,
            history: None,
            autosave: lifecycle::Autosave::default(),
            file_job: None,
            random: Random::new(start.entropy),
            deal: Deal { level, rule: start.rule.unwrap_or(settings.rule), seed },
            game: Game::new(GameId(0), Board::new(level, 0), Standing::Practice),
            mouse: Mouse::default(),
            dealing: None,
            pause: None,
            ended: None,
            coach: coach::Coach::default(),
            review: None,
            moment: Moment::default(),
            messages: messages::Messages::default(),
            effects: Vec::new(),
            wake,
            settings,
        };
        for problem in &problems {
            session.warn(trouble::problem(&session.text, problem));
        }
        if let Some((file, error)) = &start.unreadable {
            session.warn_of_unreadable(file, error);
        }
        session.reload_themes();
        session.follow_settings();
        session.begin(Next::Deal(session.deal));
        match document {
            Some(document) => session.open(document),
            None if start.level.is_none() => session.greet(),
            None => {}
        }
        // The deal is never animated at launch.
        session.effects = vec![Effect::Replaced];
        session
    }

    pub fn text(&self) -> &Text {
        &self.text
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn themes(&self) -> &Themes {
        &self.themes
    }

    pub fn look(&self) -> &Look {
        &self.look
    }

    pub fn history(&self) -> Option<&History> {
        self.history.as_ref()
    }

    pub fn deal(&self) -> Deal {
        self.deal
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn now(&self) -> Millis {
        self.moment.steady
    }

    /// The board on the screen: the reviewed one, or else the game's.
    pub fn board(&self) -> &Board {
        self.review.as_ref().map_or(self.game.board(), |review| review.playback.board())
    }

    /// The time on the screen.
    pub fn time(&self) -> Millis {
        self.review.as_ref().map_or(self.game.time(self.now()), |review| review.playback.time())
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Changes the settings, and stores what changed.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings == before {
            return;
        }
        self.store.update_settings(&before, &self.settings);
        self.follow_settings();
    }

    fn follow_settings(&mut self) {
        self.mouse.number_click = if self.settings.single_click_chord {
            NumberClick::Single
        } else {
            NumberClick::Double
        };
    }

    /// Chooses the look for a game, which may be a random one.
    fn dress(&mut self) {
        self.look = match self.settings.random_appearance {
            true => self.themes.random(&mut self.random),
            false => {
                Look { theme: self.themes.find(&self.settings.theme), style: self.settings.style }
            }
        };
    }

    fn reload_themes(&mut self) {
        for (file, error) in self.themes.reload(&self.folders) {
            self.warn(wording::theme_error(&self.text, &file, &error));
        }
    }

    /// For when no font can draw the chosen language.
    pub fn fall_back_to_english(&mut self) {
        let wanted = self.text.language();
        self.text = Text::new(Language::english());
        self.warn(trouble::no_font(&self.text, wanted));
    }

    /// Takes in what the other threads have finished. Call it after the frame's input.
    pub fn collect(&mut self) {
        for report in self.store.poll() {
            match report {
                Report::History(history) => self.history = Some(history),
                Report::Replay(_, replay) => self.review_kept_game(replay),
                Report::Problem(problem) => self.warn(trouble::problem(&self.text, &problem)),
            }
        }
        self.collect_layout();
        self.collect_files();
        self.collect_verdict();
        self.collect_advice();
        if let Some(review) = &mut self.review {
            review.collect();
        }
    }

    /// How soon something will change with no input, if it will.
    pub fn next_change(&self) -> Option<Millis> {
        let step = if self.settings.clock_hundredths { 30 } else { 1000 };
        let clock = self.game.clock_is_running().then(|| Millis(step - self.time().0 % step));
        let playback =
            self.review.as_ref().is_some_and(|review| review.playing).then_some(Millis::ZERO);
        let deadlines = [self.autosave.due, self.messages.next_expiry()];
        let waits = deadlines.into_iter().flatten().map(|deadline| deadline - self.now());
        waits.chain(clock).chain(playback).min()
    }

    /// Waits for the disk, and says whether any other thread still owes an answer.
    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        self.store.wait_until_idle();
        self.dealing.is_some()
            || self.file_job.is_some()
            || self.coach.is_busy()
            || self.ended.as_ref().is_some_and(Ended::is_busy)
            || self.review.as_ref().is_some_and(Review::is_busy)
    }
}
