//! What the menus and keys ask for, and what the dialogs answer.

use super::{Deal, Effect, Next, Pause, Session};
use crate::board::{Cell, Level, Status};
use crate::formats::FileFormat;
use crate::play::statistics::Category;
use crate::play::{DealRule, GameId, Settings, Style};
use crate::ui::dialogs::{
    AppearanceForm, Dialog, HistoryForm, LevelForm, OptionsForm, StatisticsForm,
};
use crate::ui::kit::text::{Language, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    NewGame,
    Restart,
    TakeBack,
    Pause,
    Level(Level),
    Custom,
    NoGuessing,
    Statistics,
    History,
    Options,
    Appearance,
    Open,
    Export,
    CopyBoard,
    PasteBoard,
    Exit,
    Hint,
    Probabilities,
    Review,
    PlayOn,
    CloseReview,
    HowToPlay,
    About,
}

/// A dialog's answer. All but those that say otherwise close it.
#[derive(Clone, Debug)]
pub enum Reply {
    /// As Esc does: what was ticked or typed is dropped.
    Close,
    KeepPlaying,
    Run(Command),
    /// Leave the game in progress for what the question was about.
    Quit,
    Continue,
    /// Give up the saved game that was offered.
    DiscardSaved,
    SaveAndExit,
    ExitWithoutSaving,
    AcceptHelp(Command),
    DealAgain(Cell),
    DealOrdinary(Cell),
    PlayWithoutGuessing,
    ApplyOptions {
        settings: Box<Settings>,
        level: Level,
    },
    ApplyAppearance {
        theme: String,
        style: Style,
        random: bool,
    },
    Export(FileFormat),
    /// Keeps the dialog open.
    Reset(Category),
    /// Keeps the dialog open until the replay has been read.
    Watch(GameId),
}

impl Session {
    pub fn can(&self, command: Command) -> bool {
        let (status, reviewing) = (self.game.board().status(), self.review.is_some());
        match command {
            Command::Restart => status != Status::Ready && !reviewing,
            Command::TakeBack => status == Status::Lost && !reviewing,
            Command::Pause => status == Status::Playing && !reviewing,
            Command::Hint => !status.is_over() && !reviewing && self.pause.is_none(),
            Command::Probabilities => !status.is_over() || reviewing,
            Command::Review => status.is_over() && !reviewing,
            // Of a game in progress these would give the mines away.
            Command::Export | Command::CopyBoard => status.is_over() || reviewing,
            Command::PlayOn => reviewing && !self.board().status().is_over(),
            Command::CloseReview => reviewing,
            _ => true,
        }
    }

    pub fn run(&mut self, command: Command) {
        if !self.can(command) {
            return;
        }
        self.let_go();
        let deal = self.deal;
        match command {
            Command::NewGame => self.leave_for(Next::Deal(deal)),
            Command::Level(level) => self.choose_level(level),
            Command::NoGuessing => {
                let rule = match deal.rule {
                    DealRule::Ordinary => DealRule::NoGuess,
                    DealRule::NoGuess => DealRule::Ordinary,
                };
                self.leave_for(Next::Deal(Deal { rule, ..deal }))
            }
            Command::Restart => self.restart(),
            Command::TakeBack => self.take_back(),
            Command::Pause if self.pause.is_some() => self.resume(),
            Command::Pause => self.pause_for(Pause::Asked),
            Command::Exit => self.ask_to_exit(),
            Command::Hint => self.ask_for_hint(),
            Command::Probabilities => self.toggle_chances(),
            Command::Review => self.game.replay().into_iter().for_each(|it| self.start_review(it)),
            Command::PlayOn => self.play_on(),
            Command::CloseReview => self.close_review(),
            Command::Open => self.choose_file(),
            Command::CopyBoard => self.copy_board(),
            Command::PasteBoard => self.effects.push(Effect::Paste),
            Command::Custom => {
                self.dialog = Some(Dialog::Custom(LevelForm::new(self.settings.custom)))
            }
            Command::Options => {
                let mut shown = self.settings.clone();
                shown.language = self.language_flag.map(|it| it.tag.to_owned()).or(shown.language);
                self.dialog = Some(Dialog::Options(Box::new(OptionsForm::new(&shown, deal.level))));
            }
            Command::Appearance => {
                self.reload_themes();
                self.dialog =
                    Some(Dialog::Appearance(AppearanceForm::new(&self.settings, &self.themes)));
            }
            Command::Statistics => {
                self.store.request_history();
                self.dialog = Some(Dialog::Statistics(StatisticsForm::new(self.category())));
            }
            Command::History => {
                self.store.request_history();
                self.dialog = Some(Dialog::History(HistoryForm::default()));
            }
            Command::Export => self.dialog = Some(Dialog::Export),
            Command::HowToPlay => self.dialog = Some(Dialog::HowToPlay),
            Command::About => self.dialog = Some(Dialog::About),
        }
    }

