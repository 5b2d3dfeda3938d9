//! The panel of a game that is being reviewed.

use eframe::egui::accesskit::{Action, Role};
use eframe::egui::{
    Align, FontId, Layout, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, lerp,
    pos2, vec2,
};

use super::command::{DialogName, UiCommand};
use super::wording;
use crate::play::Millis;
use crate::session::{Command, ReviewControl, ReviewedGame, Session};
use crate::solver::Judgement;
use crate::toolkit::dialog::{DialogContext, DialogFrame, WIDE};
use crate::toolkit::palette::Palette;
use crate::toolkit::text::{Text, tr};
use crate::toolkit::widgets::{self, BUTTON_HEIGHT, Emphasis, link, note, paragraph};
use crate::toolkit::{speech, style};

const LINE_HEIGHT: f32 = 18.0;
/// The width of what follows the timeline.
const SPEED_CONTROLS: f32 = 113.0;

/// Returns what the player pressed.
pub fn show(
    context: &mut DialogContext<'_>,
    session: &Session,
    review: &ReviewedGame,
    is_enabled: bool,
) -> Option<UiCommand> {
    let text = context.text;
    let offer = |is_offered: bool, command| is_offered.then_some(UiCommand::Run(command));
    let next_mark = Command::Playback(ReviewControl::NextMark);
    let has_marks = !review.guesses().is_empty() || !review.pauses().is_empty();
    DialogFrame::panel(text, "review")
        .enabled(is_enabled)
        .button(tr!(text, "review-next-mark"), offer(has_marks, next_mark))
        .button(tr!(text, "show-why"), offer(session.can(Command::Hint), Command::Hint))
        .button(tr!(text, "review-play-on"), offer(session.can(Command::PlayOn), Command::PlayOn))
        .button(tr!(text, "close"), UiCommand::Run(Command::BackToGame))
        .show(context, |ui| {
            ui.spacing_mut().item_spacing =
                vec2(5.0, if ui.available_width() < WIDE { 5.0 } else { 1.0 });
            let wants_more = ui.horizontal_wrapped(|ui| figures(ui, text, review)).inner;
            let control = transport(ui, text, review);
            ui.scope(|ui| finding(ui, text, review));
            let more = wants_more.then_some(UiCommand::Open(DialogName::Figures));
            control.map(|control| UiCommand::Run(Command::Playback(control))).or(more)
        })
}

/// What the timeline marks.
#[derive(Clone, Copy)]
enum Marker {
    Mistake,
    ForcedGuess,
    Pause,
}

/// Returns whether More figures was pressed.
fn figures(ui: &mut Ui, text: &Text, review: &ReviewedGame) -> bool {
    let (game, _) = review.metrics();
    // A figure that is not known must not read as 0.
    let unknown = if review.is_studying() { "…" } else { "?" };
    let [mistakes, forced] = match review.move_counts() {
        Some(counts) => [counts.mistakes, counts.forced_guesses].map(|count| count.to_string()),
        None => [unknown, unknown].map(str::to_owned),
    };
    let gap = if ui.available_width() < WIDE { 12.0 } else { 24.0 };
    for (name, value) in [
        ("history-time", wording::seconds(text, game.time)),
        ("figure-speed", wording::ratio(text, game.bbbv_per_second())),
        ("figure-efficiency", wording::percentage(game.ioe())),
        ("figure-mistakes", mistakes),
        ("figure-forced", forced),
    ] {
        let (name, palette) = (tr!(text, name), Palette::of(ui));
        let spoken = tr!(text, "named-value", name = &name, value = &value);
        let name = ui.painter().layout_no_wrap(name, FontId::proportional(11.0), palette.faint);
        let value = ui.painter().layout_no_wrap(value, style::bold(15.0), palette.heading);
        let size = vec2(name.size().x.max(value.size().x) + gap, 33.0);
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &spoken));
        ui.painter().galley(rect.min, name, palette.faint);
        ui.painter().galley(rect.min + vec2(0.0, 13.0), value, palette.heading);
    }
    link(ui, &tr!(text, "more-figures")).clicked()
}

/// What happened at the mark that playback is at, or else the legend.
fn finding(ui: &mut Ui, text: &Text, review: &ReviewedGame) {
    let guess = review.current_guess().map(|guess| {
        if review.forgave(guess) {
            tr!(text, "verdict-forgiven")
        } else {
            wording::verdict(text, guess)
        }
    });
    let pause = review.current_pause().map(|pause| {
        let time = wording::seconds(text, pause.length);
        match &pause.proof {
            Some(proof) if guess.is_none() => {
                let pattern = wording::proof_summary(text, proof);
                tr!(text, "review-paused-before", time = time, pattern = pattern)
            }
            _ => tr!(text, "review-paused", time = time),
        }
    });
    let sentences = pause.into_iter().chain(guess);
    let Some(words) = sentences.reduce(|a, b| tr!(text, "sentences", first = a, second = b)) else {
        return legend(ui, text);
    };
    let label = paragraph(ui, &words);
    if !review.is_playing() {
        speech::make_live(&label);
    }
}

fn legend(ui: &mut Ui, text: &Text) {
    ui.spacing_mut().interact_size.y = LINE_HEIGHT;
    ui.horizontal_wrapped(|ui| {
        for (marker, name) in [
            (Marker::Mistake, "legend-mistake"),
            (Marker::ForcedGuess, "legend-forced"),
            (Marker::Pause, "legend-pause"),
        ] {
            let palette = Palette::of(ui);
            let name = ui.painter().layout_no_wrap(tr!(text, name), style::body(), palette.faint);
            let (rect, _) = ui.allocate_exact_size(name.size() + vec2(22.0, 0.0), Sense::hover());
            ui.painter().add(marker.shape(rect.left_center() + vec2(5.0, 0.0), palette));
            ui.painter().galley(rect.min + vec2(14.0, 0.0), name, palette.faint);
        }
    });
    note(ui, &tr!(text, "review-keys"));
}

fn transport(ui: &mut Ui, text: &Text, review: &ReviewedGame) -> Option<ReviewControl> {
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
    response.on_hover_text(name)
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
