//! The app in a test harness, with a data folder and a clock of its own.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use eframe::egui::accesskit::{Action, ActionRequest};
use eframe::egui::{
    Color32, Event, Key, Modifiers, PointerButton, Pos2, Rect, TexturesDelta, Ui, pos2, vec2,
};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, TestRenderer};
use image::{Rgb, RgbImage};
use tempfile::TempDir;

pub(crate) use crate::board::testing::{RING, STRIP};
use crate::board::{Cell, Level, testing};
use crate::formats::Document;
use crate::play::statistics::{Category, Statistics};
use crate::play::{DealRule, Millis, Settings};
use crate::storage::{self, Folders};
use crate::ui::app::App;
use crate::ui::kit::raster::{Canvas, Picture};
use crate::ui::kit::style;
use crate::ui::session::{Moment, Session, Start};
use crate::ui::view::geometry;

pub const SCREEN: Rect = Rect { min: Pos2::ZERO, max: pos2(1366.0, 768.0) };
pub const LEFT: PointerButton = PointerButton::Primary;
pub const RIGHT: PointerButton = PointerButton::Secondary;

/// A data folder that outlives the windows that are opened on it.
#[derive(Clone)]
pub struct Profile {
    folder: Rc<TempDir>,
    /// Seeds each launch, so that a test deals the same boards every time.
    launches: Rc<std::cell::Cell<u64>>,
}

impl Profile {
    /// A player who has chosen Beginner, with no animations or tips.
    pub fn new() -> Self {
        Self::with("level: Beginner, animations: false, tips: false")
    }

    /// `settings` are keys of `settings.ron`. Tests are always silent, and in English by default.
    pub fn with(settings: &str) -> Self {
        let profile =
            Self { folder: Rc::new(tempfile::tempdir().unwrap()), launches: Rc::default() };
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
        self.launch_with(|start| start.document = Some(Document::Layout(testing::layout(rows))))
    }

    pub fn launch_with(&self, adjust: impl FnOnce(&mut Start)) -> Window {
        let entropy = self.launches.replace(self.launches.get() + 1);
        let mut start = Start { entropy, ..Start::new(self.folders()) };
        adjust(&mut start);
        let size = geometry::window_for(start.first_size(), start.settings.cell_size.into());
        let mut start = Some(start);
        let frame = move |ui: &mut Ui, (app, moment): &mut (Option<App>, Moment)| {
            let app = app.get_or_insert_with(|| {
                let mut app = App::new(ui.ctx(), start.take().unwrap(), size, SCREEN);
                app.session.chooser = Arc::new(|_| None);
                app
            });
            app.tick(ui.ctx(), *moment);
            app.frame(ui);
        };
        let textures = Textures::default();
        let builder = Harness::builder()
            .with_size(size)
            .with_step_dt(0.016)
            .with_theme(eframe::egui::Theme::Light)
            .renderer(textures.clone())
            .with_context_setup(|ctx| {
                style::install(ctx);
                // The harness would paint a panel under the program.
                ctx.all_styles_mut(|style| style.visuals.panel_fill = Color32::TRANSPARENT);
            });
        let harness = builder.build_ui_state(frame, (None, Moment::default()));
        let (canvas, waiting) = Default::default();
        let mut window = Window { harness, textures, canvas, waiting, _profile: self.clone() };
        window.settle();
        window
    }
}

pub struct Window {
    pub harness: Harness<'static, (Option<App>, Moment)>,
    textures: Textures,
    canvas: Canvas,
    /// How many events the pacing has held back.
    waiting: usize,
    _profile: Profile,
}

/// The changes to textures since the last screenshot.
#[derive(Clone, Default)]
struct Textures(Rc<RefCell<TexturesDelta>>);

impl TestRenderer for Textures {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        self.0.borrow_mut().append(std::mem::take(delta));
    }
}

/// egui asserts that no change to a texture is dropped unseen.
impl Drop for Textures {
    fn drop(&mut self) {
        self.0.borrow_mut().clear();
    }
}

pub fn key_event(key: Key, modifiers: Modifiers, pressed: bool) -> Event {
    Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers }
}

pub fn button_event(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}

pub fn click_events(pos: Pos2, button: PointerButton) -> Vec<Event> {
    vec![
        Event::PointerMoved(pos),
        button_event(pos, button, true),
        button_event(pos, button, false),
    ]
}

impl Window {
    pub fn app(&mut self) -> &mut App {
        self.harness.state_mut().0.as_mut().unwrap()
    }

    pub fn session(&self) -> &Session {
        &self.harness.state().0.as_ref().unwrap().session
    }

    pub fn moment(&mut self) -> &mut Moment {
        &mut self.harness.state_mut().1
    }

    /// Exactly one frame, with as many of `events` as the pacing lets through.
    pub fn frame(&mut self, mut events: Vec<Event>) {
        let ctx = self.harness.ctx.clone();
        self.waiting += events.len();
        self.app().pace(&ctx, &mut events);
        self.waiting -= events.len();
        self.harness.input_mut().events = events;
        self.harness.step();
    }

    pub fn has_waiting_input(&self) -> bool {
        self.waiting > 0
    }

