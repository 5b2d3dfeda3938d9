//! Dialogs, pages and panels: a body with buttons under it, in whichever form fits the window.
//!
//! A body's height is known only once it has been laid out. An unmeasured one counts as fitting, is
//! laid out in a pass that is discarded, and then either stays or tries the next place.

mod border;
mod buttons;
pub(super) mod place;

use eframe::egui::accesskit::Role;
use eframe::egui::emath::GuiRounding;
use eframe::egui::{
    Area, Context, Event, Frame, Id, Key, Margin, Modifiers, Order, Rect, Response, ScrollArea,
    Sense, Ui, UiBuilder, Vec2, pos2, vec2,
};

pub use place::{BESIDE, GameArea};

use super::menu::BAR_HEIGHT;
use super::speech;
use super::text::{Text, tr};
use super::widgets::{self, Emphasis};
use super::window_size::WindowSize;
use buttons::{Button, Buttons};
use place::{Form, Room};

/// A body width that fits in the smallest standard window.
pub const NARROW: f32 = 288.0;
/// A body this wide has room for things side by side.
pub const WIDE: f32 = 500.0;
/// A page or a panel stretches its body no further.
const WIDEST: f32 = 900.0;
const PADDING: f32 = 14.0;
const SCROLL_BAR: f32 = 10.0;

/// What a dialog needs from the window that it is in.
pub struct DialogContext<'a> {
    pub ctx: &'a Context,
    pub text: &'a Text,
    pub window_size: &'a mut WindowSize,
    pub game: GameArea,
}

/// A dialog or a panel whose controls answer with an `R`.
pub struct DialogFrame<R> {
    id: Id,
    title: String,
    body_width: f32,
    /// `None` for a panel, which takes no keys and leaves the game usable.
    cancel: Option<R>,
    buttons: Buttons<R>,
    keep_in_view: Option<Rect>,
    question: Option<String>,
    description: String,
    is_enabled: bool,
}

/// What is learnt in one frame for the next.
#[derive(Clone, Default)]
struct Memory {
    /// The body's greatest height so far in each form and width, so that the window does not jump.
    heights: Vec<(Form, f32, f32)>,
    dragged_by: Vec2,
    last_pass: u64,
}

impl Memory {
    fn height(&self, form: Form, width: f32) -> f32 {
        let found = self.heights.iter().rfind(|it| it.0 == form && (it.1 - width).abs() < 1.0);
        found.map_or(0.0, |&(.., height)| height)
    }
}

impl<R: Clone> DialogFrame<R> {
    /// A modal dialog. `title` is a message id. Esc and the close button answer `cancel`.
    pub fn new(text: &Text, title: &'static str, body_width: f32, cancel: R) -> Self {
        Self { body_width, cancel: Some(cancel), ..Self::panel(text, title) }
    }

    /// A panel beside the game. `name` is a message id, for screen readers.
    pub fn panel(text: &Text, name: &'static str) -> Self {
        Self {
            id: Id::unique(("dialog", name)),
            title: tr!(text, name),
            body_width: NARROW,
            cancel: None,
            buttons: Buttons(Vec::new()),
            keep_in_view: None,
            question: None,
            description: String::new(),
            is_enabled: true,
        }
    }

    /// Adds a button to the right of the others. With no reply it is greyed out.
    pub fn button(mut self, label: String, reply: impl Into<Option<R>>) -> Self {
        self.buttons.0.push(Button { label, emphasis: Emphasis::Plain, reply: reply.into() });
        self
    }

    pub fn default_button(mut self, label: String, reply: R) -> Self {
        self.buttons.0.push(Button { label, emphasis: Emphasis::Default, reply: Some(reply) });
        self
    }

    /// A dialog that cannot float clear of `area` becomes a panel instead of a page.
    pub fn keep_in_view(self, area: Rect) -> Self {
        Self { keep_in_view: Some(area), ..self }
    }

    /// Heads the body with `question`, which on a page stands for the title too.
    pub fn asking(self, question: String) -> Self {
        Self { description: question.clone(), question: Some(question), ..self }
    }

    /// What a screen reader says after the title, when the dialog opens.
    pub fn described(self, description: &str) -> Self {
        Self { description: description.to_owned(), ..self }
    }

