//! Sends each raw event, in order, to whoever has the input.
//!
//! `Response::clicked` sees one click a frame, at the pointer's last place, so it cannot drive the
//! board. Raw events know nothing of layers, so the gating is done here.

use std::collections::HashMap;

use eframe::egui::accesskit::{Action, ActionRequest, NodeId};
use eframe::egui::{
    Context, Event, Key, LayerId, Modifiers, Order, PointerButton, PointerState, Pos2,
};

use super::aim::Aim;
use super::cursor::Cursor;
use super::keyboard::{self, BoardKeys, ViewRequests};
use super::stray_clicks::{self, StrayClicks};
use super::touch::Touch;
use crate::board::Cell;
use crate::platform::stamp;
use crate::play::{Button, Modifier};
use crate::session::{BoardInput, Command, Session};
use crate::toolkit::double_click::DoubleClickGuard;
use crate::toolkit::menu::Handled;
use crate::toolkit::shortcut::KeyPress;
use crate::ui::command::UiCommand;
use crate::ui::controller::{Controller, InputOwner};
use crate::ui::dialogs::Dialog;
use crate::ui::view::camera;
use crate::ui::view::geometry::{Geometry, Placement};

/// How far beside the switch a press still reaches it, in points.
const SWITCH_REACH: f32 = 6.0;

/// What a node of the accessibility tree stands for.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    Cell(Cell),
    MarkAtCursor,
    Switch,
    NewGame,
}

/// What a press lands on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Landing {
    #[default]
    Board,
    /// The clock's icon, the result line or a paused board.
    Button,
    /// A menu, a dialog or a panel.
    Widgets(InputOwner, Option<LayerId>),
}

#[derive(Default)]
pub struct InputRouter {
    /// As it was last drawn, which is what the player aimed at.
    geometry: Option<Geometry>,
    aim: Option<Aim>,
    is_button_down: bool,
    pub targets: HashMap<NodeId, Target>,
    pub cursor: Cursor,
    pub touch: Touch,
    pointer: Option<Pos2>,
    /// Whether a button event now would be egui-winit's copy of a touch.
    follows_touch: bool,
    stray_clicks: StrayClicks,
    double_click: DoubleClickGuard,
    last_landing: Landing,
    requests: ViewRequests,
}

impl InputRouter {
    pub fn geometry(&self) -> Option<Geometry> {
        self.geometry
    }

    pub fn set_geometry(&mut self, geometry: Geometry, session: &Session) {
        self.check_aim(session);
        let before = self.geometry.replace(geometry);
        let Some((before, pointer)) = before.zip(self.pointer) else { return };
        self.aim = self.aim.filter(|aim| aim.board.size == geometry.board.size);
        self.aim = self.aim.or(Aim::across(&before, &geometry, pointer, session.now()));
    }

    fn check_aim(&mut self, session: &Session) {
        self.is_button_down = session.view().holds_button();
        let holds = |aim: &Aim| {
            self.pointer.is_some_and(|it| aim.holds(it, session.now(), self.is_button_down))
        };
        self.aim = self.aim.filter(holds);
    }

    /// The board that the mouse's events are meant for.
    fn aimed_board(&self) -> Option<Placement> {
        self.aim.map(|aim| aim.board).or(self.geometry.map(|geometry| geometry.board))
    }

    /// The cell under the pointer, whatever may be in front of it.
    pub fn hovered(&self) -> Option<Cell> {
        let board = if self.is_button_down { self.aimed_board()? } else { self.geometry?.board };
        board.cell_at(self.pointer?)
    }

    /// Whether the pointer is on the clock's icon, and no dialog lies over that.
    pub fn is_on_dial(&self, ctx: &Context) -> bool {
        let Some((geometry, pointer)) = self.geometry.zip(self.pointer) else { return false };
        let dialog = ctx.memory(|memory| memory.area_rect(memory.top_modal_layer()?.id));
        let is_covered = dialog.is_some_and(|dialog| dialog.contains(pointer));
        geometry.dial().contains(pointer) && !is_covered && self.aim.is_none()
    }

    pub fn is_on_switch(&self) -> bool {
        self.geometry.zip(self.pointer).is_some_and(|(it, pointer)| it.switch().contains(pointer))
    }

