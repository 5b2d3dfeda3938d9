//! How you lose: luck beside skill, and the way to the pattern that is missed most.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Rect, Sense, Ui, WidgetInfo, vec2};

use crate::play::lessons::Lesson;
use crate::play::progress::Progress;
use crate::play::summary::Cause;
use crate::session::{Command, PuzzleSet, Session};
use crate::toolkit::list::cell_text;
use crate::toolkit::palette::Palette;
use crate::toolkit::text::{Text, tr};
use crate::toolkit::widgets::{link, note, paragraph, subheading};
use crate::ui::wording;

/// Returns what starts the lesson that was chosen.
pub(super) fn show(
    ui: &mut Ui,
    text: &Text,
    session: &Session,
    progress: &Progress,
) -> Option<Command> {
    ui.spacing_mut().item_spacing.y = 3.0;
    let training = session.training();
    let (causes, missed) = progress.losses(training.summaries());
    let total: usize = causes.values().sum();
    subheading(ui, &tr!(text, "how-you-lose", count = total));
    if total == 0 {
        let id = if training.is_judging() { "mistakes-judging" } else { "losses-none" };
        note(ui, &tr!(text, id));
    }
    let most = causes.values().max().copied().unwrap_or(1);
    for (&cause, &count) in &causes {
        bar(ui, text, cause, count, count as f32 / most as f32);
    }
    let pattern = missed?;
    paragraph(ui, &tr!(text, "missed-most", pattern = wording::pattern_name(text, pattern)));
    let mut chosen = None;
    if link(ui, &tr!(text, "practise")).clicked() {
        chosen = Some(Command::lesson(Lesson::Pattern(pattern)));
    }
    let due = training.mistakes(session.today()).len();
    if due > 0 && link(ui, &tr!(text, "mistakes-due", count = due)).clicked() {
        chosen = Some(Command::Puzzles(PuzzleSet::Mistakes));
    }
    chosen
}

fn bar(ui: &mut Ui, text: &Text, cause: Cause, count: usize, length: f32) {
    let palette = Palette::of(ui);
    let (id, colour) = match cause {
        Cause::ForcedGuess => ("legend-forced", palette.edge),
        Cause::NeedlessGuess => ("cause-needless", palette.accent),
        Cause::CertainMine => ("cause-certain", palette.accent),
        Cause::WrongFlag => ("verdict-short-flag", palette.accent),
    };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
    let name = tr!(text, id);
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Label,
            true,
            tr!(text, "named-value", name = &name, value = count),
        )
    });
    let (label, rest) = rect.split_left_right_at_fraction(0.56);
    cell_text(ui.painter(), label.with_max_x(label.right() - 6.0), Align::Min, &name);
    let filled = Rect::from_min_size(
        rest.min + vec2(0.0, 3.0),
        vec2(((rest.width() - 28.0) * length).max(2.0), 12.0),
    );
    ui.painter().rect_filled(filled, 2, colour);
    cell_text(ui.painter(), rest.with_min_x(filled.right() + 4.0), Align::Min, &count.to_string());
}
