//! One frame of Gomoku's window.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use eframe::egui::accesskit::{Action, NodeId};
use eframe::egui::{
    Color32, Context, Event, Id, Key, PointerButton, Pos2, Rect, TouchPhase, Ui, UiBuilder,
    ViewportCommand, vec2,
};

use super::rules::{Game, Player, Point, Refusal, SIDE, Score, Status};
use super::save;
use super::saving::Saving;
use super::view::{self, Geometry};
use crate::platform::{Program, Tick};
use crate::storage::{self, Folders};
use crate::theme::{Theme, Themes};
use crate::toolkit::dialog::{DialogContext, DialogFrame, NARROW, links};
use crate::toolkit::double_click::DoubleClickGuard;
use crate::toolkit::grid::Grid;
use crate::toolkit::menu::{Entry, Handled, Menu, MenuBar};
use crate::toolkit::pacing::Pacer;
use crate::toolkit::shortcut::{KeyPress, Shortcut, Shortcuts};
use crate::toolkit::text::{Language, Messages, Text, messages, tr};
use crate::toolkit::widgets::{BUTTON_HEIGHT, Emphasis};
use crate::toolkit::window_size::WindowSize;
use crate::toolkit::{error_text, paint, speech, style, widgets};

const WARNING_TIME: Duration = Duration::from_secs(10);

static MESSAGES: Messages = messages!("gomoku");

