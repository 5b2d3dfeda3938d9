//! One frame of the window: time and input go into the session, and its state is drawn.

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{Context, Event, Rect, Ui, Vec2, ViewportCommand};

use super::input::{Hands, Wishes};
use super::kit::dialog::Stage;
use super::kit::pacing::Pacer;
use super::kit::room::Room;
use super::kit::speech::{self, Speech};
use super::kit::text::tr;
use super::screen::Screen;
use super::session::{Command, Effect, Moment, Session, Start};
use super::show::Show;
use super::view::atlas::Atlases;
use super::view::camera::{self, Camera};
use super::view::geometry::{self, Geometry};
use super::{menus, review_panel, wording};
use crate::board::Size;
use crate::play::{Millis, Settings};

/// The window's place is stored once it has stood still for this long.
const SETTLING_TIME: Millis = Millis(600);

/// The cell size and the window's corner.
type Place = (u16, Option<(i32, i32)>);

pub struct App {
    pub session: Session,
    pub room: Room,
    hands: Hands,
    pacer: Pacer,
    show: Show,
    speech: Speech,
    camera: Camera,
    atlases: Atlases,
    /// The board that the window was last sized for.
    sized_for: Size,
    place: Place,
    moved_at: Option<Millis>,
    pub title: String,
    exiting: bool,
}

impl App {
    /// `window` is the size that it opens with, and `screen` the one that it is on.
    pub fn new(ctx: &Context, start: Start, window: Vec2, screen: Rect) -> Self {
        let waker = ctx.clone();
        let sized_for = start.first_size();
        let session = Session::new(start, Arc::new(move || repaint_once(&waker, Millis::ZERO)));
        let mut room = Room::new(window, screen);
        room.resize_home(window);
        Self {
            place: (session.settings().cell_size, session.settings().window_position),
            title: tr!(session.text(), "minesweeper"),
            session,
            room,
            hands: Hands::default(),
            pacer: Pacer::default(),
            show: Show::default(),
            speech: Speech::default(),
            camera: Camera::default(),
            atlases: Atlases::default(),
            sized_for,
            moved_at: None,
            exiting: false,
        }
    }

    #[cfg(test)]
    pub fn is_exiting(&self) -> bool {
        self.exiting
    }

    pub fn pace(&mut self, ctx: &Context, events: &mut Vec<Event>) {
        let widgets_are_open = self.session.dialog.is_some() || self.hands.menu.is_open();
        self.pacer.pace(ctx, events, widgets_are_open);
    }

    /// What must go on while the window is minimised and nothing is drawn.
    pub fn tick(&mut self, ctx: &Context, moment: Moment) {
        self.session.tick(moment);
        self.show.motion.advance(moment.steady);
        if ctx.input(|input| input.viewport().close_requested()) && !self.exiting {
            self.session.run(Command::Exit);
            self.perform(ctx);
            if !self.exiting {
                ctx.send_viewport_cmd(ViewportCommand::CancelClose);
                ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            }
        }
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        let resized_by_player = self.room.begin_frame(ctx);
        self.follow_language(ctx);
        let wishes = self.take_input(ctx);

        let window = self.window_for_game(ctx);
        let geometry = self.aim_camera(ctx, window, wishes.show_cursor);
        self.hands.placement = Some(geometry.board);
        let screen =
            Screen { session: &self.session, motion: &self.show.motion, geometry: &geometry };
        screen.show(ui, &mut self.hands, &mut self.atlases, &mut self.room);
        self.camera.scroll_bars(ui, &geometry.board, self.session.look().theme.message);
        self.speech.show(ui);
        let menus = menus::menus(&self.session);
        self.hands.menu.show(ui, &mut self.room, &menus);
        self.show_review_panel(ui, window);
        self.show_dialog(ctx, &geometry);

        speech::end_frame(ctx, &self.title);
        self.room.end_frame(ctx);
        self.remember_place(ctx, resized_by_player.then_some(&geometry));
        self.ask_for_next_frame(ctx);
    }

