//! Progress: one board's figures, a plot of its games, how they are lost, and a list of them.

pub(in crate::ui) mod axis;
mod cards;
mod chooser;
mod games;
mod losses;
mod plot;
mod remove;

use eframe::egui::{Align, Layout, Ui, vec2};

use self::cards::Card;
use self::games::GameList;
use self::plot::Plot;
use self::remove::RemoveForm;
use super::reply::Reply;
use super::warnings;
use crate::play::history::History;
use crate::play::lessons::Lesson;
use crate::play::progress::{Progress, Shelf};
use crate::play::record::Category;
use crate::play::review::Habit;
use crate::play::selection::Purpose;
use crate::play::{GameFilter, GameId, ProgressChoices, daily};
use crate::session::{Command, Session};
use crate::toolkit::dialog::{DialogContext, DialogFrame};
use crate::toolkit::text::{Text, tr};
use crate::toolkit::widgets::{checkbox, link, note, paragraph};
use crate::ui::command::DialogName;
use crate::ui::wording;

pub struct ProgressForm {
    shelf: Shelf,
    choices: ProgressChoices,
    question: Option<Question>,
    list: GameList,
    /// Each is worked out again only when what it is `of` changes.
    games: Option<Games>,
    figures: Option<Figures>,
}

/// What is asked over the page.
enum Question {
    /// With the row that is selected.
    Board(usize),
    Remove(RemoveForm),
}

/// What follows from the history.
struct Games {
    /// The history's revision, the board, and whether imported games show.
    of: (usize, Shelf, bool),
    shelves: Vec<Shelf>,
    progress: Progress,
    daily_streak: usize,
}

/// What follows from those games and their summaries, which may still be coming in.
struct Figures {
    /// The summaries' revision, and the player's choices.
    of: (usize, ProgressChoices),
    cards: [Card; 4],
    /// With how many wins show it.
    habit: Option<(Habit, usize)>,
    plot: Plot,
}

fn review(id: GameId) -> Reply {
    Reply::RunAndStay(Command::ReviewPastGame(id))
}

/// What has cost the latest wins the most, with a link to its lesson.
fn habit(ui: &mut Ui, text: &Text, habit: Habit, wins: usize) -> Option<Reply> {
    let words = tr!(text, "habit-of-wins", count = wins, habit = wording::habit(text, habit));
    let row = ui.horizontal_wrapped(|ui| {
        ui.label(words);
        let lesson = Lesson::against(habit)?;
        let is_chosen = link(ui, &tr!(text, wording::practise(lesson))).clicked();
        is_chosen.then_some(Reply::RunAndStay(Command::lesson(lesson)))
    });
    row.inner
}

impl ProgressForm {
    pub fn new(board: Category, choices: ProgressChoices) -> Self {
        let (shelf, list) = (board.into(), GameList::default());
        Self { shelf, choices, question: None, list, games: None, figures: None }
    }

    pub(super) fn show(
        &mut self,
        context: &mut DialogContext<'_>,
        session: &Session,
    ) -> Option<Reply> {
        let (text, empty) = (context.text, History::default());
        let history = session.history().unwrap_or(&empty);
        let games = self.take_games(session, history);
        let figures = self.take_figures(text, session, &games.progress);
        let selected = self.list.selected(&games.progress.games).copied();
        let mut reply = DialogFrame::page(text, "progress", vec2(830.0, 630.0), Reply::Close)
            .enabled(self.question.is_none())
            .button(tr!(text, "menu-import"), Reply::Open(DialogName::Import))
            .button(tr!(text, "review"), selected.map(|game| review(game.id)))
            .default_button(tr!(text, "close"), Reply::Close)
            .show(context, |ui| self.body(ui, text, session, &games, &figures));
        match &mut self.question {
            Some(Question::Board(row)) => {
                if let Some(is_chosen) = chooser::show(context, &games.shelves, row) {
                    if let (true, Some(&shelf)) = (is_chosen, games.shelves.get(*row)) {
                        self.shelf = shelf;
                    }
                    self.question = None;
                    context.ctx.request_repaint();
                }
            }
            Some(Question::Remove(form)) => {
                if let Some(ids) = form.show(context, history, selected.filter(|it| it.is_imported))
                {
                    self.question = None;
                    reply = Some(Reply::RemoveImported(ids));
                }
            }
            None => {}
        }
        (self.games, self.figures) = (Some(games), Some(figures));
        let has_changed = self.choices != session.memory().progress;
        reply.or(has_changed.then_some(Reply::RememberProgress(self.choices)))
    }

