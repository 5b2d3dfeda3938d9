//! The controls under a game that is being reviewed.

use eframe::egui::accesskit::{Action, Role};
use eframe::egui::{
    Align, Color32, Layout, Pos2, Rect, Response, RichText, Sense, Shape, Stroke, Ui, UiBuilder,
    Vec2, WidgetInfo, lerp, pos2, vec2,
};

use super::wording;
use crate::play::Millis;
use crate::play::review::VerdictKind;
use crate::session::{Command, Review, ReviewControl, Session};
use crate::toolkit::style::{self, rgb};
use crate::toolkit::text::{Text, tr};
use crate::toolkit::widgets::{self, BUTTON_HEIGHT, Emphasis, button, checkbox, paragraph};
use crate::toolkit::{paint, speech};

pub const SIZE: Vec2 = vec2(660.0, 170.0);

/// Fills `space` with the panel, and returns what the player pressed in it.
pub fn show(
    ui: &mut Ui,
    space: Rect,
    text: &Text,
    session: &Session,
    review: &Review,
) -> Option<Command> {
    let rect = space.with_max_y(space.bottom().max(space.top() + SIZE.y));
    paint::gradient(ui.painter(), rect, &[(0.0, rgb(0xFB_FC_FE)), (1.0, rgb(0xE9_ED_F5))]);
    ui.painter().hline(rect.x_range(), rect.top(), paint::hairline(ui.painter(), rgb(0xA9_B2_C4)));
    let builder =
        UiBuilder::new().max_rect(rect.shrink2(vec2(12.0, 9.0))).accessibility_role(Role::Group);
    let ui = &mut ui.new_child(builder.accessibility_label(tr!(text, "review")));
    ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
    let mut pressed = Vec::new();

    pressed.extend(ui.horizontal(|ui| transport(ui, text, review)).inner.map(Command::Playback));
    ui.horizontal(|ui| {
        ui.set_min_height(BUTTON_HEIGHT);
        let mut offer = |ui: &mut Ui, enabled: bool, label: &str, command: Command| {
            let response = ui
                .add_enabled(enabled, |ui: &mut Ui| button(ui, &tr!(text, label), Emphasis::Plain));
            pressed.extend(response.clicked().then_some(command));
        };
        offer(
            ui,
            !review.guesses().is_empty(),
            "review-next-guess",
            Command::Playback(ReviewControl::NextGuess),
        );
        offer(ui, session.can(Command::PlayOn), "review-play-on", Command::PlayOn);
        offer(ui, true, "close", Command::CloseReview);
        ui.add_space(6.0);
        let toggled =
            checkbox(ui, &mut session.shows_probabilities(), &tr!(text, "probabilities")).clicked();
        pressed.extend(toggled.then_some(Command::ToggleProbabilities));
    });
    ui.label(RichText::new(metrics(text, review)).size(12.0).color(style::FAINT_INK));
    if let Some(guess) = review.current_guess() {
        let label = paragraph(ui, &wording::verdict(text, guess).words, style::HEADING_INK);
        if !review.is_playing() {
            speech::make_live(&label);
        }
    }
    pressed.pop()
}

fn transport(ui: &mut Ui, text: &Text, review: &Review) -> Option<ReviewControl> {
    let mut pressed = Vec::new();
    let play = if review.is_playing() {
        ("review-pause", Symbol::Pause)
    } else {
        ("review-play", Symbol::Play)
    };
    let mut offer = |ui: &mut Ui, (name, symbol): (&str, Symbol), control: ReviewControl| {
        pressed.extend(symbol_button(ui, &tr!(text, name), symbol).clicked().then_some(control));
    };
    offer(ui, ("review-back", Symbol::Back), ReviewControl::Back);
    offer(ui, play, ReviewControl::TogglePlaying);
    offer(ui, ("review-forward", Symbol::Forward), ReviewControl::Forward);
    let seek = timeline(ui, text, review, ui.available_width() - 122.0);
    offer(ui, ("review-slower", Symbol::Minus), ReviewControl::Slower);
    let centred = Layout::centered_and_justified(eframe::egui::Direction::LeftToRight)
        .with_main_align(Align::Center);
    let speed = format!("{}×", text.decimal(review.speed().to_string()));
    ui.allocate_ui_with_layout(vec2(42.0, BUTTON_HEIGHT), centred, |ui| ui.label(speed));
    offer(ui, ("review-faster", Symbol::Plus), ReviewControl::Faster);
    seek.map(ReviewControl::Seek).or(pressed.pop())
}

