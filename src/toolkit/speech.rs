//! What a screen reader is told without being asked.

use eframe::egui::accesskit::{self, Live, Node, Role};
use eframe::egui::util::IdTypeMap;
use eframe::egui::{Context, Id, Rect, Response, Sense, Ui, WidgetInfo, accesskit_root_id};

pub fn screen_reader_is_on(ctx: &Context) -> bool {
    ctx.accesskit_node_builder(accesskit_root_id(), |_| ()).is_some()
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
    let words = label.ctx.accesskit_node_builder(label.id, |node| {
        node.set_live(Live::Polite);
        node.value().unwrap_or_default().to_owned()
    });
    if let Some(words) = words {
        label.ctx.data_mut(|data| Relay::of(data).live.push((label.id, words)));
    }
}

/// Orca 43, which Debian 12 ships, ignores live labels, but speaks a change in the description of
/// what has the focus. So on Linux their news goes there too.
#[derive(Clone, Default)]
struct Relay {
    live: Vec<(Id, String)>,
    live_before: Vec<(Id, String)>,
    /// It lasts while the focus stays.
    news: Option<(Id, String)>,
    count: usize,
}

impl Relay {
    fn of(data: &mut IdTypeMap) -> &mut Self {
        data.get_temp_mut_or_default(Id::unique("relay"))
    }

    fn news_for(&mut self, focused: Option<Id>) -> Option<(Id, String)> {
        let fresh = self.live.iter().filter(|label| !self.live_before.contains(label));
        let fresh: Vec<_> = fresh.map(|(_, words)| words.as_str()).collect();
        if !fresh.is_empty() {
            // The same words twice must still be a change.
            self.count += 1;
            self.news = focused.map(|id| (id, fresh.join(". ") + &" ".repeat(self.count % 4)));
        }
        self.live_before = std::mem::take(&mut self.live);
        self.news.take_if(|(id, _)| Some(*id) != focused);
        self.news.clone()
    }
}

/// Names the window, and relays the news of the frame that is ending.
pub fn end_frame(ctx: &Context, title: &str) {
    ctx.accesskit_node_builder(accesskit_root_id(), |node| node.set_label(title));
    let focused = ctx.memory(|memory| memory.focused()).filter(|&id| ctx.has_accesskit_node(id));
    let news = ctx.data_mut(|data| Relay::of(data).news_for(focused));
    if let Some((id, words)) = news.filter(|_| cfg!(target_os = "linux")) {
        ctx.accesskit_node_builder(id, |node| node.set_description(words));
    }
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
