//! The menu bar and its drop-down menus.
//!
//! It is fed raw events, in the same order as the board, so that it is always certain which of
//! the two a click belongs to.

use eframe::egui::accesskit::{Action, HasPopup, Role};
use eframe::egui::{
    Align2, Area, Color32, Event, EventFilter, Id, Key, Modifiers, Order, Pos2, Rect, Response,
    Sense, Shadow, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, pos2, vec2,
};

use super::palette::Palette;
use super::window_size::WindowSize;
use super::{paint, speech, style, widgets};

pub const BAR_HEIGHT: f32 = 24.0;
const ROW_HEIGHT: f32 = 24.0;
const SEPARATOR_HEIGHT: f32 = 5.0;
const GUTTER: f32 = 28.0;
const PADDING: f32 = 3.0;

/// Opens the first menu.
pub const MENU_KEY: Key = Key::F10;

/// Whether `event` can open a menu.
pub fn may_open(event: &Event) -> bool {
    match *event {
        Event::PointerButton { pos, pressed: true, .. } => pos.y < BAR_HEIGHT,
        Event::Key { key, pressed: true, modifiers, .. } => key == MENU_KEY || modifiers.alt,
        _ => false,
    }
}

pub struct Menu<C> {
    pub title: String,
    /// With Alt, this opens it.
    pub key: Key,
    /// Lines are drawn between the sections.
    pub sections: Vec<Vec<Entry<C>>>,
}

pub struct Entry<C> {
    pub label: String,
    pub shortcut: String,
    pub command: C,
    pub enabled: bool,
    pub state: EntryState,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EntryState {
    Plain,
    Ticked(bool),
    Chosen(bool),
}

impl<C> Entry<C> {
    pub fn new(label: String, shortcut: impl Into<String>, command: C) -> Self {
        Self { label, shortcut: shortcut.into(), command, enabled: true, state: EntryState::Plain }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn state(self, state: EntryState) -> Self {
        Self { state, ..self }
    }
}

/// What the menu bar made of an event.
#[derive(Debug, PartialEq, Eq)]
pub enum Handled<C> {
    No,
    Yes,
    Chose(C),
}

struct Title {
    id: Id,
    rect: Rect,
    key: Key,
}

struct Row<C> {
    id: Id,
    rect: Rect,
    /// `None` if it is greyed out.
    command: Option<C>,
}

/// Which menu is open, and where its parts were last drawn.
pub struct MenuBar<C> {
    open: Option<usize>,
    highlighted: Option<usize>,
    titles: Vec<Title>,
    rows: Vec<Row<C>>,
    popup: Rect,
}

impl<C> Default for MenuBar<C> {
    fn default() -> Self {
        let (titles, rows) = Default::default();
        Self { open: None, highlighted: None, titles, rows, popup: Rect::NOTHING }
    }
}

impl<C: Copy> MenuBar<C> {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn close(&mut self) {
        self.switch(None, None);
    }

    fn switch(&mut self, menu: Option<usize>, highlighted: Option<usize>) {
        self.open = menu;
        self.highlighted = highlighted;
        self.popup = Rect::NOTHING;
        self.rows.clear();
    }

    fn choose(&mut self, row: Option<usize>) -> Handled<C> {
        let Some(command) = row.and_then(|row| self.rows.get(row)?.command) else {
            return Handled::Yes;
        };
        self.close();
        Handled::Chose(command)
    }

    fn title_at(&self, pos: Pos2) -> Option<usize> {
        self.titles.iter().position(|title| title.rect.contains(pos))
    }

    fn row_at(&self, pos: Pos2) -> Option<usize> {
        self.rows.iter().position(|row| row.rect.contains(pos))
    }

    pub fn handle(&mut self, event: &Event) -> Handled<C> {
        match *event {
            Event::PointerButton { pos, pressed: true, .. } => self.press(pos),
            Event::PointerButton { pos, .. } if self.is_open() => self.choose(self.row_at(pos)),
            Event::PointerMoved(pos) if self.is_open() => {
                match self.title_at(pos) {
                    Some(title) if self.open != Some(title) => self.switch(Some(title), None),
                    _ => self.highlighted = self.row_at(pos),
                }
                Handled::Yes
            }
            Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
                self.key(key, physical_key, modifiers)
            }
            Event::WindowFocused(false) => {
                self.close();
                Handled::No
            }
            Event::AccessKitActionRequest(ref request) if request.action == Action::Click => {
                let is_target = |id: Id| id.accesskit_id() == request.target_node;
                if let Some(title) = self.titles.iter().position(|title| is_target(title.id)) {
                    self.switch(Some(title).filter(|_| self.open != Some(title)), Some(0));
                    return Handled::Yes;
                }
                let row = self.rows.iter().position(|row| is_target(row.id));
                if row.is_some() { self.choose(row) } else { Handled::No }
            }
            _ => Handled::No,
        }
    }