fn metrics(text: &Text, review: &Review) -> String {
    let (game, board) = review.metrics();
    let zini = review.zini().map_or_else(|| "…".to_owned(), |zini| zini.to_string());
    tr!(
        text,
        "review-metrics",
        time = wording::seconds(text, game.time),
        solved = game.solved_bbbv,
        bbbv = game.bbbv,
        speed = wording::ratio(text, game.bbbv_per_second()),
        ioe = wording::ratio(text, game.ioe()),
        zini = zini,
        openings = board.openings,
        islands = board.islands,
        left = game.clicks.left,
        right = game.clicks.right,
        double = game.clicks.double,
        effective = game.effective_clicks,
        correctness = wording::ratio(text, game.correctness()),
        throughput = wording::ratio(text, game.throughput()),
        estimate = game
            .estimated_time()
            .map_or_else(|| "–".to_owned(), |time| wording::seconds(text, time)),
        guesses = review.guesses().len(),
    )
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
    let (rect, response) = ui.allocate_exact_size(vec2(31.0, BUTTON_HEIGHT), Sense::click());
    widgets::paint_button(ui, &response, Emphasis::Plain, name);
    let (centre, ink) = (rect.center(), style::HEADING_INK);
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
    response.on_hover_text(name)
}

/// Returns the time that it was dragged to.
fn timeline(ui: &mut Ui, text: &Text, review: &Review, width: f32) -> Option<Millis> {
    let (rect, response) =
        ui.allocate_exact_size(vec2(width.max(60.0), BUTTON_HEIGHT), Sense::click_and_drag());
    let (replay, now) = (review.playback().replay(), review.playback().time());
    let length = replay.duration().0.max(1) as f32;
    let track =
        Rect::from_center_size(rect.center() + vec2(0.0, 3.0), vec2(rect.width() - 18.0, 6.0));
    let x_at = |time: Millis| lerp(track.x_range(), time.0 as f32 / length);
    let painter = ui.painter();
    painter.rect_filled(track, 3, rgb(0xC5_CE_DC));
    painter.rect_filled(track.with_max_x(x_at(now)), 3, rgb(0x4A_7F_DB));
    for guess in review.guesses() {
        painter.add(guess_marker(
            pos2(x_at(replay.events[guess.event].at), track.top() - 6.0),
            guess.kind,
        ));
    }
    painter.circle(
        pos2(x_at(now), track.center().y),
        6.0,
        Color32::WHITE,
        Stroke::new(1.6, style::HEADING_INK),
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

/// A forced guess is a ring, and one that could have been avoided is a triangle.
fn guess_marker(centre: Pos2, kind: VerdictKind) -> Shape {
    match kind {
        VerdictKind::ForcedGuess { .. } | VerdictKind::Unknown => {
            Shape::circle_stroke(centre, 3.2, Stroke::new(1.8, rgb(0xA8_5A_00)))
        }
        VerdictKind::CertainMine | VerdictKind::NeedlessGuess { .. } => {
            let corners = [vec2(-4.5, -4.0), vec2(4.5, -4.0), vec2(0.0, 4.5)];
            Shape::convex_polygon(
                corners.map(|it| centre + it).to_vec(),
                style::ERROR_INK,
                Stroke::NONE,
            )
        }
    }
}
