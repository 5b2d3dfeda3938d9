//! One frame of the window: time and input go into the session, and its state is drawn.

use std::time::Duration;

use eframe::egui::{Color32, Context, Event, Rect, Ui, Vec2, ViewportCommand};

use super::command::UiCommand;
use super::controller::Controller;
use super::dialogs::Sources;
use super::feedback::Feedback;
use super::input::{self, InputRouter, ViewRequests};
use super::screen::Screen;
use super::view::atlas::Atlases;
use super::view::camera::{self, Camera};
use super::view::geometry::{self, Geometry};
use super::window_memory::WindowMemory;
use super::{menus, review_panel, wording};
use crate::board::Size;
use crate::entropy::fresh_seed;
use crate::platform::{Program, Tick, repaint_once};
use crate::play::{Memory, Millis};
use crate::session::{Command, Effect, Mode, Moment, Start, Warning};
use crate::storage::{self, Folders};
use crate::toolkit::dialog::DialogContext;
use crate::toolkit::pacing::Pacer;
use crate::toolkit::speech::{self, Speech};
use crate::toolkit::style;
use crate::toolkit::text::{Language, tr};
use crate::toolkit::window_size::WindowSize;

/// What a window opens with.
pub struct Launch {
    pub folders: Folders,
    pub language: Option<&'static Language>,
    pub start: Start,
}

impl Launch {
    /// A plain one, with the settings and the memory in `folders`.
    pub fn new(folders: Folders) -> Self {
        let (settings, mut problems) = storage::load_settings(&folders);
        let memory = storage::load_memory(&folders).unwrap_or_else(|problem| {
            problems.push(problem);
            Memory::default()
        });
        let warnings = problems.into_iter().map(Warning::Storage).collect();
        let start = Start { settings, memory, warnings, entropy: fresh_seed(), ..Start::default() };
        Self { folders, language: None, start }
    }

    pub fn window_size(&self) -> Vec2 {
        let cell_size = self.start.memory.cell_size(&self.start.settings);
        geometry::window_for(self.start.first_size(), cell_size.into())
    }
}

pub struct App {
    pub controller: Controller,
    input: InputRouter,
    pacer: Pacer,
    feedback: Feedback,
    speech: Speech,
    camera: Camera,
    atlases: Atlases,
    window_size: WindowSize,
    /// The board that the window was last sized for.
    sized_for: Size,
    memory: WindowMemory,
    shown_title: String,
}

impl App {
    /// `window` is the size that it opens with, and `screen` the one that it is on.
    pub fn new(ctx: &Context, launch: Launch, window: Vec2, screen: Rect) -> Self {
        style::install(ctx);
        let Launch { folders, language, start } = launch;
        let mut window_size = WindowSize::new(window, screen);
        window_size.set_base(window);
        let sized_for = start.first_size();
        let controller = Controller::new(ctx, start, folders, language);
        let mut app = Self {
            sized_for,
            memory: WindowMemory::new(&controller.session),
            controller,
            input: InputRouter::default(),
            pacer: Pacer::default(),
            feedback: Feedback::default(),
            speech: Speech::default(),
            camera: Camera::default(),
            atlases: Atlases::default(),
            window_size,
            shown_title: String::new(),
        };
        app.shown_title = app.title();
        app
    }