    fn press(&mut self, pos: Pos2) -> Handled<C> {
        match self.title_at(pos) {
            Some(title) => self.switch(Some(title).filter(|_| self.open != Some(title)), None),
            None if self.popup.contains(pos) => {}
            None if self.is_open() => self.close(),
            None if pos.y >= BAR_HEIGHT => return Handled::No,
            None => {}
        }
        Handled::Yes
    }

    fn key(&mut self, key: Key, physical_key: Option<Key>, modifiers: Modifiers) -> Handled<C> {
        let is_mnemonic = |title: &Title| title.key == key || Some(title.key) == physical_key;
        if let Some(title) = self.titles.iter().position(is_mnemonic).filter(|_| modifiers.alt) {
            self.switch(Some(title), Some(0));
            return Handled::Yes;
        }
        let (menus, rows) = (self.titles.len(), self.rows.len().max(1));
        match (self.open, key) {
            (None, MENU_KEY) if menus > 0 => self.switch(Some(0), Some(0)),
            (None, _) => return Handled::No,
            (Some(_), Key::Escape | MENU_KEY) => self.close(),
            (Some(_), Key::Enter | Key::Space) => return self.choose(self.highlighted),
            (Some(menu), Key::ArrowRight) => self.switch(Some((menu + 1) % menus), Some(0)),
            (Some(menu), Key::ArrowLeft) => self.switch(Some((menu + menus - 1) % menus), Some(0)),
            (Some(_), Key::ArrowDown) => {
                self.highlighted = Some(self.highlighted.map_or(0, |row| (row + 1) % rows));
            }
            (Some(_), Key::ArrowUp) => {
                self.highlighted = Some((self.highlighted.unwrap_or(0) + rows - 1) % rows);
            }
            (Some(_), Key::Home) => self.highlighted = Some(0),
            (Some(_), Key::End) => self.highlighted = Some(rows - 1),
            (Some(_), _) => {}
        }
        Handled::Yes
    }

    /// A bar that is not enabled is greyed, and must be handed no events.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        window_size: &mut WindowSize,
        menus: &[Menu<C>],
        enabled: bool,
    ) {
        let bar = ui.ctx().content_rect().with_max_y(BAR_HEIGHT);
        let palette = Palette::of(ui);
        paint::gradient(ui.painter(), bar, &paint::stops(palette.menu_bar));
        ui.painter().hline(
            bar.x_range(),
            bar.bottom() - 0.5,
            paint::hairline(ui.painter(), palette.menu_bar.edge),
        );

        let bar_ui = ui.new_child(UiBuilder::new().max_rect(bar).accessibility_role(Role::MenuBar));
        self.titles.clear();
        let words: f32 = menus.iter().map(|menu| widgets::text_width(ui.ctx(), &menu.title)).sum();
        let padding = ((bar.width() - 4.0 - words) / menus.len() as f32).clamp(4.0, 16.0);
        // Under a dialog egui's widgets are never hovered.
        let pointer = ui.ctx().pointer_hover_pos().filter(|_| enabled);
        let mut left = 2.0;
        for (index, menu) in menus.iter().enumerate() {
            let width = (widgets::text_width(ui.ctx(), &menu.title) + padding).floor();
            let rect = Rect::from_min_size(pos2(left, 1.0), vec2(width, BAR_HEIGHT - 3.0));
            let response = bar_ui.interact(rect, Id::unique(("menu", index)), Sense::CLICK);
            let is_open = self.open == Some(index);
            if is_open || pointer.is_some_and(|pos| rect.contains(pos)) {
                paint::highlight(ui.painter(), rect);
            }
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                &menu.title,
                style::body(),
                if enabled { palette.text } else { palette.disabled },
            );
            response.widget_info(|| WidgetInfo::labeled(Role::MenuItem, enabled, &menu.title));
            ui.ctx().accesskit_node_builder(response.id, |node| {
                node.set_has_popup(HasPopup::Menu);
                node.set_expanded(is_open);
            });
            self.titles.push(Title { id: response.id, rect, key: menu.key });
            if is_open {
                self.show_popup(ui, window_size, menu, response.id, pos2(left, BAR_HEIGHT - 2.0));
            }
            left += width;
        }
    }

    fn show_popup(
        &mut self,
        ui: &Ui,
        window_size: &mut WindowSize,
        menu: &Menu<C>,
        title: Id,
        corner: Pos2,
    ) {
        let ctx = ui.ctx();
        let entries = || menu.sections.iter().flatten();
        let widest = |text: fn(&Entry<C>) -> &str| {
            entries().map(|entry| widgets::text_width(ctx, text(entry))).fold(0.0, f32::max)
        };
        let width = (GUTTER + widest(|it| &it.label) + widest(|it| &it.shortcut) + 44.0).ceil();
        let sections =
            stack(&menu.sections, vec2(width, ROW_HEIGHT), window_size.limit().y - corner.y);
        let size = sections.iter().fold(Vec2::ZERO, |size, it| size.max(it.max.to_vec2()))
            + vec2(0.0, PADDING);
        let corner = pos2(corner.x.min(window_size.base().x - size.x).max(0.0), corner.y);
        self.popup = Rect::from_min_size(corner, size);
        window_size.need(self.popup.max.to_vec2());

        let area = Area::new(title.with("popup"))
            .role(Role::Menu)
            .accessible_name(&menu.title)
            .order(Order::Tooltip)
            .sense(Sense::hover())
            .fixed_pos(corner)
            .constrain(false)
            .fade_in(false);
        area.show(ctx, |ui| {
            ui.set_min_size(self.popup.size());
            ctx.accesskit_node_builder(ui.unique_id(), |node| speech::set_bounds(node, self.popup));
            self.show_rows(ui, menu, title, &sections);
        });
    }

    fn show_rows(&mut self, ui: &Ui, menu: &Menu<C>, title: Id, sections: &[Rect]) {
        let (painter, popup, palette) = (ui.painter(), self.popup, Palette::of(ui));
        let shadow =
            Shadow { offset: [3, 3], blur: 5, spread: 0, color: Color32::from_black_alpha(80) };
        painter.add(shadow.as_shape(popup, 0));
        let edge = paint::hairline(painter, palette.edge);
        painter.rect(popup, 0, palette.footer, edge, StrokeKind::Inside);
        let rule = paint::hairline(painter, palette.rule);

        self.rows.clear();
        for (entries, section) in menu.sections.iter().zip(sections) {
            let starts_column = section.top() == PADDING;
            let section = section.translate(popup.min.to_vec2());
            if starts_column {
                painter.vline(section.left() + GUTTER, popup.y_range().shrink(2.0), rule);
            } else {
                let across = section.left() + GUTTER..=section.right() - 2.0;
                painter.hline(across, section.top() - SEPARATOR_HEIGHT / 2.0, rule);
            }
            let (mut top, row_height) = (section.top(), section.height() / entries.len() as f32);
            for entry in entries {
                let rect = Rect::from_x_y_ranges(
                    section.x_range().shrink(PADDING),
                    top..=top + row_height,
                );
                let response = ui.interact(rect, title.with(self.rows.len()), Sense::click());
                if self.highlighted == Some(self.rows.len()) {
                    paint::highlight(painter, rect);
                    hold_focus(&response);
                }
                show_entry(ui, &response, entry);
                let command = entry.enabled.then_some(entry.command);
                self.rows.push(Row { id: response.id, rect, command });
                top += row_height;
            }
        }
    }
}

