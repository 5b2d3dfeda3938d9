//! The coach's panel: a hint, the reason for a loss, or a puzzle's task and answer.

mod round;
mod sentence;

use eframe::egui::{Align, Id, Layout, Rect, Sense, Ui, UiBuilder, vec2};

use super::command::{DialogName, UiCommand};
use super::wording::{self, Explanation};
use crate::play::DealRule;
use crate::session::{AdvicePanel, Command, Offer, Round};
use crate::toolkit::dialog::{DialogContext, DialogFrame, WIDE};
use crate::toolkit::palette::Palette;
use crate::toolkit::speech;
use crate::toolkit::text::{Text, tr};
use sentence::{Sentence, TYPE_SIZES, TypeSize};

/// What a wide panel keeps free for a round's results.
const BESIDE_TITLE: f32 = 150.0;
const ASIDE_GAP: f32 = 24.0;

/// What the player is doing with the panel.
pub struct Interaction {
    pub command: Option<UiCommand>,
    pub pointed_line: Option<usize>,
}

pub fn show(
    context: &mut DialogContext<'_>,
    panel: &AdvicePanel,
    explanation: &Explanation,
    is_enabled: bool,
) -> Interaction {
    let text = context.text;
    let mut frame = DialogFrame::panel(text, "coach").enabled(is_enabled);
    for &offer in &panel.links {
        if let (label, Some(command)) = control(offer) {
            frame = frame.link(tr!(text, label), command);
        }
    }
    for &offer in &panel.buttons {
        let (label, command) = control(offer);
        frame = frame.button(tr!(text, label), command);
    }
    let mut pointed_line = None;
    let command = frame.show(context, |ui| {
        pointed_line = body(ui, text, explanation, panel.round);
        None
    });
    Interaction { command, pointed_line }
}

/// An offer's message id, and what it does unless it is greyed out.
fn control(offer: Offer) -> (&'static str, Option<UiCommand>) {
    let run = |command| Some(UiCommand::Run(command));
    let when = |is_ready: bool, command| is_ready.then_some(UiCommand::Run(command));
    match offer {
        Offer::Hint => ("hint", run(Command::Hint)),
        Offer::ShowMe { is_ready } => ("advice-show", when(is_ready, Command::Hint)),
        Offer::Back { is_ready } => ("advice-back", when(is_ready, Command::PreviousPage)),
        Offer::Next { is_ready } => ("advice-next", when(is_ready, Command::Hint)),
        Offer::Practise(lesson) => (wording::practise(lesson), run(Command::lesson(lesson))),
        Offer::TakeBack => ("take-back", run(Command::TakeBack)),
        Offer::Review => ("review", run(Command::Review)),
        Offer::NoGuessing => ("no-guessing", run(Command::Rule(DealRule::NoGuess))),
        Offer::Forgiving => ("rule-forgive", run(Command::Rule(DealRule::Forgiving))),
        Offer::PlayAgain => ("play-again", run(Command::NewGame)),
        Offer::TryAgain => ("try-again", run(Command::TryAgain)),
        Offer::NextPuzzle => ("next-puzzle", run(Command::NextPuzzle)),
        Offer::Start => ("start", run(Command::NextPuzzle)),
        Offer::Finish => ("finish", run(Command::NextPuzzle)),
        Offer::AnotherRound(lesson) => ("another-round", run(Command::lesson(lesson))),
        Offer::Misses => ("sprint-misses", run(Command::NextPuzzle)),
        Offer::NextStep(step) => ("next-step", run(Command::starting(step))),
        Offer::Lessons => ("lessons", Some(UiCommand::Open(DialogName::Lessons))),
        Offer::HideHint => ("hide-hint", run(Command::CloseAdvice)),
        Offer::Close => ("close", run(Command::CloseAdvice)),
    }
}

/// An explanation laid out in one size of type.
struct Words {
    heading: Sentence,
    lines: Vec<Sentence>,
    note: Option<Sentence>,
    /// The note, if there is room for it only at the end of the heading's row.
    aside: Option<Sentence>,
}

