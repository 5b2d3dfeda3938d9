//! Dialogs, pages and panels: a body with buttons under it.
//!
//! A dialog's height is known only once its body has been laid out, in a pass that is discarded.

mod border;
mod buttons;
mod place;

use eframe::egui::accesskit::Role;
use eframe::egui::emath::GuiRounding;
use eframe::egui::style::ScrollAnimation;
use eframe::egui::{
    Area, Context, Event, Frame, Id, Key, Margin, Modifiers, Order, Rangef, Rect, Response,
    ScrollArea, Sense, Ui, UiBuilder, Vec2, pos2, vec2,
};

use super::menu::BAR_HEIGHT;
use super::speech;
use super::text::{Text, tr};
use super::widgets::{self, Emphasis};
use super::window_size::WindowSize;
use buttons::{Button, Buttons};
use place::Anchor;

/// The width of a question's body.
pub const NARROW: f32 = 300.0;
/// The widest body that fits the window that Beginner opens in.
pub const FULL: f32 = 348.0;
/// A body this wide has room for things side by side.
pub const WIDE: f32 = 472.0;
/// A page or a panel stretches its body no further.
const WIDEST: f32 = 900.0;
const PADDING: f32 = 14.0;
const SCROLL_BAR: f32 = 10.0;

/// What a dialog needs from the window that it is in.
pub struct DialogContext<'a> {
    pub ctx: &'a Context,
    pub text: &'a Text,
    pub window_size: &'a mut WindowSize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    /// Over the board, with a body of one of these widths.
    Floating(Rangef, Anchor),
    /// It fills a window of at least this size, if the screen allows.
    Page(Vec2),
    /// Under the board.
    Panel,
}

/// A dialog, a page or a panel whose controls answer with an `R`.
pub struct DialogFrame<R> {
    id: Id,
    title: String,
    form: Form,
    /// `None` for a panel, which takes no keys and leaves the game usable.
    cancel: Option<R>,
    buttons: Buttons<R>,
    question: Option<String>,
    description: String,
    is_enabled: bool,
}

/// What is learnt in one frame for the next.
#[derive(Clone, Default)]
struct Memory {
    /// The body's height. A dialog keeps its greatest so far, so that its buttons stay put.
    height: f32,
    /// The frame's width when that was measured.
    width: f32,
    dragged_by: Vec2,
    last_pass: u64,
}

impl<R: Clone> DialogFrame<R> {
    /// A modal dialog. `title` is a message id. Esc and the close button answer `cancel`.
    pub fn new(text: &Text, title: &'static str, body_width: f32, cancel: R) -> Self {
        let form = Form::Floating(Rangef::point(body_width), Anchor::Middle);
        Self { form, cancel: Some(cancel), ..Self::panel(text, title) }
    }

    /// A modal dialog whose body is wider than [`NARROW`] as far as the window has room.
    pub fn stretching(text: &Text, title: &'static str, widest_body: f32, cancel: R) -> Self {
        let form = Form::Floating(Rangef::new(NARROW, widest_body), Anchor::Middle);
        Self { form, cancel: Some(cancel), ..Self::panel(text, title) }
    }

    /// A modal page, which needs a window of `size`.
    pub fn page(text: &Text, title: &'static str, size: Vec2, cancel: R) -> Self {
        Self { form: Form::Page(size), cancel: Some(cancel), ..Self::panel(text, title) }
    }

    /// A panel under the game. `name` is a message id, for screen readers.
    pub fn panel(text: &Text, name: &'static str) -> Self {
        Self {
            id: Id::unique(("dialog", name)),
            title: tr!(text, name),
            form: Form::Panel,
            cancel: None,
            buttons: Buttons::default(),
            question: None,
            description: String::new(),
            is_enabled: true,
        }
    }

    /// Adds a button to the right of the others. With no reply it is greyed out.
    pub fn button(mut self, label: String, reply: impl Into<Option<R>>) -> Self {
        self.buttons.buttons.push(Button { label, emphasis: Emphasis::Plain, reply: reply.into() });
        self
    }

    pub fn default_button(mut self, label: String, reply: R) -> Self {
        self.buttons.buttons.push(Button {
            label,
            emphasis: Emphasis::Default,
            reply: Some(reply),
        });
        self
    }

    /// Adds a link, which goes left of the buttons if there is room, and otherwise above them.
    pub fn link(mut self, label: String, reply: R) -> Self {
        self.buttons.links.push((label, reply));
        self
    }

    /// Puts a dialog's buttons in one place in the window, whatever its body holds.
    pub fn anchored_by_buttons(mut self) -> Self {
        if let Form::Floating(_, anchor) = &mut self.form {
            *anchor = Anchor::Buttons;
        }
        self
    }

    /// Heads the body with `question`.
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
        let rect = self.place(context, &mut memory);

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
            self.contents(ui, context.text, rect, &mut memory, body)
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