    fn follow_language(&mut self, ctx: &Context) {
        self.controller.check_font();
        let title = self.title();
        if title != self.shown_title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.shown_title = title;
        }
    }

    fn take_input(&mut self, ctx: &Context) -> ViewRequests {
        let mut requests = self.input.route(ctx, &mut self.controller);
        if let Some(path) =
            ctx.input(|input| input.raw.dropped_files.first().map(|it| it.path().to_owned()))
        {
            self.controller.services.open_file(path);
        }
        self.controller.update();
        self.show_effects();
        if let Some(words) = requests.say.take() {
            self.speech.say(words);
        }
        if requests.skip_animation && self.feedback.motion.in_finale() {
            self.feedback.stop();
        }
        if !self.feedback.motion.in_finale() {
            self.controller.present_result();
        }
        requests
    }

    fn show_effects(&mut self) {
        let effects = self.controller.take_effects();
        // A move on a board that has since gone has nothing left to animate.
        let last_board =
            effects.iter().rposition(|it| matches!(it, Effect::Dealt | Effect::Replaced));
        let Controller { session, appearance, text, .. } = &self.controller;
        for effect in &effects[last_board.unwrap_or(0)..] {
            match effect {
                Effect::Replaced => self.feedback.stop(),
                Effect::Dealt => {
                    self.feedback.deal(session.settings());
                    self.speech.say(String::new());
                }
                Effect::Moved(cell, outcome) => {
                    let (board, style) =
                        (session.current().game().board(), appearance.look().style);
                    self.feedback.moved(session.settings(), style, board, *cell, outcome);
                    self.speech.say(wording::outcome(text, board, outcome).unwrap_or_default());
                }
                Effect::Hinted => {
                    let hint = session.hint().map(|hint| wording::hint(text, hint));
                    let Some(&(cell, _)) = hint.as_ref().and_then(|it| it.cells.first()) else {
                        continue;
                    };
                    self.input.cursor.set_cell(cell);
                    if let Some(placement) = &self.input.placement {
                        self.camera.show(cell, placement);
                    }
                }
                Effect::Asked | Effect::Copy(_) | Effect::Exit => {}
            }
        }
    }

    /// Sizes the window for the board and any panel, and returns the board's share.
    fn window_for_game(&mut self, ctx: &Context) -> Vec2 {
        let size = self.controller.session.board().size();
        if size != self.sized_for {
            self.sized_for = size;
            self.camera = Camera::default();
            self.window_size.set_base(geometry::window_for(size, self.memory.cell_size()));
            ctx.request_repaint();
        }
        match self.controller.session.mode() {
            Mode::Play => self.window_size.base(),
            Mode::Review(_) => self.window_size.need_panel(review_panel::SIZE),
        }
    }

    fn aim_camera(&mut self, ctx: &Context, window: Vec2, show_cursor: bool) -> Geometry {
        if let Some(board) =
            self.input.placement.filter(|_| !self.controller.input_owner().is_widgets())
        {
            let (wheel, zoom, pointer) = ctx.input(|input| {
                (input.smooth_scroll_delta(), input.zoom_delta(), input.pointer.latest_pos())
            });
            self.camera.scroll_by(-wheel);
            if zoom != 1.0 {
                self.camera.zoom_by(zoom, pointer.unwrap_or(board.view.center()), &board);
            }
            let followed = match self.controller.session.mode() {
                Mode::Play => show_cursor.then(|| self.input.cursor.cell(self.sized_for)),
                Mode::Review(review) => (review.playback().pointer())
                    .filter(|_| review.is_playing() || show_cursor)
                    .and_then(|point| point.cell(board.size)),
            };
            if let Some(cell) = followed {
                self.camera.show(cell, &board);
            }
        }
        self.camera.frame(self.sized_for, window, ctx.pixels_per_point(), self.memory.cell_size())
    }

    fn show_panel(&mut self, ui: &mut Ui, board_share: Vec2) {
        let Controller { session, text, .. } = &self.controller;
        let under_board = ui.ctx().content_rect().with_min_y(board_share.y);
        let command = match session.mode() {
            Mode::Play => None,
            Mode::Review(review) => review_panel::show(ui, under_board, text, session, review),
        };
        if let Some(command) = command {
            self.controller.run(UiCommand::Run(command));
            ui.ctx().request_repaint();
        }
    }

    fn show_dialog(&mut self, ctx: &Context, geometry: &Geometry) {
        let Controller { dialog: Some(dialog), session, appearance, text, .. } =
            &mut self.controller
        else {
            return;
        };
        let mut context = DialogContext { ctx, text, window_size: &mut self.window_size };
        let sources =
            Sources { session, appearance, atlases: &mut self.atlases, board: &geometry.board };
        let reply = dialog.show(&mut context, sources);
        if let Some(reply) = reply.filter(|_| !self.input.is_late_click(ctx)) {
            self.controller.reply(reply);
            self.show_effects();
            ctx.request_repaint();
        }
    }

    fn remember_window(&mut self, ctx: &Context, resized: Option<&Geometry>) {
        let cell_size = resized.filter(|it| !camera::scrolls(&it.board)).map(|it| it.board.cell);
        let outer = ctx.input(|input| input.viewport().outer_rect);
        let corner = outer.filter(|_| self.window_size.is_at_base()).map(|outer| outer.min);
        if self.window_size.is_maximised() {
            // The steps on the way there were not the player's choice.
            self.memory = WindowMemory::new(&self.controller.session);
        }
        let corner = corner.zip(Some(ctx.pixels_per_point()));
        self.memory.follow(cell_size, corner, &mut self.controller.session);
        self.controller.follow_session();
    }

    fn ask_for_next_frame(&self, ctx: &Context) {
        let session = &self.controller.session;
        let settling = self.memory.deadline().map(|due| due - session.now());
        let motion = self.feedback.motion.is_moving().then_some(Millis::ZERO);
        if let Some(wait) = [session.next_change(), settling, motion].into_iter().flatten().min() {
            // The floor leaves the processor some rest where no display limits the frame rate.
            repaint_once(ctx, Duration::from(wait.max(Millis(4))));
        }
    }
}

