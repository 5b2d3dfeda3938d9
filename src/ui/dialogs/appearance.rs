//! Change appearance: the style and the theme, chosen by thumbnail.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Layout, Rect, Response, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2};

use super::picture::{self, Picture};
use super::reply::Reply;
use super::warnings;
use crate::board::Board;
use crate::play::{Settings, Style};
use crate::session::Session;
use crate::theme::Themes;
use crate::toolkit::dialog::{DialogContext, DialogFrame, FULL, focus_first};
use crate::toolkit::list::cell_text;
use crate::toolkit::paint::{self, blend};
use crate::toolkit::palette::Palette;
use crate::toolkit::text::tr;
use crate::toolkit::widgets::{checkbox, show_focus, subheading};
use crate::ui::appearance::Look;
use crate::ui::view::atlas::Atlases;
use crate::ui::wording;

const CELL: f32 = 18.0;
/// Three go in a row, with room to spare for a scroll bar.
const THUMBNAIL: Vec2 = vec2(110.0, 74.0);

pub struct AppearanceForm {
    look: Look,
    random: bool,
}

impl AppearanceForm {
    pub fn new(settings: &Settings, themes: &Themes) -> Self {
        Self { look: Look::of(settings, themes), random: settings.random_appearance }
    }

    pub(super) fn show(
        &mut self,
        context: &mut DialogContext<'_>,
        session: &Session,
        themes: &Themes,
        atlases: &mut Atlases,
    ) -> Option<Reply> {
        let text = context.text;
        let (theme, style) = (self.look.theme.id.clone(), self.look.style);
        let styles = [(Style::Mines, "style-mines"), (Style::Flowers, "style-flowers")]
            .map(|(style, name)| (Look { style, ..self.look.clone() }, tr!(text, name)));
        let themes = themes
            .all()
            .iter()
            .map(|it| (Look { theme: it.clone(), style }, wording::theme(text, it)));
        DialogFrame::new(text, "appearance", FULL, Reply::Close)
            .default_button(
                tr!(text, "ok"),
                Reply::Appearance { theme, style, random: self.random },
            )
            .button(tr!(text, "cancel"), Reply::Close)
            .show(context, |ui| {
                let lost = picture::board(&["*oo.*", "ooo!."]);
                self.choices(ui, atlases, &tr!(text, "appearance-style"), &lost, styles);
                let playing = picture::board(&["oooF.", "ooo.*"]);
                self.choices(ui, atlases, &tr!(text, "appearance-theme"), &playing, themes);
                checkbox(ui, &mut self.random, &tr!(text, "appearance-random"));
                warnings::show(ui, text, session);
                None
            })
    }

    fn choices(
        &mut self,
        ui: &mut Ui,
        atlases: &mut Atlases,
        caption: &str,
        board: &Board,
        looks: impl IntoIterator<Item = (Look, String)>,
    ) {
        subheading(ui, caption);
        let group = UiBuilder::new().accessibility_role(Role::Group).accessibility_label(caption);
        let rows = Layout::left_to_right(Align::Min).with_main_wrap(true);
        ui.scope_builder(group.layout(rows), |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(3.0);
            for (look, name) in looks {
                let response = thumbnail(ui, look == self.look, &name, &look);
                let corner = response.rect.center_top() + vec2(-2.5 * CELL, 10.0);
                if ui.is_rect_visible(response.rect) {
                    Picture { board, look: &look, cell: CELL, preview: None }
                        .paint(ui, atlases, corner);
                }
                if look == self.look {
                    focus_first(&response);
                }
                if response.clicked() {
                    self.look = look;
                }
            }
        });
    }
}

/// All of a thumbnail but its board.
fn thumbnail(ui: &mut Ui, is_chosen: bool, name: &str, look: &Look) -> Response {
    let (rect, response) = ui.allocate_exact_size(THUMBNAIL, Sense::click());
    if is_chosen {
        paint::highlight(ui.painter(), rect);
    } else if response.hovered() {
        ui.painter().rect_filled(rect, 3, Palette::of(ui).hover);
    }
    let backdrop = Rect::from_center_size(rect.center_top() + vec2(0.0, 28.0), vec2(100.0, 46.0));
    ui.painter().rect_filled(backdrop, 3, blend(&look.theme.frame, 0.6));
    cell_text(ui.painter(), rect.shrink(3.0).with_min_y(backdrop.bottom()), Align::Center, name);
    show_focus(ui, &response, rect.shrink(2.0));
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, name));
    response
}
