//! The session with what the window adds to it: the menu, the open dialog, the language and the look.
//!
//! It draws nothing and reads no events.

use std::ops::Deref;

use eframe::egui::{Context, ViewportCommand};

use super::appearance::Appearance;
use super::bindings;
use super::command::{DialogName, UiCommand};
use super::dialogs::{
    AppearanceForm, Dialog, LessonsForm, LevelForm, OptionsForm, ProgressForm, QuestionForm, Reply,
    StatisticsForm,
};
use super::services::{Chosen, Services};
use super::wording::{self, Explanation, MESSAGES};
use crate::play::{GameId, Settings};
use crate::printable::excerpt;
use crate::session::{
    Answer, BoardInput, Command, Effect, Moment, Mover, Overlay, Question, Response, Session,
    Start, Warning,
};
use crate::storage::Folders;
use crate::theme::ThemeError;
use crate::toolkit::menu::MenuBar;
use crate::toolkit::text::{Language, Text};

/// Who gets the pointer and the keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputOwner {
    Dialog,
    Menu,
    Review,
    Board,
}

impl InputOwner {
    /// Whether it is made of widgets that stand in front of the board.
    pub fn is_widgets(self) -> bool {
        matches!(self, Self::Dialog | Self::Menu)
    }
}

/// Anyone may read the session. It changes only through [`Controller::change_session`].
pub struct ReadOnlySession(Session);

impl Deref for ReadOnlySession {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.0
    }
}

pub struct Controller {
    pub session: ReadOnlySession,
    pub services: Services,
    pub menu: MenuBar<UiCommand>,
    pub dialog: Option<Dialog>,
    pub appearance: Appearance,
    pub text: Text,
    /// From the command line. It lasts until a language is chosen in Options.
    language_flag: Option<&'static Language>,
    /// The game whose Game won or Game lost has yet to appear.
    result_due: Option<GameId>,
    /// Progress, with the game that waited when a review or puzzles were opened from it.
    left_progress: Option<(Box<ProgressForm>, GameId)>,
    /// For the view, once the frame's input is in.
    effects: Vec<Effect>,
    exiting: bool,
    ctx: Context,
}

impl Controller {
    pub fn new(
        ctx: &Context,
        start: Start,
        folders: Folders,
        language_flag: Option<&'static Language>,
    ) -> Self {
        let settings = &start.settings;
        let text = text_for(settings, language_flag);
        let mut controller = Self {
            // Apart from the boards' seed, so that a look tells nothing of the mines.
            appearance: Appearance::new(folders.clone(), settings, !start.entropy),
            session: ReadOnlySession(Session::new(start)),
            services: Services::new(ctx, folders),
            menu: MenuBar::default(),
            dialog: None,
            text,
            language_flag,
            result_due: None,
            left_progress: None,
            effects: Vec::new(),
            exiting: false,
            ctx: ctx.clone(),
        };
        controller.reload_themes();
        controller.check_names_in_settings();
        controller.appearance.choose_look(controller.session.settings());
        controller.carry_out_output();
        controller
    }

    pub fn input_owner(&self) -> InputOwner {
        if self.menu.is_open() {
            return InputOwner::Menu;
        }
        if self.dialog.is_some() {
            return InputOwner::Dialog;
        }
        match self.session.view().mover {
            Mover::Player { .. } => InputOwner::Board,
            Mover::Playback(_) => InputOwner::Review,
        }
    }

    pub fn menu_is_enabled(&self) -> bool {
        self.dialog.as_ref().is_none_or(|dialog| dialog.gives_way(&self.session))
    }

    /// Whether a click on the clock's icon is New game. As F2 does, it works over Game lost.
    pub fn dial_works(&self) -> bool {
        !self.menu.is_open() && matches!(self.dialog, None | Some(Dialog::Result))
    }

    pub fn shows_panel(&self) -> bool {
        self.session.view().panel.is_some()
    }

    pub fn is_exiting(&self) -> bool {
        self.exiting
    }

    pub fn result_is_due(&self) -> bool {
        self.result_due == Some(self.session.current().game().id())
    }

    /// The session's advice, in words and marks.
    pub fn explanation(&self) -> Option<Explanation> {
        let (settings, board) = (self.session.settings(), self.session.board());
        Some(wording::explain(&self.text, settings, board, &self.session.view().advice_panel()?))
    }

