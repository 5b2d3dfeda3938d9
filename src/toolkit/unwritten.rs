//! What either game asks when closing would lose a game or a result.

use eframe::egui::Id;

use super::dialog::{DialogContext, DialogFrame, NARROW};
use super::error_text;
use super::text::{Text, tr};
use super::widgets::{error, note, paragraph};
use crate::platform::window;
use crate::storage::Unwritten;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    TryAgain,
    ExitAnyway,
    Stay,
}

pub fn ask(context: &mut DialogContext<'_>, unwritten: &Unwritten) -> Option<Choice> {
    let text = context.text;
    let [what, why, advice] = words(text, unwritten);
    // A try can fail within a frame, and the button must not seem dead.
    let (ctx, id) = (context.ctx, Id::unique("tries"));
    let tries: usize = ctx.data(|data| data.get_temp(id)).unwrap_or(0);
    let choice = DialogFrame::new(text, "unwritten-title", NARROW, Choice::Stay)
        .asking(what.clone())
        .described(&format!("{what} {why}"))
        .default_button(tr!(text, "try-again"), Choice::TryAgain)
        .button(tr!(text, "exit-anyway"), Choice::ExitAnyway)
        .button(tr!(text, "cancel"), Choice::Stay)
        .show(context, |ui| {
            paragraph(ui, &why);
            note(ui, &advice);
            if tries > 0 {
                error(ui, &tr!(text, "unwritten-tries", count = tries));
            }
            None
        })?;
    ctx.data_mut(|data| {
        data.insert_temp(id, if choice == Choice::TryAgain { tries + 1 } else { 0 })
    });
    Some(choice)
}

/// For when the system has taken the window. `flush` tries the disk, and says what is left.
pub fn ask_without_window(text: &Text, flush: impl Fn() -> Option<Unwritten>) {
    while let Some(unwritten) = flush() {
        let question = words(text, &unwritten)[..2].join("\n");
        let buttons = [tr!(text, "try-again"), tr!(text, "exit-anyway")];
        if !window::ask_without_window(&tr!(text, "unwritten-title"), &question, buttons) {
            return;
        }
    }
}

/// What is at stake, why, and what to do.
fn words(text: &Text, &Unwritten { game, results, replays, ref cause }: &Unwritten) -> [String; 3] {
    let what = match (game, results) {
        (false, 0) => tr!(text, "unwritten-replays", count = replays),
        (true, 0) => tr!(text, "unwritten-game"),
        (false, _) => tr!(text, "unwritten-results", count = results),
        (true, _) => tr!(text, "unwritten-both", count = results),
    };
    match cause {
        Some(problem) => [what, error_text::problem(text, problem), tr!(text, "unwritten-advice")],
        None => [what, tr!(text, "unwritten-slow"), tr!(text, "unwritten-slow-advice")],
    }
}