    fn follow_language(&mut self, ctx: &Context) {
        if !self.session.text().language().has_font(ctx) {
            self.session.fall_back_to_english();
        }
        let title = tr!(self.session.text(), "minesweeper");
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    fn take_input(&mut self, ctx: &Context) -> Wishes {
        let mut wishes = self.hands.route(ctx, &mut self.session);
        if let Some(path) =
            ctx.input(|input| input.raw.dropped_files.first().map(|it| it.path().to_owned()))
        {
            self.session.open_file(path);
        }
        self.session.collect();
        self.perform(ctx);
        if let Some(words) = wishes.say.take() {
            self.speech.say(words);
        }
        if wishes.skip_animation && self.show.motion.in_finale() {
            self.show.stop();
        }
        if !self.show.motion.in_finale() && !self.hands.menu.is_open() {
            self.session.present_result();
        }
        wishes
    }

    fn perform(&mut self, ctx: &Context) {
        let mut effects = self.session.take_effects();
        // A move on a board that has since gone has nothing left to animate.
        let last_board =
            effects.iter().rposition(|it| matches!(it, Effect::Dealt | Effect::Replaced));
        effects.drain(..last_board.unwrap_or(0));
        let (session, show) = (&self.session, &mut self.show);
        for effect in effects {
            match effect {
                Effect::Replaced => show.stop(),
                Effect::Dealt => {
                    show.deal(session.settings());
                    self.speech.say(String::new());
                }
                Effect::Moved(cell, outcome) => {
                    let board = session.game().board();
                    show.moved(session.settings(), session.look().style, board, cell, &outcome);
                    self.speech
                        .say(wording::outcome(session.text(), board, &outcome).unwrap_or_default());
                }
                Effect::PointedOut(cell) => {
                    self.hands.point_out(cell);
                    self.hands.placement.inspect(|placement| self.camera.show(cell, placement));
                }
                Effect::Copy(text) => ctx.copy_text(text),
                Effect::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
                Effect::Exit => {
                    self.exiting = true;
                    ctx.send_viewport_cmd(ViewportCommand::Close);
                }
            }
        }
    }

    /// Sizes the window for the board and any review panel, and returns the board's share.
    fn window_for_game(&mut self, ctx: &Context) -> Vec2 {
        let size = self.session.board().size();
        if size != self.sized_for {
            (self.sized_for, self.camera) = (size, Camera::default());
            self.room.resize_home(geometry::window_for(size, self.place.0.into()));
            ctx.request_repaint();
        }
        match self.session.review() {
            Some(_) => self.room.need_panel(review_panel::SIZE),
            None => self.room.home(),
        }
    }

    fn aim_camera(&mut self, ctx: &Context, window: Vec2, show_cursor: bool) -> Geometry {
        let is_in_front = self.session.dialog.is_none() && !self.hands.menu.is_open();
        if let Some(board) = self.hands.placement.filter(|_| is_in_front) {
            let (wheel, zoom, pointer) = ctx.input(|input| {
                (input.smooth_scroll_delta(), input.zoom_delta(), input.pointer.latest_pos())
            });
            self.camera.scroll_by(-wheel);
            if zoom != 1.0 {
                self.camera.zoom_by(zoom, pointer.unwrap_or(board.view.center()), &board);
            }
            let played_back = self.session.review().filter(|review| review.playing || show_cursor);
            let followed = match played_back {
                Some(review) => review.playback.pointer().and_then(|point| point.cell(board.size)),
                None => show_cursor.then(|| self.hands.cursor(&self.session)),
            };
            followed.inspect(|&cell| self.camera.show(cell, &board));
        }
        self.camera.frame(self.sized_for, window, ctx.pixels_per_point(), self.place.0.into())
    }

    fn show_review_panel(&mut self, ui: &mut Ui, board_share: Vec2) {
        let Some(review) = self.session.review() else { return };
        let window = ui.ctx().content_rect();
        let rect = window
            .with_min_y(board_share.y)
            .with_max_y(window.bottom().max(board_share.y + review_panel::SIZE.y));
        if let Some(control) = review_panel::show(ui, rect, &self.session, review) {
            control.apply(&mut self.session);
            ui.ctx().request_repaint();
        }
    }

    fn show_dialog(&mut self, ctx: &Context, geometry: &Geometry) {
        let Some(mut dialog) = self.session.dialog.take() else { return };
        let mut stage = Stage { ctx, text: self.session.text(), room: &mut self.room };
        let reply = dialog.show(&mut stage, &self.session, &mut self.atlases, &geometry.board);
        self.session.dialog = Some(dialog);
        if let Some(reply) = reply.filter(|_| !self.hands.is_late_click(ctx)) {
            self.session.answer(reply);
            self.perform(ctx);
            ctx.request_repaint();
        }
    }

    fn remember_place(&mut self, ctx: &Context, resized: Option<&Geometry>) {
        let mut place = self.place;
        if let Some(board) = resized.map(|it| it.board).filter(|board| !camera::scrolls(board)) {
            let (least, most) = Settings::CELL_SIZES.into_inner();
            place.0 = (board.cell.round() as u16).clamp(least, most);
        }
        if let Some(outer) =
            ctx.input(|input| input.viewport().outer_rect).filter(|_| self.room.is_at_home())
        {
            place.1 = Some((outer.left().round() as i32, outer.top().round() as i32));
        }
        let now = self.session.now();
        if place != std::mem::replace(&mut self.place, place) {
            self.moved_at = Some(now);
        }
        if self.moved_at.is_some_and(|at| now - at >= SETTLING_TIME) {
            self.store_place();
        }
    }

    pub fn store_place(&mut self) {
        if self.moved_at.take().is_some() {
            self.session.change_settings(|settings| {
                (settings.cell_size, settings.window_position) = self.place
            });
        }
    }

    fn ask_for_next_frame(&self, ctx: &Context) {
        let settling = self.moved_at.map(|at| at + SETTLING_TIME - self.session.now());
        let motion = self.show.motion.is_moving().then_some(Millis::ZERO);
        if let Some(wait) =
            [self.session.next_change(), settling, motion].into_iter().flatten().min()
        {
            // The floor leaves the processor some rest where no display limits the frame rate.
            repaint_once(ctx, wait.max(Millis(4)));
        }
    }
}

/// egui draws twice for a request with no delay, and once for any other.
fn repaint_once(ctx: &Context, wait: Millis) {
    ctx.request_repaint_after(Duration::from_millis(wait.0 + 1));
}
