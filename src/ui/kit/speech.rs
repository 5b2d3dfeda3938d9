//! What a screen reader is told without being asked.

use eframe::egui::accesskit::{self, Live, Node, Role};
use eframe::egui::{Context, Id, Rect, Response, Sense, Ui, WidgetInfo};

pub fn reader_is_on(ctx: &Context) -> bool {
    ctx.accesskit_node_builder(eframe::egui::accesskit_root_id(), |_| ()).is_some()
}

/// Puts text that was painted by hand into the accessibility tree.
pub fn label(ui: &Ui, id: Id, rect: Rect, text: &str) -> Response {
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    response
}

/// A label that is spoken when it appears or changes.
pub fn live_label(ui: &Ui, id: Id, rect: Rect, text: &str) {
    make_live(&label(ui, id, rect, text));
}

/// egui gives a floating area no bounds of its own.
pub fn set_bounds(node: &mut Node, rect: Rect) {
    let [x0, y0, x1, y1] = [rect.left(), rect.top(), rect.right(), rect.bottom()].map(f64::from);
    node.set_bounds(accesskit::Rect { x0, y0, x1, y1 });
}

pub fn make_live(label: &Response) {
    label.ctx.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
}

/// The last thing said.
#[derive(Debug, Default)]
pub struct Speech {
    words: String,
    /// Each utterance is a new node, so that the same words twice are spoken twice.
    count: u64,
}

impl Speech {
    pub fn say(&mut self, words: String) {
        *self = Self { words, count: self.count + 1 };
    }

    pub fn show(&self, ui: &Ui) {
        if !self.words.is_empty() {
            live_label(ui, Id::unique(("speech", self.count)), Rect::ZERO, &self.words);
        }
    }
}