impl Program for App {
    fn title(&self) -> String {
        tr!(self.controller.text, "minesweeper")
    }

    fn pace(&mut self, ctx: &Context, events: &mut Vec<Event>) {
        let settings = self.controller.session.settings();
        let may_open_dialog =
            |event: &Event| input::shortcut(event).is_some_and(|it| it.may_open_dialog(settings));
        self.pacer.pace(ctx, events, self.controller.input_owner().is_widgets(), may_open_dialog);
    }

    fn tick(&mut self, ctx: &Context, Tick { steady, wall, date, hidden, must_end, screen }: Tick) {
        if let Some(screen) = screen {
            self.window_size.set_screen(screen);
        }
        let moment = Moment { steady: steady.into(), wall: wall.into(), date: date.into(), hidden };
        self.controller.tick(moment);
        self.feedback.motion.advance(moment.steady);
        // Minimised on Wayland, eframe draws no frame that could ask for the next, and the clock runs.
        if self.controller.session.current().game().clock_is_running() {
            repaint_once(ctx, Duration::from_secs(1));
        }
        if must_end {
            self.controller.run(UiCommand::Run(Command::SaveAndExit));
        }
        if ctx.input(|input| input.viewport().close_requested()) && !self.controller.is_exiting() {
            self.controller.run(UiCommand::Run(Command::Exit));
            if !self.controller.is_exiting() {
                ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            }
        }
    }

    fn frame(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        let resized_by_player = self.window_size.begin_frame(ctx);
        self.follow_language(ctx);
        let requests = self.take_input(ctx);

        let window = self.window_for_game(ctx);
        let geometry = self.aim_camera(ctx, window, requests.show_cursor);
        self.input.placement = Some(geometry.board);
        let (controller, motion) = (&self.controller, &self.feedback.motion);
        let screen = Screen { controller, motion, geometry: &geometry };
        screen.show(ui, &mut self.input, &mut self.atlases, &mut self.window_size);
        self.camera.scroll_bars(ui, &geometry.board, controller.appearance.look().theme.message);
        self.speech.show(ui);
        let menus = menus::menus(&controller.text, &controller.session);
        self.controller.menu.show(ui, &mut self.window_size, &menus);
        self.show_panel(ui, window);
        self.show_dialog(ctx, &geometry);

        speech::end_frame(ctx, &self.shown_title);
        self.window_size.end_frame(ctx);
        self.remember_window(ctx, resized_by_player.then_some(&geometry));
        self.ask_for_next_frame(ctx);
    }

    fn background(&self) -> Color32 {
        self.controller.appearance.look().theme.grid
    }

    fn finish(&mut self) {
        self.memory.store(&mut self.controller.session);
        self.controller.finish();
    }
}
