//! One frame of the window: time and input go into the session, and its state is drawn.

use std::time::Duration;

use eframe::egui::{Color32, Context, Event, Rect, Ui, Vec2, ViewportCommand};

use super::command::UiCommand;
use super::controller::Controller;
use super::dialogs::Sources;
use super::feedback::Feedback;
use super::input::{self, Cursor, InputRouter, ViewRequests};
use super::screen::Screen;
use super::view::atlas::Atlases;
use super::view::camera::{self, Camera};
use super::view::geometry::{self, Geometry};
use super::window_memory::{Change, WindowMemory};
use super::wording::Explanation;
use super::{advice_panel, menus, review_panel, wording};
use crate::board::{Board, Size};
use crate::entropy::fresh_seed;
use crate::platform::{Program, Tick, repaint_once};
use crate::play::{Memory, Millis};
use crate::session::{Command, Effect, Moment, Mover, Panel, Start, Warning};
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

    /// The window's size, given its screen.
    pub fn window_size(&self) -> impl Fn(Rect) -> Vec2 + use<> {
        let Start { memory, settings, .. } = &self.start;
        let (memory, board) = (WindowMemory::new(memory, settings), self.start.first_size());
        move |screen| memory.window_for(board, screen)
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
    /// That of the game in play, in the frame before.
    game_size: Option<Size>,
    memory: WindowMemory,
    /// The window was left maximised, and has yet to be made so again.
    maximises: bool,
    shown_title: String,
    /// The line of the advice that the pointer was on in the frame before.
    pointed_line: Option<usize>,
}