    /// Whether the line above the board is telling a game's result, and offers the next game.
    pub fn shows_result_line(&self) -> bool {
        let view = self.session.view();
        view.ended.is_some()
            && view.panel.is_none()
            && self.dialog.is_none()
            && !self.result_is_due()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// The one door into the session: it makes the change, and carries out all that follows from it.
    pub fn change_session(&mut self, change: impl FnOnce(&mut Session)) {
        change(&mut self.session.0);
        self.carry_out_output();
    }

    pub fn input(&mut self, input: BoardInput) {
        self.change_session(|session| session.input(input));
    }

    /// Carries out all that the session has sent, and what it sends in answer to that.
    fn carry_out_output(&mut self) {
        loop {
            let (effects, requests) = self.session.0.take_output();
            if effects.is_empty() && requests.is_empty() {
                return;
            }
            for request in requests {
                for response in self.services.send(request, &self.text) {
                    self.session.0.receive(response);
                }
            }
            effects.into_iter().for_each(|effect| self.follow_effect(effect));
        }
    }

    fn follow_effect(&mut self, effect: Effect) {
        let (game, settings) = (self.session.current().game(), self.session.settings());
        match &effect {
            Effect::Dealt => {
                self.dialog = None;
                self.appearance.choose_look(settings);
            }
            Effect::Replaced => {
                // Every dialog closes, and Progress is kept to come back to.
                let closed = self.dialog.take();
                if let Some(Dialog::Progress(form)) = closed {
                    self.left_progress = Some((form, game.id()));
                }
                if self.session.is_in_play() {
                    let left = self.left_progress.take().filter(|&(_, id)| id == game.id());
                    self.dialog = left.map(|(form, _)| Dialog::Progress(form));
                }
                self.result_due = None;
            }
            Effect::Moved(_, outcome) if outcome.ending().is_some() && settings.end_dialogs => {
                self.result_due = Some(game.id());
            }
            Effect::Moved(..) | Effect::Advised | Effect::Answered { .. } => {}
            Effect::Asked => {
                // A minimised window can be closed from the taskbar.
                if let Some(Question::SaveOnExit | Question::ExitUnwritten(_)) =
                    self.session.question()
                {
                    self.ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
                }
                self.show_dialog(Dialog::Question(QuestionForm::default()));
            }
            Effect::Copy(text) => self.ctx.copy_text(text.clone()),
            Effect::CopyChallenge { challenge, time, facts } => {
                let line =
                    wording::challenge_line(&self.text, &self.session, challenge, *time, facts);
                self.ctx.copy_text(line);
            }
            Effect::Exit => {
                self.exiting = true;
                self.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
        self.effects.push(effect);
    }

    /// Call it before each frame, and while the window is hidden too, as closing waits on the store.
    pub fn tick(&mut self, moment: Moment) {
        self.change_session(|session| session.tick(moment));
        let responses = self.services.poll_store();
        self.receive(responses);
    }

    fn receive(&mut self, responses: Vec<Response>) {
        self.change_session(|session| responses.into_iter().for_each(|it| session.receive(it)));
    }

    /// Saves what it can, however the window came to close.
    pub fn finish(&mut self) {
        if !self.exiting {
            self.run(UiCommand::Run(Command::SaveAndExit));
            self.services.flush_or_ask(&self.text);
        }
        self.services.close();
    }

    /// Takes in what the other threads have finished. Call it after the frame's input.
    pub fn update(&mut self) {
        let mut responses = self.services.poll_solver();
        if self.dialog.as_ref().is_none_or(|dialog| dialog.gives_way_to_file(&self.session)) {
            match self.services.poll_file() {
                Some(Chosen::Response(response)) => responses.push(response),
                Some(Chosen::Imports(paths)) => {
                    self.put_dialog_away();
                    self.show_dialog(Dialog::Importing(self.services.import(paths)));
                }
                None => {}
            }
        }
        self.receive(responses);
        let overlay = self.dialog.as_ref().map_or(Overlay::None, Dialog::overlay);
        self.change_session(|session| session.update(overlay));
        self.services.cancel_unwanted(&self.session);
    }

    pub fn run(&mut self, command: UiCommand) {
        if !command.is_enabled(&self.session) {
            return;
        }
        match command {
            UiCommand::Run(command) => self.run_command(command),
            UiCommand::Open(name) => self.open(name),
            UiCommand::Paste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
        }
    }

    pub fn run_command(&mut self, command: Command) {
        self.change_session(|session| session.run(command));
    }

    pub fn cancel_gesture(&mut self) {
        self.change_session(Session::cancel_gesture);
    }

    /// Runs a command if any open dialog lets it through, and returns whether it does.
    pub fn run_through_dialog(&mut self, command: UiCommand) -> bool {
        let passes = self.dialog.as_ref().is_none_or(|it| it.lets_through(command, &self.session));
        if passes {
            self.put_dialog_away();
            self.run(command);
        }
        passes
    }

    /// Game won or Game lost comes back afterwards, if its game is still there.
    pub fn put_dialog_away(&mut self) {
        if let Some(Dialog::Result) = self.dialog.take() {
            self.result_due = Some(self.session.current().game().id());
        }
        self.change_session(|session| session.answer(Answer::Cancel));
    }

    /// Opens Game won or Game lost if it is due. Call it once the end animation is over.
    pub fn present_result(&mut self) {
        if self.result_is_due()
            && self.session.is_in_play()
            && !self.session.awaits_next_step()
            && self.input_owner() == InputOwner::Board
        {
            self.result_due = None;
            self.show_dialog(Dialog::Result);
        }
    }

    fn open(&mut self, name: DialogName) {
        match name {
            DialogName::Statistics => self.run_command(Command::ReadHistory),
            DialogName::Lessons | DialogName::Progress => self.run_command(Command::ReadTraining),
            DialogName::Appearance => self.reload_themes(),
            _ => {}
        }
        let (settings, current) = (self.session.settings(), self.session.current());
        let dialog = match name {
            DialogName::Custom => Dialog::Custom(LevelForm::new(settings.custom)),
            DialogName::Statistics => Dialog::Statistics(StatisticsForm::new(current.category())),
            DialogName::Progress => Dialog::Progress(Box::new(ProgressForm::new(
                current.category(),
                self.session.memory().progress,
            ))),
            DialogName::Import => Dialog::Import,
            DialogName::Options => {
                let form = OptionsForm::new(settings, current.deal(), self.language_flag);
                Dialog::Options(Box::new(form))
            }
            DialogName::Appearance => {
                Dialog::Appearance(AppearanceForm::new(settings, self.appearance.themes()))
            }
            DialogName::Lessons => Dialog::Lessons(LessonsForm::default()),
            DialogName::Export => Dialog::Export,
            DialogName::HowToPlay => Dialog::HowToPlay,
            DialogName::About => Dialog::About,
        };
        self.show_dialog(dialog);
    }

    fn show_dialog(&mut self, dialog: Dialog) {
        // The release of a held button will go to the dialog.
        self.cancel_gesture();
        self.menu.close();
        self.dialog = Some(dialog);
    }

    pub fn reply(&mut self, reply: Reply) {
        if reply.closes_dialog() {
            self.close_dialog(&reply);
        }
        match reply {
            Reply::Close | Reply::Answer(_) => {}
            Reply::Run(command) | Reply::RunAndStay(command) => self.run_command(command),
            Reply::Open(name) => self.open(name),
            Reply::Import { folder } => self.services.choose_imports(folder, &self.text),
            Reply::UndoImport(games) | Reply::RemoveImported(games) => {
                self.change_session(|session| session.remove_imported(&games));
            }
            Reply::ShowImported(is_shown) => {
                self.change_session(|session| {
                    session.remember(|memory| memory.hides_imported = !is_shown)
                });
                self.run_command(Command::ReadTraining);
            }
            Reply::RememberProgress(choices) => {
                self.change_session(|session| session.remember(|memory| memory.progress = choices));
            }
            Reply::CustomLevel(level) => {
                self.change_session(|session| {
                    session.change_settings(|settings| settings.custom = level)
                });
                self.run_command(Command::Level(level));
            }
            Reply::Options { settings, deal, language_flag } => {
                self.language_flag = language_flag;
                self.text = text_for(&settings, language_flag);
                self.change_session(|session| session.apply_options(*settings, deal));
            }
            Reply::Appearance { theme, style, random } => {
                self.change_session(|session| {
                    session.change_settings(|settings| {
                        settings.theme = theme;
                        settings.style = style;
                        settings.random_appearance = random;
                    })
                });
                self.appearance.choose_look(self.session.settings());
            }
        }
    }

    /// If it was the session's question, any reply but an answer withdraws that.
    fn close_dialog(&mut self, reply: &Reply) {
        let closed = self.dialog.take();
        let is_ticked =
            matches!(closed, Some(Dialog::Question(QuestionForm { stop_asking: true })));
        if is_ticked && !matches!(reply, Reply::Close) {
            self.change_session(Session::stop_asking);
        }
        let answer = if let Reply::Answer(answer) = *reply { answer } else { Answer::Cancel };
        self.change_session(|session| session.answer(answer));
    }

    fn reload_themes(&mut self) {
        for (file, ThemeError { line, cause }) in self.appearance.reload_themes() {
            self.change_session(|session| session.warn(Warning::BadTheme { file, line, cause }));
        }
    }

    /// Only the window knows which themes, languages and keys there are.
    fn check_names_in_settings(&mut self) {
        let Settings { theme, language, keys, .. } = self.session.settings().clone();
        let theme = Some(theme).filter(|name| self.appearance.themes().named(name).is_none());
        let language = language.filter(|tag| Language::find(tag).is_none());
        let key = keys.into_values().find(|name| bindings::usable_key(name).is_none());
        for (setting, name) in [("theme", theme), ("language", language), ("keys", key)] {
            if let Some(name) = name {
                self.change_session(|session| {
                    session.warn(Warning::UnknownName { setting, name: excerpt(&name) })
                });
            }
        }
    }

    /// Falls back to English if no font can draw the language. Call it during a frame.
    pub fn check_font(&mut self) {
        let wanted = self.text.language();
        if !wanted.has_font(&self.ctx) {
            self.text = Text::new(Language::english(), &MESSAGES);
            self.change_session(|session| {
                session.warn(Warning::NoFont { language: wanted.english_name })
            });
        }
    }
}

fn text_for(settings: &Settings, flag: Option<&'static Language>) -> Text {
    Text::new(flag.unwrap_or_else(|| Language::chosen(settings.language.as_deref())), &MESSAGES)
}
