//! The coach's panel: a hint, the reason for a loss, or a puzzle's task and answer.

use eframe::egui::text::{CCursor, LayoutJob};
use eframe::egui::{
    Align, Color32, Id, Layout, Rect, Sense, TextFormat, Ui, UiBuilder, Vec2, vec2,
};

use super::command::{DialogName, UiCommand};
use super::view::diagram;
use super::wording::{self, Explanation, Pointer};
use crate::play::DealRule;
use crate::session::{Advice, Command, PuzzleSet, Puzzles, Session, Topic};
use crate::toolkit::dialog::{DialogContext, DialogFrame, WIDE};
use crate::toolkit::palette::Palette;
use crate::toolkit::text::{Text, tr};
use crate::toolkit::widgets::note;
use crate::toolkit::{speech, style};

const LINE_HEIGHT: f32 = 19.0;
/// The side of a pointer in the words.
const POINTER: f32 = 17.0;
/// What a wide panel keeps free for a round's results.
const BESIDE_TITLE: f32 = 190.0;

/// Returns what the player pressed.
pub fn show(
    context: &mut DialogContext<'_>,
    session: &Session,
    (advice, explanation): (&Advice, &Explanation),
    is_enabled: bool,
) -> Option<UiCommand> {
    let text = context.text;
    let mut frame = DialogFrame::panel(text, "coach").enabled(is_enabled);
    for (label, command) in links(session) {
        frame = frame.link(tr!(text, label), command);
    }
    let (is_long, has_lost) = (advice.pages().len() > 1, session.coach().before_loss().is_some());
    let (is_reason, puzzles) = (advice.page.is_some(), session.mode().puzzles());
    let has_next_puzzle = puzzles.is_some_and(|it| it.has_next(session.training()));
    let offer = |is_offered: bool, command| is_offered.then_some(UiCommand::Run(command));
    let run = |command| offer(true, command);
    let wants_hint = matches!(advice.topic, Topic::Moved(_) | Topic::Puzzle | Topic::Refuted(_));
    let is_between = matches!(advice.topic, Topic::Puzzle | Topic::Correct(_)) && !is_long;
    let is_puzzles_hint =
        puzzles.is_some() && matches!(advice.topic, Topic::Hint(_) | Topic::Reason(_));
    let buttons = [
        (session.can(Command::TryAgain), "try-again", run(Command::TryAgain)),
        (wants_hint, "hint", run(Command::Hint)),
        (!is_reason, "advice-show", offer(advice.has_next(), Command::Hint)),
        (is_reason && is_long, "advice-back", offer(advice.has_previous(), Command::PreviousPage)),
        (is_reason && is_long, "advice-next", offer(advice.has_next(), Command::Hint)),
        (
            session.can(Command::NextPuzzle) && has_next_puzzle,
            "next-puzzle",
            run(Command::NextPuzzle),
        ),
        (is_between, "puzzles", Some(UiCommand::Open(DialogName::Puzzles))),
        (has_lost, "play-again", run(Command::NewGame)),
        (true, if is_puzzles_hint { "hide-hint" } else { "close" }, run(Command::CloseAdvice)),
    ];
    for (_, label, command) in buttons.into_iter().filter(|&(is_shown, ..)| is_shown) {
        frame = frame.button(tr!(text, label), command);
    }
    frame.show(context, |ui| {
        let line = &mut body(ui, text, explanation, puzzles.is_some());
        if let Some(puzzles) = puzzles {
            results(line, text, puzzles, has_next_puzzle);
        }
        None
    })
}

/// Where the advice can lead, each with its message id.
fn links(session: &Session) -> Vec<(&'static str, UiCommand)> {
    let mut links = Vec::new();
    if session.coach().before_loss().is_some() {
        links.push(("take-back", UiCommand::Run(Command::TakeBack)));
        links.push(("review", UiCommand::Run(Command::Review)));
    }
    if wording::offers_fairer_rules(session) {
        links.push(("no-guessing", UiCommand::Run(Command::Rule(DealRule::NoGuess))));
        links.push(("rule-forgive", UiCommand::Run(Command::Rule(DealRule::Forgiving))));
    }
    if session.mode().puzzles().is_none() {
        links.extend(practice(session).map(|command| ("practise", command)));
    }
    links
}