impl App {
    /// `screen` is the one that the window is on.
    pub fn new(ctx: &Context, launch: Launch, screen: Rect) -> Self {
        style::install(ctx);
        let window_size = WindowSize::new(launch.window_size()(screen), screen);
        let Launch { folders, language, start } = launch;
        let memory = WindowMemory::new(&start.memory, &start.settings);
        let sized_for = start.first_size();
        let controller = Controller::new(ctx, start, folders, language);
        let mut app = Self {
            sized_for,
            game_size: None,
            memory,
            maximises: controller.session.memory().maximised,
            controller,
            input: InputRouter::default(),
            pacer: Pacer::default(),
            feedback: Feedback::default(),
            speech: Speech::default(),
            camera: Camera::new(memory.zoom_for(sized_for)),
            atlases: Atlases::default(),
            window_size,
            shown_title: String::new(),
            pointed_line: None,
        };
        if let Some(start) = app.controller.session.view().start {
            app.input.cursor.set_cell(start);
        }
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
        let dropped: Vec<_> = ctx
            .input(|input| input.raw.dropped_files.iter().map(|it| it.path().to_owned()).collect());
        if !dropped.is_empty() {
            self.controller.services.drop_files(dropped);
        }
        self.controller.update();
        self.input.long_press(&mut self.controller);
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
                Effect::Replaced => {
                    self.feedback.stop();
                    self.speech.say(String::new());
                }
                Effect::Dealt => {
                    self.feedback.deal(session.settings());
                    self.speech.say(String::new());
                    if let Some(start) = session.view().start {
                        self.input.cursor.set_cell(start);
                    }
                }
                Effect::Moved(cell, outcome) => {
                    let (board, style) = (session.board(), appearance.look().style);
                    self.feedback.moved(session.settings(), style, board, *cell, outcome);
                    self.speech.say(wording::outcome(text, board, outcome).unwrap_or_default());
                }
                &Effect::Answered { is_right } => {
                    self.feedback.answered(session.settings(), is_right)
                }
                Effect::Advised => {
                    if let Some(explanation) = self.controller.explanation() {
                        let (board, cursor) = (session.board(), &mut self.input.cursor);
                        bring_into_view(&explanation, board, &mut self.camera, cursor);
                    }
                }
                Effect::Asked | Effect::Copy(_) | Effect::CopyChallenge { .. } | Effect::Exit => {}
            }
        }
    }

    /// Sizes the window for the board, and returns the game's share of it.
    fn window_for_game(&mut self, ctx: &Context) -> Vec2 {
        let size = self.controller.session.board().size();
        let game = self.controller.session.current().game().board().size();
        if size != self.sized_for || self.game_size.is_some_and(|it| it != game) {
            self.sized_for = size;
            self.camera = Camera::new(self.memory.zoom_for(size));
            // A puzzle or a review borrows the game's window, and at most makes it larger.
            let [shown, own] =
                [size, game].map(|it| self.memory.window_for(it, self.window_size.screen));
            self.window_size.set_own(ctx, shown.max(own));
            ctx.request_repaint();
        }
        self.game_size = Some(game);
        // Asked for any sooner, it would leave the window with no size to be restored to.
        if std::mem::take(&mut self.maximises) {
            ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
        self.window_size.set_panel(ctx, self.controller.shows_panel());
        self.window_size.game()
    }

    fn aim_camera(&mut self, ctx: &Context, window: Vec2, requests: &ViewRequests) -> Geometry {
        let show_cursor = requests.show_cursor;
        let is_free = !self.controller.input_owner().is_widgets();
        if let Some(Geometry { board, .. }) = self.input.geometry().filter(|_| is_free) {
            let (wheel, zoom, pointer, pinch) = ctx.input(|input| {
                (
                    input.smooth_scroll_delta(),
                    input.zoom_delta() * requests.zoom.unwrap_or(1.0),
                    input.pointer.latest_pos(),
                    input.multi_touch(),
                )
            });
            if zoom != 1.0 {
                let anchor = pinch.map(|it| it.center_pos - it.translation_delta).or(pointer);
                let anchor = if requests.zoom.is_some() { None } else { anchor };
                self.camera.zoom_by(
                    zoom,
                    anchor.unwrap_or(board.view.center()),
                    &board,
                    ctx.pixels_per_point(),
                );
            }
            let dragged =
                pinch.map_or(Vec2::ZERO, |it| it.translation_delta) + self.input.touch.take_drag();
            self.camera.scroll_by(-wheel - dragged);
            let followed = match self.controller.session.view().mover {
                Mover::Player { .. } => show_cursor.then(|| self.input.cursor.cell(self.sized_for)),
                Mover::Playback(review) if review.is_playing() || show_cursor => {
                    review.playback().pointer().and_then(|point| point.cell(board.size))
                }
                Mover::Playback(_) => None,
            };
            if let Some(cell) = followed {
                self.camera.show(vec![cell]);
            }
        }
        self.camera.frame(self.sized_for, window, ctx.pixels_per_point(), self.memory.cell_size())
    }

    fn show_panel(&mut self, ctx: &Context, explanation: Option<&Explanation>) {
        let Controller { session, text, dialog, .. } = &self.controller;
        let mut context = DialogContext { ctx, text, window_size: &mut self.window_size };
        let (command, pointed_line) = match (session.view().panel, explanation) {
            (Some(Panel::Advice(panel)), Some(explanation)) => {
                let shown = advice_panel::show(&mut context, &panel, explanation, dialog.is_none());
                (shown.command, shown.pointed_line)
            }
            (Some(Panel::Review(review)), _) => {
                (review_panel::show(&mut context, session, review, dialog.is_none()), None)
            }
            (Some(Panel::Advice(_)) | None, _) => (None, None),
        };
        if pointed_line != self.pointed_line {
            self.pointed_line = pointed_line;
            ctx.request_repaint();
        }
        if let Some(command) = command {
            self.controller.run(command);
            self.show_effects();
            ctx.request_repaint();
        }
    }

    fn show_dialog(&mut self, ctx: &Context) {
        let Controller { dialog: Some(dialog), session, appearance, text, .. } =
            &mut self.controller
        else {
            return;
        };
        let mut context = DialogContext { ctx, text, window_size: &mut self.window_size };
        let sources = Sources { session, appearance, atlases: &mut self.atlases };
        if let Some(reply) = dialog.show(&mut context, sources) {
            self.controller.reply(reply);
            self.show_effects();
            ctx.request_repaint();
        }
    }

    fn remember_window(&mut self, ctx: &Context, geometry: &Geometry, resized: bool, zoomed: bool) {
        let (board, window) = (self.sized_for, self.window_size.own());
        let (scale, scrolls) = (ctx.pixels_per_point(), camera::scrolls(&geometry.board));
        let change = (resized || zoomed).then(|| Change {
            board,
            window,
            // Not the cells on the screen, which a panel may have made smaller.
            cell_size: (resized && !scrolls).then(|| geometry::fitting_cell(board, window, scale)),
            zoom: self.camera.zoom().filter(|_| scrolls),
        });
        let corner = self.window_size.home().map(|corner| (corner, scale));
        self.memory.follow(change, corner, self.window_size.is_maximised(), &mut self.controller);
    }

    fn ask_for_next_frame(&self, ctx: &Context) {
        let session = &self.controller.session;
        let view = session.view();
        let long_press =
            if view.is_playable() { self.input.touch.deadline(view.board) } else { None };
        let due = self.memory.deadline().into_iter().chain(long_press).min();
        let due = due.map(|due| due - session.now());
        let motion = self.feedback.motion.is_moving().then_some(Millis::ZERO);
        if let Some(wait) = [session.next_change(), due, motion].into_iter().flatten().min() {
            // The floor leaves the processor some rest where no display limits the frame rate.
            repaint_once(ctx, Duration::from(wait.max(Millis(4))));
        }
    }
}