impl Words {
    fn new(ui: &Ui, explanation: &Explanation, size: TypeSize, heading_width: f32) -> Self {
        let width = ui.available_width();
        let lines = explanation.lines.iter().map(|line| Sentence::line(ui, line, size, width));
        Self {
            heading: Sentence::heading(ui, explanation, size, heading_width),
            lines: lines.collect(),
            note: explanation.note.as_ref().map(|note| Sentence::note(ui, note, size, width)),
            aside: None,
        }
    }

    /// In the largest type that fits `height`. The note is an aside, and not worth smaller type.
    fn fitting(ui: &Ui, explanation: &Explanation, heading_width: f32, height: f32) -> Self {
        let mut sizes = TYPE_SIZES.into_iter();
        let mut words = Self::new(ui, explanation, sizes.next().unwrap_or_default(), heading_width);
        while words.height() > height {
            if let Some(note) = words.note.take() {
                let spare = heading_width - words.heading.width() - ASIDE_GAP;
                words.aside = (note.width() <= spare).then_some(note);
            } else if let Some(size) = sizes.next() {
                words = Self::new(ui, explanation, size, heading_width);
            } else {
                break;
            }
        }
        words
    }

    fn height(&self) -> f32 {
        [&self.heading].into_iter().chain(&self.lines).chain(&self.note).map(Sentence::height).sum()
    }
}

/// Whether the pointer has moved since these words came. One that merely rests where they appear
/// is not pointing at any of them.
fn pointer_has_moved(ui: &Ui, words: &Words) -> bool {
    let shown = Id::unique(Vec::from_iter(words.lines.iter().map(Sentence::words)));
    let pointer = ui.input(|input| input.pointer.latest_pos());
    ui.data_mut(|data| {
        let first = data.get_temp_mut_or(Id::unique("resting pointer"), (shown, pointer));
        if first.0 != shown {
            *first = (shown, pointer);
        }
        first.1 != pointer
    })
}

/// Returns the line that the pointer is on. A round's results go beside the title, or else below.
fn body(
    ui: &mut Ui,
    text: &Text,
    explanation: &Explanation,
    round: Option<Round>,
) -> Option<usize> {
    let (width, room) = (ui.available_width(), ui.available_height().floor());
    let (beside, below) = match round {
        Some(_) if width >= WIDE => (BESIDE_TITLE, 0.0),
        Some(_) => (0.0, round::HEIGHT),
        None => (0.0, 0.0),
    };
    let words = Words::fitting(ui, explanation, width - beside, room - below);
    let (rect, _) =
        ui.allocate_exact_size(vec2(width, room.max(words.height() + below)), Sense::hover());

    words.heading.paint(ui, rect.min);
    if let Some(aside) = &words.aside {
        aside.paint(ui, rect.min + vec2(width - beside - aside.width(), 0.0));
    }
    let is_pointing = ui.is_enabled() && pointer_has_moved(ui, &words);
    let (mut corner, mut pointed_line) = (rect.min + vec2(0.0, words.heading.height()), None);
    for (index, line) in words.lines.iter().enumerate() {
        let row = Rect::from_min_size(corner - vec2(5.0, 1.0), vec2(width + 10.0, line.height()));
        let is_free = pointed_line.is_none() && is_pointing;
        if is_free && explanation.can_single_out(index) && ui.rect_contains_pointer(row) {
            ui.painter().rect_filled(row, 3, Palette::of(ui).hover);
            pointed_line = Some(index);
        }
        line.paint(ui, corner);
        corner.y += line.height();
    }
    if let Some(note) = &words.note {
        note.paint(ui, corner);
    }
    if speech::screen_reader_is_on(ui.ctx()) {
        speech::live_label(ui, Id::unique("explanation"), rect, &explanation.spoken(text));
    }
    if let Some(round) = round {
        let (row, layout) = if beside > 0.0 {
            (rect.with_max_y(rect.top() + round::HEIGHT), Layout::right_to_left(Align::Min))
        } else {
            (rect.with_min_y(rect.bottom() - below), Layout::left_to_right(Align::Min))
        };
        round::show(&mut ui.new_child(UiBuilder::new().max_rect(row).layout(layout)), text, round);
    }
    pointed_line
}
