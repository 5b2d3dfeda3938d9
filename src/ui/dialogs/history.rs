//! Game history: every past game, newest first, under a plot of one board's wins.

use eframe::egui::{Align, Id, Rect, Ui, vec2};

use super::reply::Reply;
use super::{plot, warnings};
use crate::play::Standing;
use crate::play::statistics::{Ending, Record};
use crate::session::{Command, Session};
use crate::toolkit::dialog::{DialogContext, DialogFrame, NARROW, focus_first};
use crate::toolkit::list::{List, ROW_HEIGHT, cell_text};
use crate::toolkit::text::{Text, tr};
use crate::toolkit::widgets::{note, radio, subheading};
use crate::ui::wording;

/// Each column's heading, where it starts and ends in a row of [`ROW_WIDTH`], and its alignment.
const COLUMNS: [(&str, f32, f32, Align); 5] = [
    ("history-date", 0.0, 95.0, Align::Min),
    ("history-level", 100.0, 275.0, Align::Min),
    ("history-result", 280.0, 440.0, Align::Min),
    ("history-time", 440.0, 505.0, Align::Max),
    ("history-speed", 510.0, 570.0, Align::Max),
];

const ROW_WIDTH: f32 = 570.0;

#[derive(Default)]
pub struct HistoryForm {
    /// Counted from the newest game.
    selected: usize,
    plots_speed: bool,
}

fn speed(record: &Record) -> Option<f64> {
    (record.time.0 > 0).then(|| f64::from(record.solved_bbbv) / record.time.seconds())
}

impl HistoryForm {
    pub(super) fn show(
        &mut self,
        context: &mut DialogContext<'_>,
        session: &Session,
    ) -> Option<Reply> {
        let text = context.text;
        let records = session.history().map_or(&[][..], |history| history.records());
        let selected = records.iter().rev().nth(self.selected);
        let width = if selected.is_some() { 600.0 } else { NARROW };
        let frame = DialogFrame::new(text, "history", width, Reply::Close);
        let Some(selected) = selected else {
            let id = if session.history().is_some() { "history-empty" } else { "loading" };
            return frame.default_button(tr!(text, "close"), Reply::Close).show(context, |ui| {
                note(ui, &tr!(text, id));
                warnings::show_beside_figures(ui, text, session);
                None
            });
        };
        frame
            .default_button(
                tr!(text, "review"),
                Reply::RunAndStay(Command::ReviewPastGame(selected.id)),
            )
            .button(tr!(text, "close"), Reply::Close)
            .show(context, |ui| {
                self.progress(ui, text, records, selected);
                let reply = self.table(ui, text, records);
                warnings::show_beside_figures(ui, text, session);
                reply
            })
    }

    fn progress(&mut self, ui: &mut Ui, text: &Text, records: &[Record], selected: &Record) {
        let title = tr!(text, "history-plot", level = wording::category(text, selected.category));
        ui.horizontal_wrapped(|ui| {
            subheading(ui, &title);
            ui.add_space(12.0);
            for (plots_speed, label) in [(false, "history-time"), (true, "history-speed")] {
                if radio(ui, self.plots_speed == plots_speed, &tr!(text, label)).clicked() {
                    self.plots_speed = plots_speed;
                }
            }
        });
        let is_fair_win = |record: &&Record| {
            (record.category, record.ending, record.standing)
                == (selected.category, Ending::Won, Standing::Counted)
        };
        let value = |record: &Record| {
            if self.plots_speed { speed(record) } else { Some(record.time.seconds()) }
        };
        let wins: Vec<_> = records
            .iter()
            .filter(is_fair_win)
            .filter_map(|it| Some((it.date, value(it)?)))
            .collect();
        plot::show(ui, text, &title, &wins);
        if self.plots_speed {
            note(ui, &tr!(text, "figure-speed-note"));
        }
    }

    fn table(&mut self, ui: &mut Ui, text: &Text, records: &[Record]) -> Option<Reply> {
        let stretch = (ui.available_width() - 30.0) / ROW_WIDTH;
        let in_column = |row: Rect, from: f32, to: f32| {
            row.with_min_x(row.left() + from * stretch).with_max_x(row.left() + to * stretch)
        };
        let (_, header) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT - 4.0));
        for (heading, from, to, align) in COLUMNS {
            cell_text(
                ui.painter(),
                in_column(header.translate(vec2(8.0, 0.0)), from, to),
                align,
                &tr!(text, heading),
            );
        }
        let newest_first = |row: usize| &records[records.len() - 1 - row];
        let name = tr!(text, "history");
        let list = List {
            id: Id::unique("games"),
            name: &name,
            rows: records.len(),
            rows_in_view: 9,
            selected: &mut self.selected,
        };
        let chosen = list.show(ui, |painter, row, rect| {
            let cells = cells(text, newest_first(row));
            for ((_, from, to, align), cell) in COLUMNS.into_iter().zip(&cells) {
                cell_text(painter, in_column(rect, from, to), align, cell);
            }
            cells.join(", ")
        })?;
        focus_first(&chosen);
        chosen
            .double_clicked()
            .then(|| Reply::RunAndStay(Command::ReviewPastGame(newest_first(self.selected).id)))
    }
}

fn cells(text: &Text, record: &Record) -> [String; 5] {
    let ending = match record.ending {
        Ending::Won => tr!(text, "history-won"),
        Ending::Lost => tr!(text, "history-lost"),
        Ending::Abandoned => tr!(text, "history-left"),
    };
    [
        wording::date(text, record.date),
        wording::category(text, record.category),
        wording::standing(text, record.standing)
            .map_or(ending.clone(), |mode| format!("{ending} · {mode}")),
        text.decimal(record.time.hundredths()),
        wording::ratio(text, speed(record)),
    ]
}
