//! Progress: one board's figures, a plot of its wins, how its games are lost, and a list of them.

mod games;
pub(in crate::ui) mod plot;
mod remove;

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, FontId, Layout, Rect, Sense, Ui, WidgetInfo, vec2};

use self::games::GameList;
use self::plot::Measure;
use self::remove::RemoveForm;
use super::reply::Reply;
use super::warnings;
use crate::play::history::History;
use crate::play::progress::{self, Progress};
use crate::play::puzzle::Cause;
use crate::play::record::{Category, Record};
use crate::play::selection::Purpose;
use crate::play::{GameId, daily};
use crate::session::{Command, PuzzleSet, Session};
use crate::toolkit::dialog::{DialogContext, DialogFrame};
use crate::toolkit::list::cell_text;
use crate::toolkit::palette::Palette;
use crate::toolkit::text::{Text, tr};
use crate::toolkit::widgets::{
    Emphasis, checkbox, link, note, paragraph, sized_button, subheading,
};
use crate::toolkit::{speech, style};
use crate::ui::command::DialogName;
use crate::ui::wording;

pub struct ProgressForm {
    board: Category,
    removing: Option<RemoveForm>,
    measure: Measure,
    list: GameList,
    /// Worked out again only when the history or the choices above change.
    view: Option<View>,
}

struct View {
    /// The history's revision, the board, and whether imported games show.
    of: (usize, Category, bool),
    boards: Vec<Category>,
    progress: Progress,
    cards: [[String; 3]; 4],
    daily_streak: usize,
}

fn review(id: GameId) -> Reply {
    Reply::RunAndStay(Command::ReviewPastGame(id))
}

impl ProgressForm {
    pub fn new(board: Category) -> Self {
        Self {
            board,
            removing: None,
            measure: Measure::Time,
            list: GameList::default(),
            view: None,
        }
    }

    pub(super) fn show(
        &mut self,
        context: &mut DialogContext<'_>,
        session: &Session,
    ) -> Option<Reply> {
        let (text, empty) = (context.text, History::default());
        let history = session.history().unwrap_or(&empty);
        let view = self.take_view(text, session, history);
        let selected = self.list.selected(&view.progress.games).copied();
        let reply = DialogFrame::page(text, "progress", vec2(788.0, 588.0), Reply::Close)
            .enabled(self.removing.is_none())
            .button(tr!(text, "menu-import"), Reply::Open(DialogName::Import))
            .button(tr!(text, "review"), selected.map(|game| review(game.id)))
            .default_button(tr!(text, "close"), Reply::Close)
            .show(context, |ui| {
                let chosen = ui.horizontal(|ui| self.choices(ui, text, &view, history)).inner;
                ui.columns(4, |columns| {
                    columns.iter_mut().zip(&view.cards).for_each(|(ui, it)| card(ui, it))
                });
                let mut reply =
                    plot::show(ui, text, &mut self.measure, &view.progress.wins).map(review);
                ui.horizontal_top(|ui| {
                    let column = |ui: &Ui, share: f32| vec2(ui.available_width() * share, 0.0);
                    ui.allocate_ui_with_layout(
                        column(ui, 0.34),
                        Layout::top_down(Align::Min),
                        |ui| {
                            ui.set_min_width(ui.available_width());
                            reply = losses(ui, text, session, &view).or(reply.take());
                        },
                    );
                    ui.add_space(8.0);
                    ui.vertical(|ui| {
                        reply = self
                            .list
                            .show(ui, text, &view.progress.games)
                            .map(review)
                            .or(reply.take())
                    });
                });
                warnings::show_beside_figures(ui, text, session);
                chosen.or(reply)
            });
        if self.board != view.of.1 {
            context.ctx.request_repaint();
        }
        self.view = Some(view);
        let Some(form) = &mut self.removing else { return reply };
        let games = form.show(context, history, selected.filter(|it| it.is_imported))?;
        self.removing = None;
        Some(Reply::RemoveImported(games))
    }

    pub(super) fn is_asking(&self) -> bool {
        self.removing.is_some()
    }

    fn take_view(&mut self, text: &Text, session: &Session, history: &History) -> View {
        let (revision, shows_imported) = (history.revision(), !session.memory().hides_imported);
        if let Some(view) = self.view.take_if(|it| it.of == (revision, self.board, shows_imported))
        {
            return view;
        }
        let mut boards = history.boards(shows_imported);
        // An empty page is no way to greet someone whose games are all on another board.
        if !boards.contains(&self.board) {
            let games = history.select(Purpose::List { with_imported: shows_imported }, None);
            self.board = games.last().map_or(self.board, |game| game.category);
        }
        boards.insert(self.board);
        let progress = Progress::of(history, self.board, shows_imported);
        self.list.sort(&progress.games);
        View {
            of: (revision, self.board, shows_imported),
            boards: Vec::from_iter(boards),
            cards: cards(text, session, &progress),
            progress,
            daily_streak: daily::streak(history, session.today()),
        }
    }

