//! Statistics: each board's best times and counts.

use eframe::egui::{Align, Id, Layout, Ui, vec2};

use super::reply::Reply;
use super::warnings;
use crate::play::history::History;
use crate::play::record::Category;
use crate::play::statistics::Statistics;
use crate::play::{DealRule, GameId};
use crate::session::{Command, Session};
use crate::toolkit::dialog::{DialogContext, DialogFrame, FULL, NARROW, focus_first};
use crate::toolkit::list::{List, cell_text};
use crate::toolkit::text::{Text, tr};
use crate::toolkit::tooltip::tooltip;
use crate::toolkit::widgets::{describe, figure, link, note, paragraph, subheading};
use crate::ui::wording;

const BEST_TIMES_WIDTH: f32 = 136.0;

pub struct StatisticsForm {
    /// The board in play, which is listed even if it has no games yet.
    current: Category,
    selected: Category,
    confirming_reset: bool,
}

#[derive(Clone, Copy)]
enum Pressed {
    Close,
    Reset,
    Best(GameId),
}

impl StatisticsForm {
    pub fn new(current: Category) -> Self {
        Self { current, selected: current, confirming_reset: false }
    }

    /// The three levels, then every other board that has been played.
    fn boards(&self, history: Option<&History>) -> Vec<Category> {
        let standard = wording::LEVELS.map(|(level, _)| Category {
            size: level.size(),
            mines: level.mine_count(),
            rule: DealRule::Ordinary,
            flag_win: false,
        });
        let mut others = history.map(History::counted_boards).unwrap_or_default();
        others.extend([self.current, self.selected]);
        others.retain(|board| !standard.contains(board));
        others.sort();
        others.dedup();
        [standard.to_vec(), others].concat()
    }

    pub(super) fn show(
        &mut self,
        context: &mut DialogContext<'_>,
        session: &Session,
    ) -> Option<Reply> {
        let text = context.text;
        let statistics = session.history().map(|history| history.statistics(self.selected));
        let has_games = statistics.as_ref().is_some_and(|statistics| statistics.played > 0);
        let pressed = DialogFrame::new(text, "statistics", FULL, Pressed::Close)
            .enabled(!self.confirming_reset)
            .default_button(tr!(text, "close"), Pressed::Close)
            .button(tr!(text, "reset"), has_games.then_some(Pressed::Reset))
            .show(context, |ui| {
                self.list(ui, text, session.history());
                ui.add_space(6.0);
                let columns = ui.horizontal_top(|ui| {
                    let (column, down) =
                        (vec2(BEST_TIMES_WIDTH, 0.0), Layout::top_down(Align::Min));
                    let times = |ui: &mut Ui| best_times(ui, text, statistics.as_ref());
                    let best = ui.allocate_ui_with_layout(column, down, times).inner;
                    ui.add_space(10.0);
                    ui.vertical(|ui| counts(ui, text, &statistics.unwrap_or_default()));
                    best
                });
                warnings::show_beside_figures(ui, text, session);
                columns.inner.map(Pressed::Best)
            });
        if self.confirming_reset {
            let confirmed = self.confirm_reset(context)?;
            self.confirming_reset = false;
            return confirmed.then_some(Reply::RunAndStay(Command::ResetStatistics(self.selected)));
        }
        match pressed? {
            Pressed::Close => return Some(Reply::Close),
            Pressed::Best(id) => return Some(Reply::RunAndStay(Command::ReviewPastGame(id))),
            Pressed::Reset => self.confirming_reset = true,
        }
        None
    }

    pub(super) fn is_asking(&self) -> bool {
        self.confirming_reset
    }

    fn list(&mut self, ui: &mut Ui, text: &Text, history: Option<&History>) {
        let boards = self.boards(history);
        let mut selected = boards.iter().position(|&board| board == self.selected).unwrap_or(0);
        let name = tr!(text, "levels");
        let list = List {
            id: Id::unique("boards"),
            name: &name,
            rows: boards.len(),
            rows_in_view: 5,
            selected: &mut selected,
        };
        let chosen = list.show(ui, |painter, row, rect| {
            let name = wording::category(text, boards[row]);
            cell_text(painter, rect, Align::Min, &name);
            name
        });
        if let Some(chosen) = chosen {
            focus_first(&chosen);
        }
        self.selected = boards[selected];
    }

    fn confirm_reset(&self, context: &mut DialogContext<'_>) -> Option<bool> {
        let text = context.text;
        let question = tr!(text, "reset-question", level = wording::category(text, self.selected));
        DialogFrame::new(text, "reset-title", NARROW, false)
            .asking(question)
            .button(tr!(text, "reset"), true)
            .default_button(tr!(text, "cancel"), false)
            .show(context, |ui| {
                paragraph(ui, &tr!(text, "reset-note"));
                None
            })
    }
}

/// Returns the one that was clicked.
fn best_times(ui: &mut Ui, text: &Text, statistics: Option<&Statistics>) -> Option<GameId> {
    ui.set_width(BEST_TIMES_WIDTH);
    subheading(ui, &tr!(text, "best-times"));
    let Some(Statistics { best_times, .. }) = statistics else {
        note(ui, &tr!(text, "loading"));
        return None;
    };
    if best_times.is_empty() {
        note(ui, &tr!(text, "no-best-times"));
    }
    let mut clicked = None;
    for best in best_times {
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            note(ui, &wording::date(text, best.date));
            let time = |ui: &mut Ui| link(ui, &wording::seconds(text, best.time));
            let time = ui.with_layout(Layout::right_to_left(Align::Min), time).inner;
            describe(&time, &tr!(text, "review"));
            if tooltip(time, &tr!(text, "review")).clicked() {
                clicked = Some(best.id);
            }
        });
    }
    clicked
}

pub fn totals(ui: &mut Ui, text: &Text, statistics: &Statistics) {
    figure(ui, &tr!(text, "games-played"), &statistics.played.to_string());
    figure(ui, &tr!(text, "games-won"), &statistics.won.to_string());
    figure(ui, &tr!(text, "win-percentage"), &format!("{}%", statistics.win_percentage()));
}

fn counts(ui: &mut Ui, text: &Text, statistics: &Statistics) {
    totals(ui, text, statistics);
    figure(ui, &tr!(text, "winning-streak"), &statistics.longest_winning_streak.to_string());
    figure(ui, &tr!(text, "losing-streak"), &statistics.longest_losing_streak.to_string());
    figure(ui, &tr!(text, "current-streak"), &statistics.current_streak.to_string());
}