    /// Draws frames until all input is in, the other threads have answered and the layout is still.
    pub fn settle(&mut self) {
        while self.session().is_busy() || self.has_waiting_input() {
            self.frame(Vec::new());
        }
        for _ in 0..3 {
            self.session().is_busy();
            self.frame(Vec::new());
        }
    }

    /// The last frame, as the software renderer draws it.
    pub fn screenshot(&mut self) -> RgbImage {
        let output = self.harness.output();
        let pixels_per_point = output.pixels_per_point;
        let size = self.size() * pixels_per_point;
        let [width, height] = [size.x, size.y].map(|side| side.round() as usize);
        let picture = Picture {
            size: [width, height],
            pixels_per_point,
            ground: self.session().look().theme.grid,
            primitives: &self.harness.ctx.tessellate(output.shapes.clone(), pixels_per_point),
        };
        let mut pixels = vec![0; width * height];
        self.canvas.forget();
        self.canvas.draw(&picture, &mut self.textures.0.borrow_mut(), &mut pixels, 0);
        RgbImage::from_fn(width as u32, height as u32, |x, y| {
            let [_, red, green, blue] = pixels[y as usize * width + x as usize].to_be_bytes();
            Rgb([red, green, blue])
        })
    }

    /// Acts on a node as a screen reader does.
    pub fn act(&mut self, name: &str, action: Action) {
        let node = self
            .harness
            .get_all_by_label(name)
            .filter(|node| node.accesskit_node().data().supports_action(action));
        let (target_node, target_tree) = node.last().unwrap().accesskit_node().locate();
        let request = ActionRequest { action, target_node, target_tree, data: None };
        self.send(vec![Event::AccessKitActionRequest(request)]);
    }

    pub fn send(&mut self, events: Vec<Event>) {
        self.frame(events);
        self.settle();
    }

    /// Moves both clocks on, with no frame drawn.
    pub fn skip(&mut self, milliseconds: u64) {
        let moment = self.moment();
        (moment.steady, moment.wall) =
            (moment.steady + Millis(milliseconds), moment.wall + Millis(milliseconds));
    }

    /// Lets time pass with a frame each second, as a running clock brings.
    pub fn wait(&mut self, mut milliseconds: u64) {
        while milliseconds > 0 {
            self.skip(milliseconds.min(1000));
            milliseconds = milliseconds.saturating_sub(1000);
            self.frame(Vec::new());
        }
        self.settle();
    }

    pub fn key(&mut self, key: Key) {
        self.key_with(Modifiers::NONE, key);
    }

    pub fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.key(key));
    }

    pub fn key_with(&mut self, modifiers: Modifiers, key: Key) {
        self.send(vec![key_event(key, modifiers, true), key_event(key, modifiers, false)]);
    }

    /// Every name in the tree.
    pub fn names(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive();
        nodes
            .filter_map(|node| node.accesskit_node().label().or(node.accesskit_node().value()))
            .collect()
    }

    pub fn shows(&self, name: &str) -> bool {
        self.names().iter().any(|shown| shown == name)
    }

    #[track_caller]
    pub fn expect(&self, part: &str) {
        let mut names = self.names();
        if !names.iter().any(|name| name.contains(part)) {
            names.retain(|name| !name.starts_with("Row "));
            panic!("no {part:?} among {names:#?}");
        }
    }

    /// The last element of that name, which is the one in front.
    #[track_caller]
    pub fn place_of(&self, name: &str) -> Rect {
        self.expect(name);
        self.harness.get_all_by_label(name).last().unwrap().rect()
    }

    pub fn focused(&self) -> String {
        let focused = self.harness.root().children_recursive().find(|node| node.is_focused());
        focused.and_then(|node| node.accesskit_node().label()).unwrap_or_default()
    }

    /// Clicks with the mouse, after the pause that a player takes to find a button.
    #[track_caller]
    pub fn press(&mut self, name: &str) {
        if self.session().ended().is_some() {
            self.wait(400);
        }
        self.send(click_events(self.place_of(name).center(), LEFT));
    }

    #[track_caller]
    pub fn menu(&mut self, menu: &str, entry: &str) {
        self.press(menu);
        self.press(entry);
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
        assert!(self.session().game().in_progress());
    }

    /// Covered cells that hold a mine, or that do not.
    pub fn covered(&self, mines: bool) -> Vec<Cell> {
        let board = self.session().board();
        let is_wanted =
            |&cell: &Cell| board.can_open(cell) && board.layout().unwrap().is_mine(cell) == mines;
        board.size().cells().filter(is_wanted).collect()
    }

    pub fn win(&mut self) {
        for cell in self.covered(false) {
            self.app().session.activate(cell);
        }
        self.settle();
    }

    pub fn lose(&mut self) {
        let mine = self.covered(true)[0];
        self.app().session.activate(mine);
        self.settle();
    }

    pub fn size(&self) -> eframe::egui::Vec2 {
        self.harness.ctx.content_rect().size()
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.harness.set_size(vec2(width, height));
        self.settle();
    }

    /// Presses the window's close button.
    pub fn close(&mut self) {
        let viewport = self.harness.input_mut().viewports.values_mut().next().unwrap();
        viewport.events.push(eframe::egui::ViewportEvent::Close);
        self.settle();
    }
}