/// Scrolls to the cells that an explanation speaks of, and puts the keyboard's cursor among them.
fn bring_into_view(
    explanation: &Explanation,
    board: &Board,
    camera: &mut Camera,
    cursor: &mut Cursor,
) {
    let (diagram, answer) = (explanation.diagram(), explanation.answer.map(|(cell, _)| cell));
    let marked = diagram.outlines.keys().chain(diagram.signs.keys()).next().copied();
    let corners = diagram.lit_corners().into_iter().flatten();
    camera.show(corners.chain(answer.or(marked)).collect());
    // A nudge leaves the cursor on a number, as any other cell could be the answer.
    let number = diagram.lit.iter().copied().find(|&cell| board.position().is_open(cell));
    if let Some(cell) = answer.or(number) {
        cursor.set_cell(cell);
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

    fn tick(&mut self, ctx: &Context, tick: Tick) {
        let Tick { steady, wall, date, hidden, hidden_for, must_end, screen } = tick;
        if let Some(screen) = screen {
            self.window_size.screen = screen;
        }
        let moment = Moment {
            steady: steady.into(),
            wall: wall.into(),
            date,
            hidden,
            hidden_for: hidden_for.into(),
        };
        self.controller.tick(moment);
        self.feedback.motion.advance(moment.steady);
        // Out of sight on Wayland, eframe draws no frame that could ask for the next.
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

        self.controller.appearance.look().theme.menus.apply(ctx);
        let window = self.window_for_game(ctx);
        let zoom = self.camera.zoom();
        let geometry = self.aim_camera(ctx, window, &requests);
        self.input.set_geometry(geometry, &self.controller.session);
        let (controller, motion) = (&self.controller, &self.feedback.motion);
        let explanation = controller.explanation();
        let explanation = explanation.as_ref();
        let diagram = explanation.map(|it| it.diagram_for(self.pointed_line));
        let screen = Screen { controller, motion, geometry: &geometry, diagram: diagram.as_ref() };
        screen.show(ui, &mut self.input, &mut self.atlases);
        self.camera.scroll_bars(ui, &geometry.board, controller.appearance.look().theme.message);
        self.speech.show(ui);
        self.show_panel(ctx, explanation);
        self.show_dialog(ctx);
        let controller = &mut self.controller;
        let menus = menus::menus(&controller.text, &controller.session, controller.menu.is_open());
        let is_enabled = controller.menu_is_enabled();
        controller.menu.show(ui, &mut self.window_size, &menus, is_enabled);

        speech::end_frame(ctx, &self.shown_title);
        self.window_size.end_frame(ctx);
        self.remember_window(ctx, &geometry, resized_by_player, self.camera.zoom() != zoom);
        self.ask_for_next_frame(ctx);
    }

    fn background(&self) -> Color32 {
        self.controller.appearance.look().theme.grid
    }

    fn finish(&mut self) {
        self.memory.store(&mut self.controller);
        self.controller.finish();
    }
}