    /// All of the line stands for its button, so that the pointer need only go up.
    pub fn is_on_message_line(&self) -> bool {
        self.geometry
            .zip(self.pointer)
            .is_some_and(|(it, pointer)| it.message_line.contains(pointer))
    }

    /// Acts on the frame's events, and leaves to egui's widgets only those that are theirs.
    pub fn route(&mut self, ctx: &Context, controller: &mut Controller) -> ViewRequests {
        let mut events = ctx.input_mut(|input| std::mem::take(&mut input.events));
        if let Some(window) = ctx.input(|input| input.viewport().outer_rect) {
            self.double_click.set_window_corner(window.min);
        }
        events.retain(|event| {
            if let Some(arrival) = stamp::arrival(event) {
                controller.change_session(|session| session.input_arrived_at(arrival.into()));
                self.follows_touch = false;
                return false;
            }
            self.long_press(controller);
            self.watch(ctx, event, controller);
            self.check_aim(&controller.session);
            let is_used = self.is_second_click_astray(ctx, event, controller)
                || self.takes(ctx, event, controller);
            self.follows_touch &= matches!(event, Event::Touch { .. } | Event::PointerMoved(_));
            !is_used
        });
        ctx.input_mut(|input| input.events = events);
        self.follows_touch = false;
        std::mem::take(&mut self.requests)
    }

    /// Acts on a finger that has been down for long enough. Call it once a frame too.
    pub fn long_press(&mut self, controller: &mut Controller) {
        if controller.input_owner().is_widgets() {
            self.touch.cancel();
        }
        let session = &controller.session;
        if session.view().is_playable()
            && let Some(input) = self.touch.long_press(session.board(), session.now())
        {
            controller.input(input);
        }
    }

    /// Notes what matters whoever the event is for.
    fn watch(&mut self, ctx: &Context, event: &Event, controller: &mut Controller) {
        let now = controller.session.now();
        let ended_at = controller.session.current().ended().map(|ended| ended.at);
        match *event {
            Event::PointerMoved(pos) => {
                if self.pointer.is_some_and(|before| before != pos) {
                    self.cursor.hide();
                }
                self.pointer = Some(pos);
            }
            Event::PointerGone => self.pointer = None,
            Event::PointerButton { pos, pressed: true, .. } => {
                self.pointer = Some(pos);
                self.cursor.hide();
                let shows_result = matches!(controller.dialog, Some(Dialog::Result));
                let is_stray = self.stray_clicks.is_stray(now, ended_at.filter(|_| shows_result));
                if is_stray || controller.menu.is_open() {
                    hide_press_from_widgets(ctx);
                }
                self.requests.skip_animation |=
                    ended_at.is_some_and(|at| !stray_clicks::is_late(at, now));
            }
            Event::Touch { id, phase, pos, .. } => {
                self.follows_touch = true;
                if let Some(geometry) = &self.geometry
                    && let Some(tap) = self.touch.follow(id, phase, pos, &geometry.board, now)
                {
                    controller.input(tap);
                }
            }
            Event::Key { pressed: true, repeat: false, .. } => {
                self.requests.skip_animation |= ended_at.is_some();
            }
            // The release may never come.
            Event::WindowFocused(false) => {
                controller.cancel_gesture();
                self.touch.forget();
            }
            _ => {}
        }
    }

    /// Whether it is the second press of a double click on a button, which has meanwhile given way to
    /// the board or to another dialog.
    fn is_second_click_astray(
        &mut self,
        ctx: &Context,
        event: &Event,
        controller: &Controller,
    ) -> bool {
        let &Event::PointerButton { pos, pressed: true, .. } = event else { return false };
        let (now, landing) = (controller.session.now().into(), self.landing(ctx, pos, controller));
        let is_second = self.double_click.is_second(now, pos, self.follows_touch);
        if is_second && landing != self.last_landing {
            hide_press_from_widgets(ctx);
            return true;
        }
        self.last_landing = landing;
        if landing != Landing::Board {
            self.double_click.note_first(now, pos);
        }
        false
    }