const SHORTCUTS: Shortcuts<Command> = Shortcuts(&[
    (Shortcut::Mac(Key::N), Command::NewGame),
    (Shortcut::Mac(Key::W), Command::Exit),
    (Shortcut::Plain(Key::F2), Command::NewGame),
    (Shortcut::Command(Key::Z), Command::Undo),
]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Command {
    NewGame,
    Undo,
    ResetScore,
    Exit,
}

pub struct App {
    game: Game,
    saving: Saving,
    now: Duration,
    text: Text,
    theme: Arc<Theme>,
    window_size: WindowSize,
    menu: MenuBar<Command>,
    pacer: Pacer,
    asking: bool,
    /// Shown under the board until the next move.
    message: Option<String>,
    /// No move takes the message away before this, as it is a warning.
    message_stays_until: Duration,

    /// As it was last drawn, which is what the player aimed at.
    geometry: Geometry,
    pointer: Option<Pos2>,
    pressed: bool,
    double_click: DoubleClickGuard,
    cursor: Point,
    cursor_shows: bool,
    nodes: HashMap<NodeId, Point>,
}

impl App {
    pub fn new(
        ctx: &Context,
        folders: &Folders,
        language: Option<&'static Language>,
        screen: Rect,
    ) -> Self {
        style::install(ctx);
        let (settings, mut problems) = storage::load_settings(folders);
        let text = Text::new(
            language.unwrap_or_else(|| Language::chosen(settings.language.as_deref())),
            &MESSAGES,
        );
        let mut themes = Themes::built_in();
        themes.reload(folders);
        let (slot, game) = save::take(folders, &mut problems);
        Self {
            message: problems.last().map(|problem| error_text::problem(&text, problem)),
            message_stays_until: if problems.is_empty() { Duration::ZERO } else { WARNING_TIME },
            game,
            saving: Saving::new(ctx, folders, slot),
            now: Duration::ZERO,
            text,
            theme: themes.find(&settings.theme),
            window_size: WindowSize::new(view::window_on(screen), screen),
            menu: MenuBar::default(),
            pacer: Pacer::default(),
            asking: false,
            geometry: Geometry::new(view::WINDOW, 1.0),
            pointer: None,
            pressed: false,
            double_click: DoubleClickGuard::default(),
            cursor: Point::CENTRE,
            cursor_shows: false,
            nodes: HashMap::new(),
        }
    }

    /// Waits for the store, which is all that works for it.
    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        self.saving.store.wait_until_idle();
        false
    }

    fn check_font(&mut self, ctx: &Context) {
        let language = self.text.language();
        if !language.has_font(ctx) {
            self.text = Text::new(Language::english(), &MESSAGES);
            self.message.get_or_insert(error_text::no_font(&self.text, language.english_name));
            ctx.send_viewport_cmd(ViewportCommand::Title(self.title()));
        }
    }

    /// Returns whether the event is used up.
    fn takes(&mut self, event: &Event) -> bool {
        match *event {
            Event::PointerButton { pos, pressed: false, .. } if !self.is_in_front() => {
                self.double_click.note_first(self.now, pos)
            }
            Event::PointerMoved(pos) => {
                self.pointer = Some(pos);
                self.cursor_shows = false;
            }
            Event::PointerGone => self.pointer = None,
            // The first finger's own press comes after its touch, so this calls off only another's.
            Event::WindowFocused(false)
            | Event::Touch { phase: TouchPhase::Start | TouchPhase::Cancel, .. } => {
                self.pressed = false
            }
            _ => {}
        }
        if self.asking || self.saving.is_exiting() {
            return false;
        }
        match (self.menu.handle(event), event) {
            (Handled::Chose(command), _) => self.run(command),
            (Handled::Yes, _) => self.pressed = false,
            (_, &Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. }) => {
                let counts = pressed && !self.double_click.is_second(self.now, pos, false);
                let was_pressed = std::mem::replace(&mut self.pressed, counts);
                if let Some(point) = self.geometry.point_at(pos).filter(|_| was_pressed && !pressed)
                {
                    self.place(point);
                }
            }
            (_, Event::AccessKitActionRequest(request)) => {
                let Some(&point) = self.nodes.get(&request.target_node) else { return false };
                self.show_cursor_at(point);
                if request.action == Action::Click {
                    self.place(point);
                }
            }
            _ => {
                let Some(press) = KeyPress::of(event) else { return false };
                self.key(press);
            }
        }
        true
    }

    fn key(&mut self, press: KeyPress) {
        match SHORTCUTS.command(press) {
            Some(Command::NewGame) if press.repeat => return,
            Some(command) => return self.run(command),
            None => {}
        }
        let (x, y, last) =
            (i32::from(self.cursor.x()), i32::from(self.cursor.y()), i32::from(SIDE) - 1);
        let (x, y) = match press.key {
            Key::Space | Key::Enter if !press.repeat => {
                self.place(self.cursor);
                (x, y)
            }
            Key::ArrowLeft => (x - 1, y),
            Key::ArrowRight => (x + 1, y),
            Key::ArrowUp => (x, y - 1),
            Key::ArrowDown => (x, y + 1),
            Key::Home => (0, y),
            Key::End => (last, y),
            Key::PageUp => (x, 0),
            Key::PageDown => (x, last),
            _ => return,
        };
        self.show_cursor_at(Point::new(x, y).unwrap_or(self.cursor));
    }

    fn show_cursor_at(&mut self, point: Point) {
        self.cursor = point;
        self.cursor_shows = true;
    }

    fn place(&mut self, point: Point) {
        self.cursor = point;
        match self.game.place(point) {
            Ok(()) => self.changed(),
            Err(Refusal::Occupied) => self.message = Some(tr!(self.text, "gomoku-taken")),
            Err(Refusal::GameOver) => {}
        }
    }

    fn changed(&mut self) {
        self.message.take_if(|_| self.now >= self.message_stays_until);
        self.saving.save(&self.game);
    }

    fn run(&mut self, command: Command) {
        self.pressed = false;
        match command {
            Command::NewGame if self.game.in_progress() => self.asking = true,
            Command::NewGame => self.start_anew(),
            Command::Undo => {
                self.cursor = self.game.undo().unwrap_or(self.cursor);
                self.changed();
            }
            Command::ResetScore => {
                if self.game.is_over() || self.game.moves().is_empty() {
                    self.game = Game::default();
                }
                self.game.clear_earlier_score();
                self.changed();
            }
            Command::Exit => _ = self.saving.exit(),
        }
    }

    fn start_anew(&mut self) {
        self.game = self.game.next();
        self.cursor = Point::CENTRE;
        self.changed();
    }

    fn game_menu(&self) -> Menu<Command> {
        let text = &self.text;
        let entry = |id, command| Entry::new(tr!(text, id), SHORTCUTS.label(command), command);
        let undo = entry("gomoku-undo", Command::Undo).enabled(!self.game.moves().is_empty());
        let reset = entry("gomoku-reset-score", Command::ResetScore)
            .enabled(self.game.score() != Score::default());
        let sections = vec![
            vec![entry("new-game", Command::NewGame), undo, reset],
            vec![entry("exit", Command::Exit)],
        ];
        Menu { title: tr!(text, "menu-game"), key: Key::G, sections }
    }

    fn ask_to_leave_game(&mut self, ctx: &Context) {
        let text = &self.text;
        let question = tr!(text, "leave-question");
        let choices = [("leave-quit", true), ("leave-keep", false)]
            .map(|(id, quit)| (tr!(text, id), String::new(), quit));
        let frame = DialogFrame::new(text, "new-game", NARROW, false).asking(question);
        let answer = frame
            .show(&mut DialogContext { ctx, text, window_size: &mut self.window_size }, |ui| {
                links(ui, choices)
            });
        if let Some(quit) = answer {
            self.asking = false;
            if quit {
                self.start_anew();
            }
            ctx.request_repaint();
        }
    }

    fn is_in_front(&self) -> bool {
        !self.asking && !self.saving.is_exiting() && !self.menu.is_open()
    }

    fn draw(&self, ui: &Ui) {
        let (painter, geometry, status) = (ui.painter(), &self.geometry, self.game.status());
        let hovered = self.pointer.and_then(|pos| geometry.point_at(pos));
        let aimed_at = if self.cursor_shows { Some(self.cursor) } else { hovered };
        view::backdrop(painter, &self.theme, ui.ctx().content_rect());
        view::board(painter, geometry, &self.game, aimed_at.filter(|_| self.is_in_front()));
        if self.cursor_shows {
            paint::cursor(painter, geometry.square(self.cursor), self.theme.cursor);
        }

        let words = match status {
            Status::ToMove(Player::Red) => tr!(self.text, "gomoku-red-to-move"),
            Status::ToMove(Player::Blue) => tr!(self.text, "gomoku-blue-to-move"),
            Status::Won(Player::Red) => tr!(self.text, "gomoku-red-wins"),
            Status::Won(Player::Blue) => tr!(self.text, "gomoku-blue-wins"),
            Status::Draw => tr!(self.text, "gomoku-draw"),
        };
        view::status(painter, geometry, &self.theme, status, &words);
        speech::live_label(ui, Id::unique("status"), geometry.status, &words);
        let Score { red, blue } = self.game.score();
        view::score(painter, geometry, &self.theme, Player::Red, red);
        view::score(painter, geometry, &self.theme, Player::Blue, blue);
        let score = tr!(self.text, "gomoku-score", red = red, blue = blue);
        speech::label(ui, Id::unique("score"), geometry.score(Player::Red), &score);

        // Once the game is over, Rematch has the line under the board.
        let lift = if self.game.is_over() { geometry.message.height() } else { 0.0 };
        let rules = (!self.game.is_over()).then(|| tr!(self.text, "gomoku-rules"));
        if let Some(message) = self.message.clone().or(rules) {
            view::message(painter, geometry, &self.theme, &message, lift);
            speech::live_label(ui, Id::unique("message"), geometry.message, &message);
        }
    }

    fn offer_rematch(&mut self, ui: &mut Ui) {
        if !self.game.is_over() {
            return;
        }
        let place =
            Rect::from_center_size(self.geometry.message.center(), vec2(140.0, BUTTON_HEIGHT));
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(place));
        let label = tr!(self.text, "gomoku-rematch");
        if widgets::sized_button(ui, &label, Emphasis::Default, place.width()).clicked() {
            self.start_anew();
            ui.ctx().request_repaint();
        }
    }

    fn describe(&mut self, ui: &mut Ui) {
        if !speech::screen_reader_is_on(ui.ctx()) {
            return;
        }
        let grid = Grid {
            name: &tr!(self.text, "gomoku-board"),
            view: self.geometry.board,
            size: [SIDE; 2],
            visible: [0..SIDE, 0..SIDE],
            focus: self.is_in_front().then_some([self.cursor.x(), self.cursor.y()]),
        };
        let (text, game) = (&self.text, &self.game);
        let point = |[x, y]: [u8; 2]| Point::new(x.into(), y.into()).unwrap_or(Point::CENTRE);
        let name = |at: [u8; 2]| {
            let state = match game.stone(point(at)) {
                None => tr!(text, "gomoku-empty"),
                Some(Player::Red) => tr!(text, "gomoku-red"),
                Some(Player::Blue) => tr!(text, "gomoku-blue"),
            };
            let name = tr!(text, "cell-name", row = at[1] + 1, column = at[0] + 1, state = state);
            (self.geometry.square(point(at)), name)
        };
        grid.show(ui, name, |at, response| {
            let point = point(at);
            self.nodes.insert(response.id.accesskit_id(), point);
            if game.winning_lines().iter().any(|line| line.contains(&point)) {
                widgets::describe(response, &tr!(text, "gomoku-winning-line"));
            } else if game.moves().last() == Some(&point) {
                widgets::describe(response, &tr!(text, "gomoku-last-move"));
            }
        });
    }
}

