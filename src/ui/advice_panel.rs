//! The coach's panel: a hint, or the reason for a loss.

use eframe::egui::text::{CCursor, LayoutJob};
use eframe::egui::{Align, Color32, Id, Rect, Sense, TextFormat, Ui, Vec2};

use super::command::UiCommand;
use super::view::diagram;
use super::view::geometry::Placement;
use super::wording::{Explanation, Pointer};
use crate::session::{Advice, Command, Session, Topic};
use crate::toolkit::dialog::{DialogContext, DialogFrame, WIDE};
use crate::toolkit::palette::Palette;
use crate::toolkit::text::{Text, tr};
use crate::toolkit::{speech, style};

const LINE_HEIGHT: f32 = 19.0;
/// The side of a pointer in the words.
const POINTER: f32 = 17.0;

/// Returns what the player pressed.
pub fn show(
    context: &mut DialogContext<'_>,
    session: &Session,
    (advice, explanation): (&Advice, &Explanation),
    board: &Placement,
    is_enabled: bool,
) -> Option<UiCommand> {
    let text = context.text;
    // Under the review's name it keeps the review's size.
    let name = if session.mode().review().is_some() { "review" } else { "coach" };
    let mut frame = DialogFrame::panel(text, name).enabled(is_enabled);
    if let Some(bounds) = explanation.diagram.bounds(board) {
        frame = frame.keep_in_view(bounds);
    }
    let (is_long, has_lost) = (advice.pages().len() > 1, session.coach().before_loss().is_some());
    let is_reason = advice.page.is_some();
    let buttons = [
        (matches!(advice.topic, Topic::Moved(_)), "hint", Some(Command::Hint)),
        (!is_reason, "advice-show", Some(Command::Hint).filter(|_| advice.has_next())),
        (
            is_reason && is_long,
            "advice-back",
            advice.has_previous().then_some(Command::PreviousPage),
        ),
        (is_reason && is_long, "advice-next", advice.has_next().then_some(Command::Hint)),
        (has_lost, "advice-take-back", Some(Command::TakeBack)),
        (has_lost && !is_long, "advice-review", Some(Command::Review)),
        (has_lost, "play-again", Some(Command::NewGame)),
        (true, "close", Some(Command::CloseAdvice)),
    ];
    for (_, label, command) in buttons.into_iter().filter(|&(is_shown, ..)| is_shown) {
        frame = frame.button(tr!(text, label), command.map(UiCommand::Run));
    }
    frame.show(context, |ui| {
        body(ui, text, explanation);
        None
    })
}

/// It keeps room for the usual reason, so that the window does not grow between the two presses.
pub fn body(ui: &mut Ui, text: &Text, explanation: &Explanation) {
    let (palette, width) = (Palette::of(ui), ui.available_width());
    let format = |font, color| TextFormat {
        line_height: Some(LINE_HEIGHT),
        valign: Align::Center,
        ..TextFormat::simple(font, color)
    };
    let mut job = LayoutJob::default();
    job.wrap.max_width = width;
    job.append(
        &format!("{}\n", explanation.title),
        0.0,
        format(style::bold(14.0), palette.heading),
    );
    let mut pointers = Vec::new();
    for (plain, pointer) in explanation.pieces() {
        // A pointer stays on the line of the word before it.
        let glued = plain.strip_suffix(' ').filter(|_| pointer.is_some());
        let plain = &glued.map_or(plain.to_owned(), |words| format!("{words}\u{A0}"));
        job.append(plain, 0.0, format(style::body(), palette.text));
        if let Some(pointer) = pointer {
            let (sign, ink) = match pointer {
                Pointer::Number { value, .. } => (value.to_string(), palette.text),
                Pointer::Area(name, _) => (name.to_string(), Color32::WHITE),
            };
            pointers.push((job.text.chars().count() + 1, pointer));
            // The spaces keep room for its frame, and no line is broken at them.
            for (part, size) in [("\u{A0}", 16.0), (&sign, 12.0), ("\u{A0}", 16.0)] {
                job.append(part, 0.0, format(style::bold(size), ink));
            }
        }
    }
    if let Some(note) = &explanation.note {
        job.append(&format!("\n{note}"), 0.0, format(style::body(), palette.faint));
    }
    let galley = ui.painter().layout_job(job);
    let lines = if width < WIDE { 7.0 } else { 4.0 };
    let size = Vec2::new(width, galley.size().y.max(lines * LINE_HEIGHT));
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    for (index, pointer) in pointers {
        let [start, end] = [index, index + 1].map(|it| galley.pos_from_cursor(CCursor::new(it)));
        let middle = rect.min + start.union(end).center().to_vec2();
        let place = Rect::from_center_size(middle, Vec2::splat(POINTER));
        match pointer {
            Pointer::Number { tone, .. } => diagram::frame(ui.painter(), place, tone),
            Pointer::Area(_, tone) => {
                _ = ui.painter().rect_filled(place.shrink(1.0), 2, tone.colour())
            }
        }
    }
    ui.painter().galley(rect.min, galley, palette.text);
    if speech::screen_reader_is_on(ui.ctx()) {
        speech::live_label(ui, Id::unique("explanation"), rect, &explanation.spoken(text));
    }
}
