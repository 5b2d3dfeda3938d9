//! Puts the session's state on the screen: the frame, the board, and what is drawn over it.

use eframe::egui::{Id, Painter, Ui};

use super::input::Hands;
use super::kit::room::Room;
use super::kit::speech;
use super::kit::text::tr;
use super::session::{Advice, Pause, Session};
use super::view::atlas::{Atlas, Atlases};
use super::view::board::{self, Scene};
use super::view::frame::{self, Reading};
use super::view::geometry::Geometry;
use super::view::motion::Motion;
use super::view::{bubble, marks};
use super::{reader, review_panel, wording};
use crate::board::{Board, Layout};
use crate::play::Millis;

/// How much of the pointer's path trails behind it in a review.
const TRAIL: Millis = Millis(1500);

pub struct Screen<'a> {
    pub session: &'a Session,
    pub motion: &'a Motion,
    pub geometry: &'a Geometry,
}

impl Screen<'_> {
    pub fn show(&self, ui: &mut Ui, hands: &mut Hands, atlases: &mut Atlases, room: &mut Room) {
        let Self { session, geometry, .. } = *self;
        let atlas = atlases.get(ui.ctx(), session.look(), &geometry.board);
        frame::backdrop(ui.painter(), atlas, ui.ctx().content_rect(), geometry.board.view);
        match session.pause() {
            Some(pause) => self.hidden_board(ui, atlas, pause),
            None => self.board(ui.painter(), atlas, hands),
        }
        let (between_counters, mine_badge) =
            frame::counters(ui, session.look(), geometry, &self.clock(), &self.mines_left());
        self.message_line(ui);
        if let Some(words) = session.bubble().filter(|_| session.dialog.is_none()) {
            let rect = bubble::show(ui, room, geometry, between_counters, &words);
            speech::live_label(ui, Id::unique("bubble"), rect, &words);
        }
        reader::describe(ui, session, hands, geometry, mine_badge);
    }

    fn board(&self, painter: &Painter, atlas: &Atlas, hands: &Hands) {
        let (session, placement) = (self.session, &self.geometry.board);
        let board = session.board();
        let hovered = hands.hovered(placement);
        let hover = hovered.filter(|_| session.is_playable() && !hands.cursor_shows());
        let scene = Scene {
            board,
            placement: *placement,
            motion: self.motion,
            hover,
            preview: session.preview(hovered),
        };
        board::paint(painter, atlas, &scene);

        if let Some(analysis) = session.chances() {
            marks::chances(painter, placement, board, analysis);
        }
        for (cell, kind) in self.advice().map(|advice| advice.cells).unwrap_or_default() {
            marks::highlight(painter, placement, board, cell, kind);
        }
        if let Some(playback) = session.review().map(|review| &review.playback) {
            let points = playback.path(TRAIL).map(|(_, point)| point).chain(playback.pointer());
            marks::pointer(
                painter,
                placement,
                &points.map(|point| placement.place(point)).collect::<Vec<_>>(),
            );
        } else if hands.cursor_shows() && session.dialog.is_none() {
            marks::cursor(painter, placement, hands.cursor(session), session.look().theme.cursor);
        }
    }

    fn advice(&self) -> Option<Advice> {
        match self.session.review() {
            Some(review) => review_panel::guess_at_hand(self.session.text(), review),
            None if self.motion.in_finale() => None,
            None => self.session.hint().cloned().or_else(|| self.session.verdict_advice()),
        }
    }

    fn hidden_board(&self, ui: &Ui, atlas: &Atlas, pause: Pause) {
        let (text, placement) = (self.session.text(), self.geometry.board);
        if let Ok(blank) = Layout::new(placement.size, []).map(Board::with_layout) {
            let scene = Scene {
                board: &blank,
                placement,
                motion: &Motion::default(),
                hover: None,
                preview: None,
            };
            board::paint(ui.painter(), atlas, &scene);
        }
        let is_being_offered = pause == Pause::Offered && self.session.dialog.is_some();
        let title = if is_being_offered { String::new() } else { tr!(text, "paused") };
        frame::pause_notice(ui.painter(), placement.view, &title, &tr!(text, "paused-note"));
    }

    fn clock(&self) -> Reading {
        let (text, time) = (self.session.text(), self.session.time());
        let is_precise =
            self.session.settings().clock_hundredths || self.session.review().is_some();
        let shown = if is_precise {
            text.decimal(time.hundredths())
        } else {
            time.whole_seconds().to_string()
        };
        Reading { shown, name: tr!(text, "clock", time = time.whole_seconds()) }
    }

    fn mines_left(&self) -> Reading {
        let count = self.session.board().mines_left();
        Reading {
            shown: count.to_string(),
            name: tr!(self.session.text(), "mines-left", count = count),
        }
    }

    /// The result shows here whenever no dialog is telling it.
    fn message_line(&self, ui: &Ui) {
        let session = self.session;
        let message = session.message_line();
        if !message.is_empty() {
            let label =
                speech::label(ui, Id::unique("message line"), self.geometry.message_line, &message);
            // Playback counts its moves faster than they could be spoken.
            if !session.review().is_some_and(|review| review.playing) {
                speech::make_live(&label);
            }
        }
        let is_untold = session.ended().is_some_and(|ended| !ended.dialog_due)
            && session.dialog.is_none()
            && session.review().is_none();
        let result = wording::result(session.text(), session.board().status(), session.time());
        let parts = [result.filter(|_| is_untold), Some(message).filter(|it| !it.is_empty())];
        let line = parts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        frame::message_line(ui.painter(), &session.look().theme, self.geometry, &line);
    }
}