impl Program for App {
    fn title(&self) -> String {
        tr!(self.text, "gomoku")
    }

    fn pace(&mut self, ctx: &Context, events: &mut Vec<Event>) {
        let may_ask = |event: &Event| {
            KeyPress::of(event).and_then(|press| SHORTCUTS.command(press)) == Some(Command::NewGame)
        };
        self.pacer.pace(ctx, events, !self.is_in_front(), may_ask);
    }

    fn tick(&mut self, ctx: &Context, tick: Tick) {
        self.now = tick.steady;
        if let Some(problem) = self.saving.poll() {
            self.message = Some(error_text::problem(&self.text, &problem));
            self.message_stays_until = self.now + WARNING_TIME;
        }
        let is_closed = ctx.input(|input| input.viewport().close_requested());
        if (is_closed || tick.must_end) && !self.saving.exit() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.asking = false;
            self.menu.close();
        }
    }

    fn frame(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        self.window_size.begin_frame(ctx);
        self.theme.menus.apply(ctx);
        if ctx.cumulative_pass_nr() == 0 {
            self.check_font(ctx);
        }
        let mut events = ctx.input_mut(|input| std::mem::take(&mut input.events));
        events.retain(|event| !self.takes(event));
        ctx.input_mut(|input| input.events = events);

        self.geometry = Geometry::new(self.window_size.base(), ctx.pixels_per_point());
        self.draw(ui);
        self.describe(ui);
        self.offer_rematch(ui);
        if self.asking {
            self.ask_to_leave_game(ctx);
        }
        self.saving.ask(&mut DialogContext {
            ctx,
            text: &self.text,
            window_size: &mut self.window_size,
        });
        let (menus, is_enabled) = ([self.game_menu()], !self.asking && !self.saving.is_exiting());
        self.menu.show(ui, &mut self.window_size, &menus, is_enabled);
        speech::end_frame(ctx, &self.title());
        self.window_size.end_frame(ctx);
    }

    fn background(&self) -> Color32 {
        Color32::BLACK
    }

    fn finish(&mut self) {
        self.saving.finish(&self.text);
    }
}
