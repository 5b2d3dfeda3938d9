//! The buttons that move a playback, and its timeline with its marks.

use eframe::egui::accesskit::Action;
use eframe::egui::{
    Align, FontId, Layout, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, lerp,
    pos2, vec2,
};

use crate::play::Millis;
use crate::session::{ReviewControl, ReviewedGame};
use crate::solver::Judgement;
use crate::toolkit::palette::Palette;
use crate::toolkit::text::{Text, tr};
use crate::toolkit::tooltip::tooltip;
use crate::toolkit::widgets::{self, BUTTON_HEIGHT, Emphasis};

/// The width of what follows the timeline.
const SPEED_CONTROLS: f32 = 113.0;

/// What the timeline marks.
#[derive(Clone, Copy)]
enum Marker {
    Mistake,
    ForcedGuess,
    Pause,
}

/// What the timeline's marks mean, in one row.
pub(super) fn legend(ui: &mut Ui, text: &Text) {
    for (marker, name) in [
        (Marker::Mistake, "legend-mistake"),
        (Marker::ForcedGuess, "legend-forced"),
        (Marker::Pause, "legend-pause"),
    ] {
        let (palette, font) = (Palette::of(ui), FontId::proportional(11.0));
        let name = ui.painter().layout_no_wrap(tr!(text, name), font, palette.faint);
        let (rect, _) = ui.allocate_exact_size(name.size() + vec2(18.0, 0.0), Sense::hover());
        ui.painter().add(marker.shape(rect.left_center() + vec2(5.0, 0.0), palette));
        ui.painter().galley(rect.min + vec2(13.0, 0.0), name, palette.faint);
    }
}

pub(super) fn show(ui: &mut Ui, text: &Text, review: &ReviewedGame) -> Option<ReviewControl> {
    let (mut seek, mut pressed) = (None, None);
    let mut offer = |ui: &mut Ui, name: &str, symbol: Symbol, control: ReviewControl| {
        pressed =
            symbol_button(ui, &tr!(text, name), symbol).clicked().then_some(control).or(pressed);
    };
    ui.horizontal(|ui| {
        let (name, symbol) = if review.is_playing() {
            ("review-pause", Symbol::Pause)
        } else {
            ("review-play", Symbol::Play)
        };
        offer(ui, "review-back", Symbol::Back, ReviewControl::Back);
        offer(ui, name, symbol, ReviewControl::TogglePlaying);
        offer(ui, "review-forward", Symbol::Forward, ReviewControl::Forward);
        seek = timeline(ui, text, review, ui.available_width() - SPEED_CONTROLS);
        offer(ui, "review-slower", Symbol::Minus, ReviewControl::Slower);
        let centred = Layout::centered_and_justified(eframe::egui::Direction::LeftToRight)
            .with_main_align(Align::Center);
        let speed = format!("{}×", text.decimal(review.speed().to_string()));
        ui.allocate_ui_with_layout(vec2(42.0, BUTTON_HEIGHT), centred, |ui| ui.label(speed));
        offer(ui, "review-faster", Symbol::Plus, ReviewControl::Faster);
    });
    seek.map(ReviewControl::Seek).or(pressed)
}

#[derive(Clone, Copy)]
enum Symbol {
    Play,
    Pause,
    Back,
    Forward,
    Minus,
    Plus,
}