/// What starts the puzzles of the pattern that the panel speaks of.
pub fn practice(session: &Session) -> Option<UiCommand> {
    let pattern = session.advice()?.proof()?.key_step().shown_pattern();
    Some(UiCommand::Run(Command::Puzzles(PuzzleSet::Pattern(pattern))))
}

/// A dot for each puzzle of the round, told apart by shape as well as colour.
fn results(ui: &mut Ui, text: &Text, puzzles: &Puzzles, has_next: bool) {
    const STEP: f32 = 14.0;
    let (palette, results, (_, length)) =
        (Palette::of(ui), puzzles.results(), puzzles.place_in_round());
    let right = results.iter().filter(|&&is_right| is_right).count();
    let score = tr!(text, "puzzle-round", right = right, tried = results.len());
    let (rect, _) = ui.allocate_exact_size(vec2(STEP * length as f32, LINE_HEIGHT), Sense::hover());
    speech::label(ui, Id::unique("round"), rect, &score);
    for index in 0..length {
        let (painter, centre) =
            (ui.painter(), rect.left_center() + vec2(5.0 + STEP * index as f32, 0.0));
        match results.get(index) {
            Some(true) => _ = painter.circle_filled(centre, 5.0, palette.success),
            Some(false) => [vec2(4.0, 4.0), vec2(4.0, -4.0)].into_iter().for_each(|arm| {
                painter.line_segment([centre - arm, centre + arm], (2.0, palette.error));
            }),
            None => _ = painter.circle_stroke(centre, 4.2, (1.2, palette.edge)),
        }
    }
    if !has_next {
        note(ui, &tr!(text, "puzzle-all-solved"));
    } else if results.len() == length {
        note(ui, &score);
    }
}

/// Returns a line for a round's results: beside the title, or else under the words.
fn body(ui: &mut Ui, text: &Text, explanation: &Explanation, has_results: bool) -> Ui {
    let (palette, width) = (Palette::of(ui), ui.available_width());
    let format = |font, color| TextFormat {
        line_height: Some(LINE_HEIGHT),
        valign: Align::Center,
        ..TextFormat::simple(font, color)
    };
    let is_wide = width >= WIDE;
    let mut title = LayoutJob::single_section(
        explanation.title.clone(),
        format(style::bold(14.0), palette.heading),
    );
    title.wrap.max_width = if is_wide && has_results { width - BESIDE_TITLE } else { width };
    let (title, mut job) = (ui.painter().layout_job(title), LayoutJob::default());
    job.wrap.max_width = width;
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
    let below = if has_results && !is_wide { LINE_HEIGHT + 2.0 } else { 0.0 };
    let mut galley = ui.painter().layout_job(job.clone());
    if let Some(note) = &explanation.note {
        job.append(&format!("\n{note}"), 0.0, format(style::body(), palette.faint));
        let with_note = ui.painter().layout_job(job);
        // The note is an aside, and not worth a scroll bar.
        if title.size().y + with_note.size().y + below <= ui.available_height() {
            galley = with_note;
        }
    }
    let height = title.size().y + galley.size().y + below;
    let size = vec2(width, height.max(ui.available_height().floor()));
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    let corner = rect.min + vec2(0.0, title.size().y);
    ui.painter().galley(rect.min, title, palette.text);
    for (index, pointer) in pointers {
        let [start, end] = [index, index + 1].map(|it| galley.pos_from_cursor(CCursor::new(it)));
        let middle = corner + start.union(end).center().to_vec2();
        let place = Rect::from_center_size(middle, Vec2::splat(POINTER));
        match pointer {
            Pointer::Number { tone, .. } => diagram::frame(ui.painter(), place, tone),
            Pointer::Area(_, tone) => {
                _ = ui.painter().rect_filled(place.shrink(1.0), 2, tone.colour())
            }
        }
    }
    ui.painter().galley(corner, galley, palette.text);
    if speech::screen_reader_is_on(ui.ctx()) {
        speech::live_label(ui, Id::unique("explanation"), rect, &explanation.spoken(text));
    }
    let (line, layout) = if is_wide {
        (rect.with_max_y(rect.top() + LINE_HEIGHT), Layout::right_to_left(Align::Min))
    } else {
        (rect.with_min_y(rect.bottom() - below), Layout::left_to_right(Align::Min))
    };
    ui.new_child(UiBuilder::new().max_rect(line).layout(layout))
}