    fn landing(&self, ctx: &Context, pos: Pos2, controller: &Controller) -> Landing {
        let owner = controller.input_owner();
        let is_on_result_line = controller.shows_result_line() && self.is_on_message_line();
        if owner.is_widgets() || self.is_on_panel(ctx, pos) {
            Landing::Widgets(owner, ctx.layer_id_at(pos))
        } else if self.is_on_dial(ctx)
            || is_on_result_line
            || controller.session.view().pause.is_some()
        {
            Landing::Button
        } else {
            Landing::Board
        }
    }

    /// A panel that has just taken the place of the cell that was aimed at does not count.
    fn is_on_panel(&self, ctx: &Context, pos: Pos2) -> bool {
        self.aim.is_none() && ctx.layer_id_at(pos).is_some_and(|it| it.order == Order::Middle)
    }

    /// The clock's icon is New game.
    fn dial_command(
        &self,
        ctx: &Context,
        event: &Event,
        controller: &Controller,
    ) -> Option<Command> {
        let Event::PointerButton { button: PointerButton::Primary, pressed: true, .. } = event
        else {
            return None;
        };
        let is_free = controller.dial_works() && !controller.session.view().holds_button();
        (is_free && self.is_on_dial(ctx)).then_some(Command::NewGame)
    }

    fn takes(&mut self, ctx: &Context, event: &Event, controller: &mut Controller) -> bool {
        let is_on_result = matches!(controller.dialog, Some(Dialog::Result));
        let why = keyboard::hint_key(event, &controller.session).filter(|_| is_on_result);
        let command = why.or(self.dial_command(ctx, event, controller));
        let shortcut = keyboard::shortcut(event).or(command.map(UiCommand::Run));
        if !controller.menu_is_enabled() {
            return shortcut.is_some_and(|command| controller.run_through_dialog(command));
        }
        // A button that went down on the board keeps the pointer until it comes up.
        let is_drag = controller.session.view().holds_button()
            && matches!(event, Event::PointerButton { .. });
        let by_menu = if is_drag { Handled::No } else { controller.menu.handle(event) };
        match (by_menu, shortcut) {
            (Handled::Chose(command), _) | (_, Some(command)) => {
                controller.menu.close();
                self.touch.cancel();
                controller.run_through_dialog(command);
            }
            (Handled::Yes, None) => controller.cancel_gesture(),
            (Handled::No, None) if controller.dialog.is_some() => {
                let Event::Paste(text) = event else { return false };
                controller.put_dialog_away();
                controller.change_session(|session| session.paste(text));
            }
            (Handled::No, None) => return self.takes_for_game(ctx, event, controller),
        }
        true
    }

    fn takes_for_game(
        &mut self,
        ctx: &Context,
        event: &Event,
        controller: &mut Controller,
    ) -> bool {
        if let Some(command) = keyboard::hint_key(event, &controller.session) {
            controller.run_command(command);
            return true;
        }
        if self.asks_for_next_game(event, controller) {
            controller.run_command(Command::NewGame);
            return true;
        }
        if let Some(press) = KeyPress::of(event) {
            return self.key(ctx, press, controller);
        }
        match (event, self.aimed_board()) {
            (&Event::PointerMoved(pos), Some(board)) => {
                controller.input(BoardInput::Move(board.point(pos)));
            }
            (&Event::PointerButton { pos, pressed: true, .. }, _) if self.is_on_panel(ctx, pos) => {
            }
            (&Event::PointerButton { pos, button, pressed, modifiers }, _) => {
                self.button(pos, button, pressed, modifiers, controller);
                // A panel may have come under the pointer.
                if pressed && self.aim.is_some() {
                    hide_press_from_widgets(ctx);
                }
            }
            (Event::Paste(text), _) => controller.change_session(|session| session.paste(text)),
            (Event::AccessKitActionRequest(request), _) => return self.action(request, controller),
            _ => {}
        }
        false
    }