    /// One that is not enabled stays in view behind another.
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn show(
        self,
        context: &mut DialogContext<'_>,
        body: impl FnOnce(&mut Ui) -> Option<R>,
    ) -> Option<R> {
        let ctx = context.ctx;
        let pass = ctx.cumulative_pass_nr();
        let kept = ctx.data(|data| data.get_temp::<Memory>(self.id));
        let mut memory = kept.filter(|memory| memory.last_pass + 1 >= pass).unwrap_or_default();
        let is_modal = self.cancel.is_some() && self.is_enabled;
        let by_key = is_modal.then(|| self.reply_by_key(ctx)).flatten();
        let (form, rect) = self.place(context, &mut memory);

        let area = Area::new(self.id)
            .role(if self.cancel.is_some() { Role::Dialog } else { Role::Group })
            .accessible_name(&self.title)
            .order(if is_modal { Order::Foreground } else { Order::Middle })
            .sense(Sense::hover())
            .fixed_pos(rect.min)
            .constrain(false)
            .fade_in(false);
        if is_modal {
            ctx.memory_mut(|memory| memory.set_modal_layer(area.layer()));
        }
        let shown = area.show(ctx, |ui| {
            ctx.accesskit_node_builder(ui.unique_id(), |node| {
                if is_modal {
                    node.set_modal();
                }
                node.set_description(&*self.description);
                speech::set_bounds(node, rect);
            });
            self.contents(ui, context.text, form, rect, &mut memory, body)
        });
        ctx.data_mut(|data| data.insert_temp(self.id, Memory { last_pass: pass, ..memory }));
        shown.inner.or(by_key)
    }

    fn reply_by_key(&self, ctx: &Context) -> Option<R> {
        // The key that ended a game may still be down, and must not also press Play again.
        ctx.input_mut(|input| {
            input.events.retain(|event| {
                !matches!(event, Event::Key { key: Key::Enter | Key::Space, repeat: true, .. })
            });
        });
        let pressed = |key| ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        if pressed(Key::Escape) {
            return self.cancel.clone();
        }
        let reply = self.buttons.default_reply();
        reply.filter(|_| !widgets::focus_takes_enter(ctx) && pressed(Key::Enter))
    }

    /// Chooses the form and the place, and asks the window for the room.
    fn place(&self, context: &mut DialogContext<'_>, memory: &mut Memory) -> (Form, Rect) {
        let DialogContext { ctx, window_size, game, .. } = context;
        let room = Room {
            game: *game,
            base: window_size.base(),
            page: window_size.page(),
            least_page: window_size.least_page(),
            limits: [window_size.limit_in_place(), window_size.limit()],
        };
        let height = |form: Form, width: f32| {
            memory.height(form, width) + self.footer_height(ctx, form, width)
        };
        let inside = self.body_width.max(self.buttons.width(ctx)) + 2.0 * PADDING;
        let size = vec2(inside, height(Form::Floating, inside))
            + vec2(2.0 * border::WIDTH, border::TITLE_HEIGHT + border::WIDTH);
        let floating = room.floating(size, self.keep_in_view).filter(|_| self.cancel.is_some());
        let (form, rect) = if let Some(rect) = floating {
            let furthest = (ctx.content_rect().max - size).max(rect.min);
            let dragged = (rect.min + memory.dragged_by).clamp(pos2(0.0, BAR_HEIGHT), furthest);
            memory.dragged_by = dragged - rect.min;
            (Form::Floating, rect.translate(memory.dragged_by))
        } else if self.cancel.is_none() || self.keep_in_view.is_some() {
            let rect = room.panel(self.keep_in_view, |width| height(Form::Panel, width));
            window_size.need(rect.max.to_vec2());
            (Form::Panel, rect)
        } else {
            let rect = room.page(self.body_width + 2.0 * PADDING, |it| height(Form::Page, it));
            window_size.need_page(rect.max.to_vec2());
            (Form::Page, rect)
        };
        (form, rect.translate(rect.min.round_to_pixels(ctx.pixels_per_point()) - rect.min))
    }

    fn footer_height(&self, ctx: &Context, form: Form, width: f32) -> f32 {
        let margins = match form {
            _ if self.buttons.0.is_empty() => 0.0,
            Form::Floating | Form::Page => 20.0,
            Form::Panel => 7.0,
        };
        self.buttons.height(ctx, width.min(WIDEST) - 2.0 * PADDING) + margins
    }