    /// Chooses the place, and asks the window for the room.
    fn place(&self, context: &mut DialogContext<'_>, memory: &mut Memory) -> Rect {
        let DialogContext { ctx, window_size, .. } = context;
        let rect = match self.form {
            Form::Floating(body, anchor) => {
                let sides = 2.0 * (PADDING + border::WIDTH);
                let least = body.min.max(self.buttons.width(ctx).min(FULL));
                let widths = Rangef::new(least + sides, body.max.max(least) + sides);
                let width = place::width(window_size, widths);
                let footer = self.footer_height(ctx, width - 2.0 * border::WIDTH);
                let height = border::TITLE_HEIGHT + memory.height + footer + border::WIDTH;
                let rect = place::floating(window_size, vec2(width, height), anchor);
                let furthest = (ctx.content_rect().max - rect.size()).max(rect.min);
                let dragged = (rect.min + memory.dragged_by).clamp(pos2(0.0, BAR_HEIGHT), furthest);
                memory.dragged_by = dragged - rect.min;
                rect.translate(memory.dragged_by)
            }
            Form::Page(size) => {
                Rect::from_min_max(pos2(0.0, BAR_HEIGHT), window_size.need(size).to_pos2())
            }
            Form::Panel => window_size.panel(),
        };
        rect.translate(rect.min.round_to_pixels(ctx.pixels_per_point()) - rect.min)
    }

    fn footer_height(&self, ctx: &Context, width: f32) -> f32 {
        if self.buttons.buttons.is_empty() {
            return 0.0;
        }
        let margins = if self.form == Form::Panel { 7.0 } else { 20.0 };
        self.buttons.height(ctx, width.min(WIDEST) - 2.0 * PADDING) + margins
    }

    fn contents(
        &self,
        ui: &mut Ui,
        text: &Text,
        rect: Rect,
        memory: &mut Memory,
        body: impl FnOnce(&mut Ui) -> Option<R>,
    ) -> Option<R> {
        ui.set_min_size(rect.size());
        let inside = match self.form {
            Form::Floating(..) => border::floating(ui.painter(), rect, &self.title),
            Form::Page(_) | Form::Panel => border::sheet(ui.painter(), rect),
        };
        let footer_top = inside.bottom() - self.footer_height(ui.ctx(), inside.width());
        let has_band = self.form != Form::Panel && !self.buttons.buttons.is_empty();
        if has_band {
            border::footer(ui.painter(), inside.with_min_y(footer_top));
        }
        if !self.is_enabled {
            ui.disable();
        }

        let column = inside.shrink2(vec2((inside.width() - WIDEST).max(0.0) / 2.0, 0.0));
        let (by_body, height) = self.body(ui, column.with_max_y(footer_top), memory.height, body);
        self.note_height(ui.ctx(), memory, vec2(rect.width(), height));
        let row = column.shrink2(vec2(PADDING, 0.0));
        let by_button =
            self.buttons.show(ui, row.with_min_y(footer_top + if has_band { 10.0 } else { 0.0 }));

        let mut by_closing = None;
        if let Form::Floating(..) = self.form {
            let title_bar = rect.with_max_y(inside.top());
            memory.dragged_by +=
                ui.interact(title_bar, self.id.with("title"), Sense::DRAG).drag_delta();
            if border::close_button(ui, self.id, rect, &tr!(text, "close-dialog")).clicked() {
                by_closing.clone_from(&self.cancel);
            }
        }
        by_body.or(by_button).or(by_closing)
    }

    /// Has the frame laid out again if its body's height is news.
    fn note_height(&self, ctx: &Context, memory: &mut Memory, measured: Vec2) {
        let keeps_height = matches!(self.form, Form::Floating(..)) && memory.width == measured.x;
        let height = if keeps_height { measured.y.max(memory.height) } else { measured.y };
        if height != memory.height {
            ctx.request_discard("a dialog was measured");
            ctx.request_repaint();
        }
        memory.height = height;
        memory.width = measured.x;
    }

    /// Returns the body's reply and its height. It scrolls if `rect` is too small for it.
    fn body(
        &self,
        ui: &mut Ui,
        rect: Rect,
        known_height: f32,
        body: impl FnOnce(&mut Ui) -> Option<R>,
    ) -> (Option<R>, f32) {
        let scrolls_down = known_height > rect.height() + 1.0;
        let free = rect.width() - 2.0 * PADDING - if scrolls_down { SCROLL_BAR } else { 0.0 };
        // Text wraps, but columns can be squeezed only so far.
        let (width, margin, heading) = match self.form {
            Form::Floating(body, _) => (free.max(body.min * 0.75), 10, self.question.as_ref()),
            Form::Page(size) => (free.max(size.x * 0.72), 10, Some(&self.title)),
            Form::Panel => (free, 5, None),
        };
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
        let area = ScrollArea::new([width > free + 1.0, scrolls_down]).auto_shrink(false);
        let scrolled = area.show(ui, |ui| {
            let frame = Frame::NONE.inner_margin(Margin::symmetric(PADDING as i8, margin));
            let shown = frame.show(ui, |ui| {
                ui.set_width(width);
                if let Some(heading) = heading {
                    widgets::heading(ui, heading);
                }
                // The same ids with a scroll bar or without, so that the focus outlasts a resize.
                ui.scope_builder(UiBuilder::new().scope_id(self.id.with("body")), body).inner
            });
            if scrolls_down && self.cancel.is_some() && self.is_enabled {
                scroll_by_keys(ui, rect.height());
            }
            shown
        });
        (scrolled.inner.inner, (scrolled.inner.response.rect.height() - 0.01).ceil())
    }
}

/// Takes the keys that the body's own controls have left.
fn scroll_by_keys(ui: &Ui, height: f32) {
    let (line, page) = (40.0, height * 0.9);
    for (key, step) in
        [(Key::ArrowUp, line), (Key::ArrowDown, -line), (Key::PageUp, page), (Key::PageDown, -page)]
    {
        if ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)) {
            ui.scroll_with_delta_animation(vec2(0.0, step), ScrollAnimation::none());
        }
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