    fn choose_level(&mut self, level: Level) {
        // Leaving stores a level that differs; this stores the first choice of one that does not.
        if level == self.deal.level {
            self.change_settings(|settings| settings.level = Some(level));
        }
        self.leave_for(Next::Deal(Deal { level, ..self.deal }));
    }

    pub fn answer(&mut self, reply: Reply) {
        let dialog = match reply {
            Reply::Reset(_) | Reply::Watch(_) => None,
            _ => self.dialog.take(),
        };
        self.keep_ticked_box(dialog.as_ref(), &reply);
        match reply {
            Reply::Close | Reply::KeepPlaying => {}
            Reply::Run(command) => self.run(command),
            Reply::Quit => {
                if let Some(Dialog::Leave { next, .. }) = dialog {
                    self.quit_for(next);
                }
            }
            Reply::Continue => self.resume(),
            Reply::DiscardSaved => {
                self.quit_for(Next::Deal(self.deal));
                self.ask_for_level_if_new();
            }
            Reply::SaveAndExit => self.save_and_exit(),
            Reply::ExitWithoutSaving => self.discard_and_exit(),
            Reply::AcceptHelp(command) => {
                self.change_settings(|settings| settings.confirm_hint = false);
                self.run(command);
            }
            Reply::DealAgain(start) => {
                self.deal.seed = self.deal.seed.map(|seed| seed.wrapping_add(1));
                self.activate(start);
            }
            Reply::DealOrdinary(start) => {
                self.game.allow_guessing();
                self.activate(start);
            }
            Reply::PlayWithoutGuessing => {
                self.quit_for(Next::Deal(Deal { rule: DealRule::NoGuess, ..self.deal }))
            }
            Reply::ApplyOptions { settings, level } => self.apply_options(*settings, level),
            Reply::ApplyAppearance { theme, style, random } => {
                self.change_settings(|it| {
                    (it.theme, it.style, it.random_appearance) = (theme, style, random)
                });
                self.dress();
            }
            Reply::Export(format) => self.export(format),
            Reply::Reset(category) => {
                self.store.reset_statistics(category);
                self.store.request_history();
            }
            Reply::Watch(id) => self.store.request_replay(id),
        }
    }

    /// Stores what a dialog held beside its answer.
    fn keep_ticked_box(&mut self, dialog: Option<&Dialog>, reply: &Reply) {
        self.change_settings(|settings| match (dialog, reply) {
            (_, Reply::Close) => {}
            (Some(Dialog::Leave { stop_asking: true, .. }), _) => settings.confirm_new_game = false,
            (Some(Dialog::Exit { always: true }), _) => settings.always_save = true,
            (Some(Dialog::Continue { always: true }), _) => settings.always_continue = true,
            (Some(Dialog::Custom(_)), Reply::Run(Command::Level(level))) => {
                settings.custom = *level
            }
            _ => {}
        });
    }

    fn apply_options(&mut self, chosen: Settings, level: Level) {
        let rule_changed = chosen.flag_win != self.settings.flag_win;
        self.change_settings(|settings| {
            // The window may have been moved while the dialog was open.
            let (cell_size, window_position) = (settings.cell_size, settings.window_position);
            *settings = Settings { cell_size, window_position, ..chosen };
        });
        self.language_flag = None;
        self.text = Text::new(Language::chosen(self.settings.language.as_deref()));
        let board = self.game.board();
        if level != self.deal.level {
            self.choose_level(level);
        } else if rule_changed && board.status() == Status::Ready && self.review.is_none() {
            self.begin(board.layout().cloned().map_or(Next::Deal(self.deal), Next::Layout));
        }
    }
}
