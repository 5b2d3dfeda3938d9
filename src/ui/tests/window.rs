//! The app in a test harness, with a data folder and a clock of its own.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use eframe::egui::accesskit::Action;
use eframe::egui::{Context, Event, Key, Modifiers, Pos2, Rect, pos2};
use egui_kittest::kittest::Queryable;
use tempfile::TempDir;

pub(crate) use crate::board::testing::{RING, STRIP};
use crate::board::{Cell, Level, testing};
pub use crate::platform::testing::*;
use crate::play::record::Category;
use crate::play::statistics::Statistics;
use crate::play::{DealRule, Game, Memory, Settings};
use crate::session::{BoardInput, GameFile, Session, Start};
use crate::storage::{self, Folders};
use crate::toolkit::text::Language;
use crate::ui::app::{App, Launch};
use crate::ui::controller::{Controller, InputOwner};

pub const SCREEN: Rect = Rect { min: Pos2::ZERO, max: pos2(1366.0, 768.0) };

/// A data folder that outlives the windows that are opened on it.
#[derive(Clone)]
pub struct Profile {
    folder: Rc<TempDir>,
    /// Seeds each launch, so that a test deals the same boards every time.
    launches: Rc<std::cell::Cell<u64>>,
    pub screen: Rect,
    pub has_system_fonts: bool,
}

impl Profile {
    /// A player who has chosen Beginner, with no animations or tips.
    pub fn new() -> Self {
        Self::with("level: Beginner, animations: false, tips: false")
    }

    /// `settings` are keys of `settings.ron`. Tests are always silent, and in English by default.
    pub fn with(settings: &str) -> Self {
        let profile = Self {
            folder: Rc::new(tempfile::tempdir().unwrap()),
            launches: Rc::default(),
            screen: SCREEN,
            has_system_fonts: false,
        };
        let language = if settings.contains("language") { "" } else { "language: \"en\"," };
        profile.write("settings.ron", &format!("(sounds: false, {language} {settings})"));
        profile
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, text).unwrap();
        path
    }

    fn folders(&self) -> Folders {
        Folders::locate(Some(self.path().to_owned()))
    }

    pub fn stored_settings(&self) -> Settings {
        storage::load_settings(&self.folders()).0
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path().join(name)).unwrap()
    }

    pub fn stored_memory(&self) -> Memory {
        storage::load_memory(&self.folders()).unwrap()
    }

    pub fn stored_statistics(&self, level: Level) -> Statistics {
        let category = Category {
            size: level.size(),
            mines: level.mine_count(),
            rule: DealRule::Ordinary,
            flag_win: false,
        };
        storage::read_history(&self.folders()).unwrap().0.statistics(category)
    }

    /// Games played and won on Beginner, as they are on disk.
    pub fn score(&self) -> (u32, u32) {
        let statistics = self.stored_statistics(Level::BEGINNER);
        (statistics.played, statistics.won)
    }

    pub fn launch(&self) -> Window {
        self.launch_with(|_| ())
    }

    pub fn launch_layout(&self, rows: &[&str]) -> Window {
        self.launch_with(|start| start.file = Some(GameFile::Layout(testing::layout(rows), None)))
    }

    pub fn launch_with(&self, adjust: impl FnOnce(&mut Start)) -> Window {
        self.open(|launch| adjust(&mut launch.start))
    }

    /// As with `--language`.
    pub fn launch_in(&self, tag: &str) -> Window {
        self.open(|launch| launch.language = Language::find(tag))
    }

    fn open(&self, adjust: impl FnOnce(&mut Launch)) -> Window {
        let (mut launch, screen) = (Launch::new(self.folders()), self.screen);
        launch.start.entropy = self.launches.replace(self.launches.get() + 1);
        adjust(&mut launch);
        let size = launch.window_size()(screen);
        let has_system_fonts = self.has_system_fonts;
        let create = move |ctx: &Context| {
            if has_system_fonts {
                add_system_fonts(ctx);
            }
            App::new(ctx, launch, screen)
        };
        TestWindow::open(size, create, |app| app.controller.services.is_busy())
            .keeping(self.clone())
    }
}

pub type Window = TestWindow<App>;

impl Window {
    pub fn controller(&self) -> &Controller {
        &self.program().controller
    }

    pub fn controller_mut(&mut self) -> &mut Controller {
        &mut self.program_mut().controller
    }

    pub fn session(&self) -> &Session {
        &self.controller().session
    }

    pub fn game(&self) -> &Game {
        self.session().current().game()
    }

    pub fn takes_moves(&self) -> bool {
        self.controller().input_owner() == InputOwner::Board && self.session().view().is_playable()
    }

    /// Reveals or chords a cell with no event and no frame.
    pub fn activate(&mut self, cell: Cell) {
        self.controller_mut().input(BoardInput::Activate(cell));
    }

    /// Clicks with the mouse, after the pause that a player takes to find a button.
    #[track_caller]
    pub fn press(&mut self, name: &str) {
        if self.session().current().ended().is_some() {
            self.wait(600);
        }
        self.click_on(name);
    }

    #[track_caller]
    pub fn menu(&mut self, menu: &str, entry: &str) {
        self.press(menu);
        self.press(entry);
    }

    /// Opens Options at one of its tabs.
    #[track_caller]
    pub fn options(&mut self, tab: &str) {
        self.key(Key::F5);
        self.press(tab);
    }

    pub fn type_into(&mut self, name: &str, text: &str) {
        self.act(name, Action::Focus);
        self.key_with(Modifiers::COMMAND, Key::A);
        for letter in text.chars().map(String::from) {
            let key = Key::from_name(&letter).unwrap();
            self.send(vec![
                key_event(key, Modifiers::NONE, true),
                Event::Text(letter),
                key_event(key, Modifiers::NONE, false),
            ]);
        }
    }

    pub fn at(&self, x: u8, y: u8) -> Pos2 {
        let prefix = format!("Row {}, column {},", y + 1, x + 1);
        self.harness.get_by_label_contains(&prefix).rect().center()
    }

    pub fn click(&mut self, x: u8, y: u8) {
        self.send(click_events(self.at(x, y), LEFT));
    }

    pub fn flag(&mut self, x: u8, y: u8) {
        self.send(click_events(self.at(x, y), RIGHT));
    }

    pub fn picture(&self) -> Vec<String> {
        testing::picture(self.session().board())
    }

    /// Makes the first move.
    pub fn begin(&mut self) {
        self.key(Key::Space);
        assert!(self.game().in_progress());
    }

    pub fn covered(&self, mines: bool) -> Vec<Cell> {
        testing::covered(self.session().board(), mines)
    }

    pub fn win(&mut self) {
        for cell in self.covered(false) {
            self.activate(cell);
        }
        self.settle();
    }

    pub fn lose(&mut self) {
        let mine = self.covered(true)[0];
        self.activate(mine);
        self.settle();
    }
}