fn symbol_button(ui: &mut Ui, name: &str, symbol: Symbol) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(28.0, BUTTON_HEIGHT), Sense::click());
    widgets::paint_button(ui, &response, Emphasis::Plain, name);
    let (centre, ink) = (rect.center(), Palette::of(ui).heading);
    let bar = |x: f32, size: Vec2| {
        Shape::rect_filled(Rect::from_center_size(centre + vec2(x, 0.0), size), 0, ink)
    };
    let arrow = |base: f32, tip: f32| {
        let corners = [vec2(base, -5.5), vec2(tip, 0.0), vec2(base, 5.5)];
        Shape::convex_polygon(corners.map(|corner| centre + corner).to_vec(), ink, Stroke::NONE)
    };
    ui.painter().extend(match symbol {
        Symbol::Play => vec![arrow(-4.0, 6.0)],
        Symbol::Pause => vec![bar(-3.0, vec2(3.0, 11.0)), bar(3.0, vec2(3.0, 11.0))],
        Symbol::Back => vec![arrow(5.0, -3.0), bar(-4.0, vec2(2.0, 11.0))],
        Symbol::Forward => vec![arrow(-5.0, 3.0), bar(4.0, vec2(2.0, 11.0))],
        Symbol::Minus => vec![bar(0.0, vec2(10.0, 2.0))],
        Symbol::Plus => vec![bar(0.0, vec2(10.0, 2.0)), bar(0.0, vec2(2.0, 10.0))],
    });
    tooltip(response, name)
}

/// Returns the time that it was dragged to.
fn timeline(ui: &mut Ui, text: &Text, review: &ReviewedGame, width: f32) -> Option<Millis> {
    let (rect, response) =
        ui.allocate_exact_size(vec2(width.max(60.0), BUTTON_HEIGHT), Sense::click_and_drag());
    let (replay, now) = (review.playback().replay(), review.playback().time());
    let length = replay.duration().0.max(1) as f32;
    let track =
        Rect::from_center_size(rect.center() + vec2(0.0, 1.0), vec2(rect.width() - 18.0, 6.0));
    let x_at = |time: Millis| lerp(track.x_range(), time.0 as f32 / length);
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    painter.rect_filled(track, 3, palette.rule);
    painter.rect_filled(track.with_max_x(x_at(now)), 3, palette.accent);
    let pauses = review.pauses().iter().map(|pause| (pause.event, Marker::Pause));
    let guesses = review.guesses().iter().filter_map(|guess| match guess.judgement {
        Judgement::Sound | Judgement::Unknown => None,
        Judgement::ForcedGuess(_) => Some((guess.event, Marker::ForcedGuess)),
        Judgement::CertainMine | Judgement::NeedlessGuess { .. } => {
            Some((guess.event, Marker::Mistake))
        }
    });
    for (event, marker) in pauses.chain(guesses) {
        // A pause is under the track, as a guess often ends one.
        let y =
            if matches!(marker, Marker::Pause) { track.bottom() + 5.0 } else { track.top() - 6.0 };
        painter.add(marker.shape(pos2(x_at(replay.events[event].at), y), palette));
    }
    painter.circle(
        pos2(x_at(now), track.center().y),
        6.0,
        palette.surface,
        Stroke::new(1.6, palette.heading),
    );
    widgets::show_focus(ui, &response, rect);

    response.widget_info(|| WidgetInfo::slider(true, now.seconds(), tr!(text, "review-timeline")));
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(replay.duration().seconds());
        node.add_action(Action::SetValue);
    });
    let asked = ui.input(|input| {
        input.accesskit_action_requests(response.id, Action::SetValue).find_map(|request| {
            match request.data {
                Some(eframe::egui::accesskit::ActionData::NumericValue(seconds)) => {
                    Some(seconds as f32 * 1000.0)
                }
                _ => None,
            }
        })
    });
    let dragged =
        response.interact_pointer_pos().map(|pos| (pos.x - track.left()) / track.width() * length);
    dragged.or(asked).map(|time| Millis(time.max(0.0).ceil() as u64))
}

impl Marker {
    fn shape(self, centre: Pos2, palette: &Palette) -> Shape {
        match self {
            Self::Mistake => {
                let corners = [vec2(-4.5, -4.0), vec2(4.5, -4.0), vec2(0.0, 4.5)];
                let corners = corners.map(|it| centre + it).to_vec();
                Shape::convex_polygon(corners, palette.error, Stroke::NONE)
            }
            Self::ForcedGuess => Shape::circle_stroke(centre, 3.2, (1.8, palette.heading)),
            Self::Pause => {
                let square = Rect::from_center_size(centre, Vec2::splat(6.0));
                Shape::rect_filled(square, 0, palette.caution)
            }
        }
    }
}