    fn choices(
        &mut self,
        ui: &mut Ui,
        text: &Text,
        view: &View,
        history: &History,
    ) -> Option<Reply> {
        let place = view.boards.iter().position(|&board| board == view.of.1).unwrap_or(0);
        let count = view.boards.len();
        for (sign, name, step) in [("‹", "board-before", count - 1), ("›", "board-after", 1)] {
            let response = ui.add_enabled(count > 1, |ui: &mut Ui| {
                sized_button(ui, sign, Emphasis::Plain, 28.0)
            });
            response.widget_info(|| WidgetInfo::labeled(Role::Button, count > 1, tr!(text, name)));
            if response.clicked() {
                self.board = view.boards[(place + step) % count];
            }
        }
        speech::make_live(&subheading(ui, &wording::category(text, view.of.1)));
        if count > 1 {
            note(ui, &tr!(text, "board-of", part = place + 1, whole = count));
        }
        let mut shows_imported = view.of.2;
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if history.imported().len() > 0 {
                if link(ui, &tr!(text, "remove-imported")).clicked() {
                    self.removing = Some(RemoveForm::default());
                }
                checkbox(ui, &mut shows_imported, &tr!(text, "show-imported"));
            }
            if view.daily_streak > 0 {
                paragraph(ui, &tr!(text, "daily-streak", count = view.daily_streak));
            }
        });
        (shows_imported != view.of.2).then_some(Reply::ShowImported(shows_imported))
    }
}

/// Each has a name, a value and a line about it.
fn cards(text: &Text, session: &Session, progress: &Progress) -> [[String; 3]; 4] {
    let of_best = |best: Option<&Record>, value: &dyn Fn(&Record) -> String| match best {
        Some(best) => [value(best), wording::date(text, best.date)],
        None => ["–".to_owned(), tr!(text, "no-best-times")],
    };
    let speed = |win: &Record| tr!(text, "speed-value", speed = wording::ratio(text, win.speed()));
    let trend = |change: f64| {
        let id = match change {
            ..-0.005 => "trend-faster",
            0.005.. => "trend-slower",
            _ => "trend-level",
        };
        tr!(text, id, change = wording::percentage(Some(change.abs())))
    };
    let ((won, played), today) = (progress.recent_score(), progress.score_on(session.today()));
    let rate = wording::percentage((100 * won).checked_div(played).map(|it| it as f64 / 100.0));
    [
        (
            tr!(text, "card-best"),
            of_best(progress.best_time(), &|it| wording::seconds(text, it.time)),
        ),
        (
            tr!(text, "card-average", count = progress.wins.len().min(progress::WINS)),
            [
                progress.average().map_or("–".to_owned(), |time| wording::seconds(text, time)),
                progress.trend().map_or_else(|| tr!(text, "trend-none"), trend),
            ],
        ),
        (tr!(text, "card-speed"), of_best(progress.best_speed(), &speed)),
        (
            tr!(text, "card-rate", count = played),
            [rate, tr!(text, "card-today", part = today.0, whole = today.1)],
        ),
    ]
    .map(|(name, [value, line])| [name, value, line])
}

fn card(ui: &mut Ui, lines @ [name, value, line]: &[String; 3]) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 60.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, lines.join(", ")));
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    painter.rect_filled(rect, 4, palette.hover);
    let small = FontId::proportional(11.0);
    for (words, top, font, ink) in [
        (name, 4.0, small.clone(), palette.faint),
        (value, 18.0, style::bold(17.0), palette.heading),
        (line, 41.0, small, palette.faint),
    ] {
        painter.galley(
            rect.min + vec2(9.0, top),
            painter.layout_no_wrap(words.clone(), font, ink),
            ink,
        );
    }
}

fn losses(ui: &mut Ui, text: &Text, session: &Session, view: &View) -> Option<Reply> {
    ui.spacing_mut().item_spacing.y = 3.0;
    let training = session.training();
    let (causes, missed) = view.progress.losses(|id| training.loss(id));
    let total: usize = causes.values().sum();
    subheading(ui, &tr!(text, "how-you-lose", count = total));
    if total == 0 {
        note(
            ui,
            &tr!(text, if training.is_judging() { "mistakes-judging" } else { "losses-none" }),
        );
    }
    let most = causes.values().max().copied().unwrap_or(1);
    for (&cause, &count) in &causes {
        bar(ui, text, cause, count, count as f32 / most as f32);
    }
    let mut offers = Vec::new();
    if let Some(pattern) = missed {
        paragraph(ui, &tr!(text, "missed-most", pattern = wording::pattern_name(text, pattern)));
        offers.push((tr!(text, "practise"), PuzzleSet::Pattern(pattern)));
    }
    if let (count @ 1.., Some(_)) = (training.mistakes().len(), missed) {
        offers.push((format!("{} ({count})", tr!(text, "your-mistakes")), PuzzleSet::Mistakes));
    }
    offers.retain(|(label, _)| link(ui, label).clicked());
    offers.pop().map(|(_, set)| Reply::RunAndStay(Command::Puzzles(set)))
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
