//! Puts the session's state on the screen: the frame, the board, and what is drawn over it.

use eframe::egui::{Id, Painter, Ui};

use super::accessibility;
use super::controller::{Controller, InputOwner};
use super::input::InputRouter;
use super::view::atlas::{Atlas, Atlases};
use super::view::diagram::{Diagram, Sign};
use super::view::frame::{self, Reading};
use super::view::geometry::Geometry;
use super::view::motion::Motion;
use super::view::scene::Scene;
use super::view::{board, bubble, marks, signs};
use super::wording;
use crate::board::{Board, Layout, Mark};
use crate::play::{Millis, Preview};
use crate::session::{ClockFace, Mover, Pause, ReviewedGame};
use crate::toolkit::speech;
use crate::toolkit::text::tr;

/// How much of the pointer's path trails behind it in a review.
const TRAIL: Millis = Millis(1500);

pub struct Screen<'a> {
    pub controller: &'a Controller,
    pub motion: &'a Motion,
    pub geometry: &'a Geometry,
    /// That of the advice, if any shows.
    pub diagram: Option<&'a Diagram>,
}

impl Screen<'_> {
    pub fn show(&self, ui: &mut Ui, input: &mut InputRouter, atlases: &mut Atlases) {
        let Self { controller, geometry, .. } = *self;
        let look = controller.appearance.look();
        let atlas = atlases.get(ui.ctx(), look, &geometry.board);
        frame::backdrop(ui.painter(), atlas, ui.ctx().content_rect(), geometry.board.view);
        match controller.session.view().pause {
            Some(pause) => self.hidden_board(ui, atlas, pause),
            None => self.board(ui.painter(), atlas, input),
        }
        let is_flagging = controller.session.view().is_flagging();
        let between_counters =
            frame::counters(ui, look, geometry, &self.clock(), &self.mines_left(), is_flagging);
        let offers_new_game = input.is_on_dial(ui.ctx()) && controller.dial_works();
        if offers_new_game {
            frame::light_up(ui.painter(), geometry.dial());
        }
        self.message_line(ui, input, offers_new_game);
        if let Some(words) = self.bubble().filter(|_| !self.is_behind_dialog()) {
            let rect = bubble::show(ui, geometry, between_counters, &words);
            speech::live_label(ui, Id::unique("bubble"), rect, &words);
        }
        self.touch_sign(ui.painter(), input);
        accessibility::describe(ui, controller, input, geometry);
    }

    fn is_behind_dialog(&self) -> bool {
        self.controller.dialog.is_some()
    }

    fn touch_sign(&self, painter: &Painter, input: &InputRouter) {
        let session = &self.controller.session;
        if let Some((cell, finger)) = input.touch.held()
            && session.view().is_playable()
            && !session.view().is_flagging()
            && session.board().size().contains(cell)
        {
            frame::flag_sign(painter, finger, session.board().mark(cell) == Mark::Flag);
        }
    }

    fn board(&self, painter: &Painter, atlas: &Atlas, input: &InputRouter) {
        let (session, placement) = (&self.controller.session, &self.geometry.board);
        let (board, cursor) = (session.board(), &input.cursor);
        let takes_moves =
            self.controller.input_owner() == InputOwner::Board && session.view().is_playable();
        let hovered = input.hovered().filter(|_| takes_moves);
        let touched = input.touch.pressed().filter(|&it| takes_moves && board.size().contains(it));
        let touched = touched.map(|cell| {
            if board.position().is_open(cell) {
                Preview::Chord(cell)
            } else {
                Preview::Reveal(cell)
            }
        });
        let scene = Scene {
            board,
            placement: *placement,
            motion: self.motion,
            hover: hovered.filter(|_| !cursor.is_shown()),
            preview: session.preview(hovered).or(touched),
        };
        board::paint(painter, atlas, &scene);
        self.guidance(painter, atlas, input);
    }

    /// What is drawn over the cells: probabilities, advice, and a cursor or a replayed pointer.
    fn guidance(&self, painter: &Painter, atlas: &Atlas, input: &InputRouter) {
        let (view, placement) = (self.controller.session.view(), &self.geometry.board);
        let outline = |cell| marks::cursor(painter, placement, cell, atlas.look.theme.cursor);
        if let Some(analysis) = view.probabilities.analysis() {
            let is_taken = |cell| self.diagram.is_some_and(|diagram| diagram.marks(cell));
            marks::probabilities(painter, placement, view.board, analysis, is_taken);
        }
        if let Some(start) = view.start {
            let mut tick = Diagram::default();
            tick.add_unlit(Sign::Safe, start);
            signs::paint(&tick, painter, atlas, placement, view.board);
        }
        if let Some(diagram) = self.diagram {
            signs::paint(diagram, painter, atlas, placement, view.board);
        }
        match view.mover {
            Mover::Player { .. } if input.cursor.is_shown() && !self.is_behind_dialog() => {
                outline(input.cursor.cell(view.board.size()));
            }
            Mover::Playback(review) if self.diagram.is_none() => {
                if let Some(guess) = review.current_guess() {
                    outline(guess.cell);
                }
                let playback = review.playback();
                let points = playback.path(TRAIL).map(|(_, point)| point).chain(playback.pointer());
                let path: Vec<_> = points.map(|point| placement.pos(point)).collect();
                marks::pointer(painter, placement, &path);
            }
            Mover::Player { .. } | Mover::Playback(_) => {}
        }
    }

    /// What the bubble at the board's edge says.
    fn bubble(&self) -> Option<String> {
        let Controller { session, text, .. } = self.controller;
        let is_helping = self.diagram.is_some() || session.view().probabilities.are_on();
        let tip = session.notices().tip().filter(|_| session.view().is_playable() && !is_helping);
        let warnings = session.notices().warnings().map(|it| wording::warning(text, it));
        let lines: Vec<_> = warnings.collect();
        if lines.is_empty() {
            tip.map(|tip| wording::tip(text, tip, session))
        } else {
            Some(lines.join("\n"))
        }
    }

    fn hidden_board(&self, ui: &Ui, atlas: &Atlas, pause: Pause) {
        let (text, placement) = (&self.controller.text, self.geometry.board);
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
        let is_explained =
            pause == Pause::Exiting || (pause == Pause::Offered && self.is_behind_dialog());
        let title = if is_explained { String::new() } else { tr!(text, "paused") };
        frame::pause_notice(ui.painter(), placement.view, &title, &tr!(text, "paused-note"));
    }

    fn clock(&self) -> Reading {
        let Controller { session, text, .. } = self.controller;
        let Some(ClockFace { time, shows_hundredths }) = session.view().clock else {
            return Reading { shown: "–".to_owned(), name: tr!(text, "no-clock") };
        };
        let shown = if shows_hundredths {
            text.decimal(time.hundredths())
        } else {
            time.whole_seconds().to_string()
        };
        Reading { shown, name: tr!(text, "clock", time = time.whole_seconds()) }
    }

    fn mines_left(&self) -> Reading {
        let Controller { session, text, .. } = self.controller;
        let count = session.board().mines_left();
        Reading { shown: count.to_string(), name: tr!(text, "mines-left", count = count) }
    }

    /// The result shows here whenever no dialog is telling it.
    fn message_line(&self, ui: &Ui, input: &InputRouter, offers_new_game: bool) {
        let Controller { session, text, appearance, .. } = self.controller;
        let (theme, geometry) = (&appearance.look().theme, self.geometry);
        let message = wording::message_line(text, session);
        if !message.is_empty() {
            let label =
                speech::label(ui, Id::unique("message line"), geometry.message_line, &message);
            // Playback counts its moves faster than they could be spoken.
            if !session.view().review().is_some_and(ReviewedGame::is_playing) {
                speech::make_live(&label);
            }
        }
        if self.controller.shows_result_line() {
            let figures = wording::result_line(text, session);
            speech::live_label(
                ui,
                Id::unique("result line"),
                geometry.message_line,
                &figures.join(", "),
            );
            let has_place = session.current().ended().is_some_and(|it| it.tally.place.is_some());
            let strong = if has_place { 2 } else { 1 };
            let (headline, rest) = match session.notices().notice() {
                Some(_) => (message, &[][..]),
                None => (figures[..strong].join(" · "), &figures[strong..]),
            };
            let button = (tr!(text, "new-game"), input.is_on_message_line());
            frame::result_line(ui.painter(), theme, geometry, (&headline, rest), button);
            return;
        }
        let offers_switch =
            input.is_on_switch() && session.view().is_playable() && !session.view().is_flagging();
        let line = if offers_switch && !self.is_behind_dialog() {
            tr!(text, "switch-tip")
        } else if offers_new_game {
            tr!(text, "new-game")
        } else {
            message
        };
        frame::message_line(ui.painter(), theme, geometry, &line);
    }
}