    fn contents(
        &self,
        ui: &mut Ui,
        text: &Text,
        form: Form,
        rect: Rect,
        memory: &mut Memory,
        body: impl FnOnce(&mut Ui) -> Option<R>,
    ) -> Option<R> {
        ui.set_min_size(rect.size());
        let inside = match form {
            Form::Floating => {
                rect.shrink(border::WIDTH).with_min_y(rect.top() + border::TITLE_HEIGHT)
            }
            Form::Page | Form::Panel => rect,
        };
        let footer_top = inside.bottom() - self.footer_height(ui.ctx(), form, inside.width());
        match form {
            Form::Floating => border::floating(ui.painter(), rect, inside, &self.title),
            Form::Page => border::page(ui.painter()),
            Form::Panel => border::panel(ui.painter(), rect),
        }
        let has_band = form != Form::Panel && !self.buttons.0.is_empty();
        if has_band {
            border::footer(ui.painter(), inside.with_min_y(footer_top));
        }
        if !self.is_enabled {
            ui.disable();
        }

        let column = inside.shrink2(vec2((inside.width() - WIDEST).max(0.0) / 2.0, 0.0));
        let known = memory.height(form, inside.width());
        let (by_body, height) = self.body(ui, form, column.with_max_y(footer_top), known, body);
        if height > known {
            memory.heights.push((form, inside.width(), height));
            ui.ctx().request_discard("a dialog was measured");
            ui.ctx().request_repaint();
        }
        let row = column.shrink2(vec2(PADDING, 0.0));
        let by_button =
            self.buttons.show(ui, row.with_min_y(footer_top + if has_band { 10.0 } else { 0.0 }));

        let mut closed = false;
        if form == Form::Floating {
            let title_bar = rect.with_max_y(inside.top());
            memory.dragged_by +=
                ui.interact(title_bar, self.id.with("title"), Sense::DRAG).drag_delta();
            closed = border::close_button(ui, self.id, rect, &tr!(text, "close-dialog")).clicked();
        }
        by_body.or(by_button).or(self.cancel.clone().filter(|_| closed))
    }

    /// Returns the body's reply and its height. It scrolls only where the window could not grow.
    fn body(
        &self,
        ui: &mut Ui,
        form: Form,
        rect: Rect,
        known_height: f32,
        body: impl FnOnce(&mut Ui) -> Option<R>,
    ) -> (Option<R>, f32) {
        let scrolls_down = known_height > rect.height() + 1.0;
        let free = rect.width() - 2.0 * PADDING - if scrolls_down { SCROLL_BAR } else { 0.0 };
        // Text wraps, but columns can be squeezed only so far.
        let width = if form == Form::Panel { free } else { free.max(self.body_width * 0.75) };
        let heading = match form {
            Form::Page | Form::Panel if self.cancel.is_some() => Some(&self.title),
            _ => None,
        };
        let margin = Margin::symmetric(PADDING as i8, if form == Form::Panel { 5 } else { 12 });
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
        let area = ScrollArea::new([width > free + 1.0, scrolls_down]).auto_shrink(false);
        let scrolled = area.show(ui, |ui| {
            Frame::NONE.inner_margin(margin).show(ui, |ui| {
                ui.set_width(width);
                // Only a wide panel is short of height.
                ui.add_space(if form == Form::Panel && width < WIDE { 4.0 } else { 0.0 });
                if let Some(heading) = self.question.as_ref().or(heading) {
                    widgets::heading(ui, heading);
                }
                // The same ids in every form, so that the focus outlasts a change of form.
                ui.scope_builder(UiBuilder::new().scope_id(self.id.with("body")), body).inner
            })
        });
        (scrolled.inner.inner, (scrolled.inner.response.rect.height() - 0.01).ceil())
    }
}

/// Gives a control the focus unless a menu or something in its dialog has it.
pub fn focus_first(response: &Response) {
    let focused = response.ctx.memory(|memory| memory.focused());
    let layer = focused.and_then(|id| response.ctx.read_response(id)).map(|it| it.layer_id);
    let is_taken = layer.is_some_and(|it| it == response.layer_id || it.order == Order::Tooltip);
    let tabbing = response.ctx.input(|input| input.key_pressed(Key::Tab));
    if !is_taken && response.enabled() && !tabbing {
        response.request_focus();
    }
}

/// Shows command links, each a label, a note and its reply. The first has the focus.
pub fn links<R>(ui: &mut Ui, choices: impl IntoIterator<Item = (String, String, R)>) -> Option<R> {
    let mut chosen = None;
    for (index, (label, note, reply)) in choices.into_iter().enumerate() {
        let response = widgets::command_link(ui, &label, &note);
        if index == 0 {
            focus_first(&response);
        }
        chosen = chosen.or(response.clicked().then_some(reply));
    }
    chosen
}