/// Each section's place in a menu, which takes another column where the screen is too short.
fn stack<T>(sections: &[Vec<T>], row: Vec2, most_height: f32) -> Vec<Rect> {
    let mut corner = pos2(0.0, PADDING);
    let next = |section: &Vec<T>| {
        let size = vec2(row.x, row.y * section.len() as f32);
        if corner.y > PADDING && corner.y + size.y + PADDING > most_height {
            corner = pos2(corner.x + row.x, PADDING);
        }
        let rect = Rect::from_min_size(corner, size);
        corner.y += size.y + SEPARATOR_HEIGHT;
        rect
    };
    sections.iter().map(next).collect()
}

/// Gives the focus to something that reads the arrow keys and Tab itself.
pub fn hold_focus(response: &Response) {
    let every_key =
        EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true };
    response.ctx.memory_mut(|memory| {
        if !memory.has_focus(response.id) {
            memory.request_focus(response.id);
        }
        memory.move_focus(eframe::egui::FocusDirection::None);
        memory.set_focus_lock_filter(response.id, every_key);
    });
}

fn show_entry<C>(ui: &Ui, response: &Response, entry: &Entry<C>) {
    let (painter, rect, palette) = (ui.painter(), response.rect, Palette::of(ui));
    let ink = if entry.enabled { palette.text } else { palette.disabled };
    let start = rect.left_center() + vec2(GUTTER + 4.0, 0.0);
    painter.text(start, Align2::LEFT_CENTER, &entry.label, style::body(), ink);
    let end = rect.right_center() - vec2(10.0, 0.0);
    painter.text(end, Align2::RIGHT_CENTER, &entry.shortcut, style::body(), ink);

    let mark = Rect::from_min_size(rect.min, vec2(GUTTER - 5.0, rect.height()));
    if matches!(entry.state, EntryState::Ticked(true) | EntryState::Chosen(true)) {
        paint::highlight(painter, mark);
        match entry.state {
            EntryState::Ticked(_) => painter.add(widgets::tick(mark.center(), palette.heading)),
            _ => painter.circle_filled(mark.center(), 3.4, palette.heading),
        };
    }
    let Entry { enabled, ref label, .. } = *entry;
    response.widget_info(|| match entry.state {
        EntryState::Plain => WidgetInfo::labeled(Role::MenuItem, enabled, label),
        EntryState::Ticked(on) => WidgetInfo::selected(Role::MenuItemCheckBox, enabled, on, label),
        EntryState::Chosen(on) => WidgetInfo::selected(Role::MenuItemRadio, enabled, on, label),
    });
    if !entry.shortcut.is_empty() {
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_keyboard_shortcut(&*entry.shortcut)
        });
    }
}