    pub(super) fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    fn body(
        &mut self,
        ui: &mut Ui,
        text: &Text,
        session: &Session,
        games: &Games,
        figures: &Figures,
    ) -> Option<Reply> {
        let by_top_row = ui.horizontal(|ui| self.top_row(ui, text, session, games)).inner;
        ui.columns(figures.cards.len(), |columns| {
            columns.iter_mut().zip(&figures.cards).for_each(|(ui, card)| cards::show(ui, card));
        });
        let by_habit = figures.habit.and_then(|(it, wins)| habit(ui, text, it, wins));
        let by_plot = figures.plot.show(ui, text, &mut self.choices.measure).map(review);
        let lower_half = |ui: &mut Ui| {
            let column = vec2(ui.available_width() * 0.31, 0.0);
            let by_losses =
                ui.allocate_ui_with_layout(column, Layout::top_down(Align::Min), |ui| {
                    ui.set_min_width(ui.available_width());
                    losses::show(ui, text, session, &games.progress).map(Reply::RunAndStay)
                });
            ui.add_space(8.0);
            let summaries = session.training().summaries();
            let by_list = ui.vertical(|ui| {
                self.list.show(ui, text, &games.progress.games, summaries, &mut self.choices)
            });
            by_losses.inner.or(by_list.inner.map(review))
        };
        let by_lower_half = ui.horizontal_top(lower_half).inner;
        warnings::show_beside_figures(ui, text, session);
        by_top_row.or(by_habit).or(by_plot).or(by_lower_half)
    }

    fn take_games(&mut self, session: &Session, history: &History) -> Games {
        let (revision, with_imported) = (history.revision(), !session.memory().hides_imported);
        if let Some(games) = self.games.take_if(|it| it.of == (revision, self.shelf, with_imported))
        {
            return games;
        }
        let mut shelves = Shelf::all(history, with_imported);
        // An empty page is no way to greet someone whose games are all on another board.
        if !shelves.contains(&self.shelf) {
            let games = history.select(Purpose::List { with_imported }, None);
            self.shelf = games.last().map_or(self.shelf, |game| game.category.into());
        }
        shelves.insert(self.shelf);
        self.figures = None;
        self.list = GameList::default();
        Games {
            of: (revision, self.shelf, with_imported),
            shelves: Vec::from_iter(shelves),
            progress: Progress::of(history, self.shelf, with_imported),
            daily_streak: daily::streak(history, session.today()),
        }
    }

    fn take_figures(&mut self, text: &Text, session: &Session, progress: &Progress) -> Figures {
        let summaries = session.training().summaries();
        let of = (summaries.revision(), self.choices);
        if let Some(figures) = self.figures.take_if(|figures| figures.of == of) {
            return figures;
        }
        self.list.sort(&progress.games, summaries, self.choices);
        let is_no_flag = self.choices.filter == GameFilter::NoFlags;
        let no_flag_games = is_no_flag.then(|| progress.without_flags(summaries));
        let progress = no_flag_games.as_ref().unwrap_or(progress);
        let measure = self.choices.measure.unwrap_or(progress.first_measure());
        Figures {
            of,
            cards: cards::of(text, progress, summaries, session.today()),
            habit: progress.habit(summaries),
            plot: Plot::of(progress, measure, summaries),
        }
    }

    fn top_row(
        &mut self,
        ui: &mut Ui,
        text: &Text,
        session: &Session,
        games: &Games,
    ) -> Option<Reply> {
        let (_, shelf, showed_imported) = games.of;
        if chooser::button(ui, text, shelf).clicked() {
            let row = games.shelves.iter().position(|&other| other == shelf);
            self.question = Some(Question::Board(row.unwrap_or(0)));
        }
        if session.training().is_summarising() {
            note(ui, &tr!(text, "mistakes-judging"));
        }
        let mut shows_imported = showed_imported;
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if session.history().is_some_and(|history| history.imported().len() > 0) {
                if link(ui, &tr!(text, "remove-imported")).clicked() {
                    self.question = Some(Question::Remove(RemoveForm::default()));
                }
                checkbox(ui, &mut shows_imported, &tr!(text, "show-imported"));
            }
            if games.daily_streak > 0 {
                paragraph(ui, &tr!(text, "daily-streak", count = games.daily_streak));
            }
        });
        (shows_imported != showed_imported).then_some(Reply::ShowImported(shows_imported))
    }
}
