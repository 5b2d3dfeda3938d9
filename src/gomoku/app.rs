//! One frame of Gomoku's window.

use std::collections::HashMap;
use std::sync::Arc;

use eframe::egui::accesskit::{Action, NodeId};
use eframe::egui::{
    Color32, Context, Event, Id, Key, Modifiers, PointerButton, Pos2, Rect, Ui, ViewportCommand,
};

use super::keeper::Keeper;
use super::rules::{Game, Player, Point, Refusal, SIDE, Status};
use super::view::{self, Geometry};
use crate::play::Millis;
use crate::storage::{self, Folders};
use crate::ui::kit::dialog::{DialogFrame, NARROW, Stage, links};
use crate::ui::kit::grid::Grid;
use crate::ui::kit::menu::{Entry, Handled, Menu, MenuBar, command_key};
use crate::ui::kit::native::Program;
use crate::ui::kit::pacing::{Pacer, SecondHalf};
use crate::ui::kit::room::Room;
use crate::ui::kit::text::{Language, Text, tr};
use crate::ui::kit::{paint, speech, trouble, widgets};
use crate::ui::theme::{Theme, Themes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Command {
    NewGame,
    Undo,
    Exit,
}

pub struct App {
    game: Game,
    keeper: Keeper,
    text: Text,
    theme: Arc<Theme>,
    room: Room,
    menu: MenuBar<Command>,
    pacer: Pacer,
    asking: bool,
    /// Shown under the board until the next move.
    message: Option<String>,

    /// As it was last drawn, which is what the player aimed at.
    geometry: Geometry,
    pointer: Option<Pos2>,
    pressed: bool,
    second_half: SecondHalf,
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
        let (settings, problems) = storage::load_settings(folders);
        let text =
            Text::new(language.unwrap_or_else(|| Language::chosen(settings.language.as_deref())));
        let mut themes = Themes::built_in();
        themes.reload(folders);
        let waker = ctx.clone();
        let (keeper, game) = Keeper::open(folders, move || waker.request_repaint());
        Self {
            game,
            keeper,
            message: problems.first().map(|problem| trouble::problem(&text, problem)),
            text,
            theme: themes.find(&settings.theme),
            room: Room::new(view::WINDOW, screen),
            menu: MenuBar::default(),
            pacer: Pacer::default(),
            asking: false,
            geometry: Geometry::new(view::WINDOW, 1.0),
            pointer: None,
            pressed: false,
            second_half: SecondHalf::default(),
            cursor: Point::CENTRE,
            cursor_shows: false,
            nodes: HashMap::new(),
        }
    }

    fn check_font(&mut self, ctx: &Context) {
        let language = self.text.language();
        if !language.has_font(ctx) {
            self.text = Text::new(Language::english());
            self.message = Some(trouble::no_font(&self.text, language));
            ctx.send_viewport_cmd(ViewportCommand::Title(self.title()));
        }
    }

    /// Returns whether the event is used up.
    fn takes(&mut self, ctx: &Context, event: &Event) -> bool {
        let now = Millis((ctx.input(|input| input.time) * 1000.0) as u64);
        match *event {
            Event::PointerButton { pos, pressed: false, .. } if !self.is_in_front() => {
                self.second_half.expect(now, pos)
            }
            Event::PointerMoved(place) => (self.pointer, self.cursor_shows) = (Some(place), false),
            Event::PointerGone => self.pointer = None,
            Event::WindowFocused(false) => self.pressed = false,
            _ => {}
        }
        if self.asking {
            return false;
        }
        match (self.menu.handle(event), event) {
            (Handled::Chose(command), _) => self.run(ctx, command),
            (Handled::Yes, _) => self.pressed = false,
            (_, &Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. }) => {
                let counts = pressed && !self.second_half.is(now, pos);
                let was_pressed = std::mem::replace(&mut self.pressed, counts);
                self.geometry
                    .point_at(pos)
                    .filter(|_| was_pressed && !pressed)
                    .inspect(|&it| self.place(it));
            }
            (_, &Event::Key { key, pressed: true, modifiers, repeat, .. }) => {
                self.key(ctx, key, modifiers, repeat)
            }
            (_, Event::AccessKitActionRequest(request)) => {
                let Some(&point) = self.nodes.get(&request.target_node) else { return false };
                (self.cursor, self.cursor_shows) = (point, true);
                if request.action == Action::Click {
                    self.place(point);
                }
            }
            _ => return false,
        }
        true
    }

    fn key(&mut self, ctx: &Context, key: Key, modifiers: Modifiers, repeat: bool) {
        let (x, y, last) =
            (i32::from(self.cursor.x()), i32::from(self.cursor.y()), i32::from(SIDE) - 1);
        let (x, y) = match key {
            Key::F2 if !repeat => return self.run(ctx, Command::NewGame),
            Key::Z if modifiers.command => return self.run(ctx, Command::Undo),
            Key::Space | Key::Enter if !repeat => {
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
        (self.cursor, self.cursor_shows) = (Point::new(x, y).unwrap_or(self.cursor), true);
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
        self.message = None;
        self.keeper.keep(&self.game);
    }

    fn run(&mut self, ctx: &Context, command: Command) {
        self.pressed = false;
        match command {
            Command::NewGame if self.game.in_progress() => self.asking = true,
            Command::NewGame => self.start_anew(),
            Command::Undo => {
                self.cursor = self.game.undo().unwrap_or(self.cursor);
                self.changed();
            }
            Command::Exit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    fn start_anew(&mut self) {
        (self.game, self.cursor) = (Game::default(), Point::CENTRE);
        self.changed();
    }

    fn game_menu(&self) -> Menu<Command> {
        let text = &self.text;
        let undo = Entry::new(tr!(text, "gomoku-undo"), command_key("Z"), Command::Undo);
        let sections = vec![
            vec![
                Entry::new(tr!(text, "new-game"), "F2", Command::NewGame),
                undo.enabled(!self.game.moves().is_empty()),
            ],
            vec![Entry::new(tr!(text, "exit"), "", Command::Exit)],
        ];
        Menu { title: tr!(text, "menu-game"), key: Key::G, sections }
    }

    fn ask(&mut self, ctx: &Context) {
        let text = &self.text;
        let question = tr!(text, "leave-question");
        let choices = [("leave-quit", true), ("leave-keep", false)]
            .map(|(id, quit)| (tr!(text, id), String::new(), quit));
        let frame = DialogFrame::new(text, "new-game", NARROW, false).described(&question);
        let answer = frame.show(&mut Stage { ctx, text, room: &mut self.room }, |ui| {
            widgets::heading(ui, &question);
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
        !self.asking && !self.menu.is_open()
    }

    fn draw(&self, ui: &Ui) {
        let (painter, geometry, status) = (ui.painter(), &self.geometry, self.game.status());
        let hovered = self.pointer.and_then(|place| geometry.point_at(place));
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
        let is_over = !matches!(status, Status::ToMove(_));
        if let Some(message) =
            self.message.clone().or_else(|| is_over.then(|| tr!(self.text, "gomoku-again")))
        {
            view::message(painter, geometry, &self.theme, &message);
            speech::live_label(ui, Id::unique("message"), geometry.message, &message);
        }
    }

    fn describe(&mut self, ui: &mut Ui) {
        if !speech::reader_is_on(ui.ctx()) {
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
        let name = |place: [u8; 2]| {
            let state = match game.stone(point(place)) {
                None => tr!(text, "gomoku-empty"),
                Some(Player::Red) => tr!(text, "gomoku-red"),
                Some(Player::Blue) => tr!(text, "gomoku-blue"),
            };
            let name =
                tr!(text, "cell-name", row = place[1] + 1, column = place[0] + 1, state = state);
            (self.geometry.square(point(place)), name)
        };
        grid.show(ui, name, |place, response| {
            let point = point(place);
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
        self.pacer.pace(ctx, events, self.asking || self.menu.is_open());
    }

    fn frame(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        self.room.begin_frame(ctx);
        if ctx.cumulative_pass_nr() == 0 {
            self.check_font(ctx);
        }
        let mut events = ctx.input_mut(|input| std::mem::take(&mut input.events));
        events.retain(|event| !self.takes(ctx, event));
        ctx.input_mut(|input| input.events = events);
        if let Some(problem) = self.keeper.problem() {
            self.message = Some(trouble::problem(&self.text, &problem));
        }

        self.geometry = Geometry::new(self.room.home(), ctx.pixels_per_point());
        self.draw(ui);
        self.describe(ui);
        let menus = [self.game_menu()];
        self.menu.show(ui, &mut self.room, &menus);
        if self.asking {
            self.ask(ctx);
        }
        speech::end_frame(ctx, &self.title());
        self.room.end_frame(ctx);
    }

    fn ground(&self) -> Color32 {
        Color32::BLACK
    }
}
