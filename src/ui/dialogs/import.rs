//! Import games: from where, and then how it is going.

use std::time::Duration;

use eframe::egui::{ProgressBar, ScrollArea, Ui};

use super::reply::Reply;
use crate::platform::repaint_once;
use crate::printable::printable_path;
use crate::storage::ImportReport;
use crate::toolkit::dialog::{DialogContext, DialogFrame, NARROW, links};
use crate::toolkit::text::{Text, tr};
use crate::toolkit::widgets::{error, figure, link, note, paragraph};
use crate::toolkit::{error_text, speech};
use crate::ui::command::DialogName;
use crate::ui::importer::Importer;
use crate::ui::wording;

/// More bad files than this are only counted.
const MOST_NAMED: usize = 200;

pub fn choose(context: &mut DialogContext<'_>) -> Option<Reply> {
    let text = context.text;
    let choices = [
        (
            tr!(text, "import-folder"),
            tr!(text, "import-folder-note"),
            Reply::Import { folder: true },
        ),
        (tr!(text, "import-files"), String::new(), Reply::Import { folder: false }),
    ];
    DialogFrame::new(text, "import-title", NARROW, Reply::Close)
        .button(tr!(text, "cancel"), Reply::Close)
        .show(context, |ui| {
            paragraph(ui, &tr!(text, "import-note"));
            links(ui, choices)
        })
}

pub fn watch(context: &mut DialogContext<'_>, importer: &mut Importer) -> Option<Reply> {
    let (text, report, is_running) = (context.text, importer.poll(), importer.is_running());
    let frame = DialogFrame::new(text, "import-title", NARROW, Reply::Close);
    let frame = if is_running {
        repaint_once(context.ctx, Duration::from_millis(100));
        frame.default_button(tr!(text, "cancel"), Reply::Close)
    } else {
        let progress = Reply::Open(DialogName::Progress);
        frame
            .default_button(tr!(text, "progress"), progress)
            .button(tr!(text, "close"), Reply::Close)
    };
    let reply = frame.show(context, |ui| {
        let (part, whole) = (report.files_done, report.files);
        if is_running {
            paragraph(ui, &tr!(text, "import-running", part = part, whole = whole));
        } else {
            let id = if part < whole { "import-stopped" } else { "import-done" };
            speech::make_live(&paragraph(ui, &tr!(text, id, count = report.games.len())));
        }
        let share = if whole == 0 && !is_running { 1.0 } else { part as f32 / whole.max(1) as f32 };
        ui.add(ProgressBar::new(share).desired_height(10.0).corner_radius(2));
        counts(ui, text, &report);
        importer.problem.iter().for_each(|it| _ = error(ui, &error_text::problem(text, it)));
        let can_undo = !is_running && !report.games.is_empty();
        (can_undo && link(ui, &tr!(text, "import-undo")).clicked())
            .then(|| Reply::UndoImport(report.games.clone()))
    });
    // Cancel leaves what was done in view.
    if is_running && reply.is_some() {
        importer.stop();
    }
    reply.filter(|_| !is_running)
}

fn counts(ui: &mut Ui, text: &Text, report: &ImportReport) {
    figure(ui, &tr!(text, "import-new"), &report.games.len().to_string());
    figure(ui, &tr!(text, "import-duplicates"), &report.duplicates.to_string());
    if report.corrected > 0 {
        figure(ui, &tr!(text, "import-corrected"), &report.corrected.to_string());
    }
    figure(ui, &tr!(text, "import-skipped"), &report.skipped.len().to_string());
    ScrollArea::vertical().max_height(140.0).min_scrolled_height(140.0).show(ui, |ui| {
        for (path, cause) in report.skipped.iter().take(MOST_NAMED) {
            let name = printable_path(path.file_name().map_or(path, AsRef::as_ref));
            note(
                ui,
                &tr!(text, "named-value", name = name, value = wording::bad_file(text, cause)),
            );
        }
    });
}