    /// What was already on its way when the game ended does not.
    fn asks_for_next_game(&self, event: &Event, controller: &Controller) -> bool {
        let session = &controller.session;
        let is_in_time = session
            .current()
            .ended()
            .is_some_and(|it| !stray_clicks::is_late(it.at, session.now()));
        let asks = match *event {
            Event::PointerButton { button: PointerButton::Primary, pressed: true, .. } => {
                self.is_on_message_line()
            }
            Event::Key {
                key: Key::Space | Key::Enter,
                pressed: true,
                repeat: false,
                modifiers,
                ..
            } => modifiers.is_none(),
            _ => false,
        };
        asks && is_in_time && controller.shows_result_line()
    }

    fn key(&mut self, ctx: &Context, press: KeyPress, controller: &mut Controller) -> bool {
        if press.modifiers.command {
            self.requests.zoom = keyboard::zoom(press.key).or(self.requests.zoom);
        }
        if press.modifiers.command || press.modifiers.alt || press.modifiers.ctrl {
            return false;
        }
        match controller.input_owner() {
            InputOwner::Dialog | InputOwner::Menu => return false,
            InputOwner::Review | InputOwner::Board if press.key == Key::Escape => {
                escape(controller)
            }
            InputOwner::Review => {
                self.requests.show_cursor = true;
                return keyboard::review_key(ctx, press, controller);
            }
            InputOwner::Board => {
                let hovered = self.hovered();
                let Self { cursor, requests, .. } = self;
                BoardKeys { controller, cursor, hovered, requests }.press(press);
            }
        }
        true
    }

    fn button(
        &mut self,
        pos: Pos2,
        button: PointerButton,
        pressed: bool,
        keys: Modifiers,
        controller: &mut Controller,
    ) {
        let Some((geometry, placement)) = &self.geometry.zip(self.aimed_board()) else { return };
        let button = match button {
            PointerButton::Primary => Button::Left,
            PointerButton::Secondary => Button::Right,
            PointerButton::Middle => Button::Middle,
            PointerButton::Extra1 | PointerButton::Extra2 => return,
        };
        let point = placement.point(pos);
        if let Some(cell) = point.cell(placement.size) {
            self.cursor.set_cell(cell);
        }
        if !pressed {
            if !self.follows_touch {
                controller.input(BoardInput::Release(button, point));
            }
            return;
        }
        if camera::on_scroll_bar(placement, pos) {
            return;
        }
        if geometry.switch().expand(SWITCH_REACH).contains(pos)
            && self.aim.is_none()
            && button == Button::Left
            && !controller.session.view().holds_button()
        {
            controller.run_command(Command::ToggleFlagging);
        } else if self.follows_touch {
            self.touch.press(pos, placement, controller.session.now());
        } else {
            let modifier = match (keys.ctrl || keys.command, keys.shift) {
                (true, _) => Modifier::Ctrl,
                (false, true) => Modifier::Shift,
                (false, false) => Modifier::None,
            };
            controller.input(BoardInput::Press(button, point, modifier));
        }
    }

    /// A screen reader's action. Returns whether it was for the board.
    fn action(&mut self, request: &ActionRequest, controller: &mut Controller) -> bool {
        match (self.targets.get(&request.target_node).copied(), request.action) {
            (Some(Target::MarkAtCursor), Action::Click) => {
                let cell = self.cursor.cell(controller.session.board().size());
                controller.input(BoardInput::CycleMark(cell));
            }
            (Some(Target::Switch), Action::Click) => {
                controller.run_command(Command::ToggleFlagging)
            }
            (Some(Target::NewGame), Action::Click) => controller.run_command(Command::NewGame),
            (Some(Target::Cell(cell)), action) => {
                self.cursor.show_at(cell);
                self.requests.show_cursor = true;
                if action == Action::Click {
                    controller.input(BoardInput::Activate(cell));
                }
            }
            _ => return false,
        }
        true
    }
}

/// Closes the advice, or else whatever else stands between the player and the game.
fn escape(controller: &mut Controller) {
    if controller.session.view().advice().is_some() {
        controller.run_command(Command::CloseAdvice);
    } else {
        controller.run_command(Command::DismissNotices);
        controller.run_command(Command::BackToGame);
    }
}

/// egui has read the frame's events before we see them, so taking one away would not be enough.
fn hide_press_from_widgets(ctx: &Context) {
    ctx.input_mut(|input| input.pointer = PointerState::default());
}
