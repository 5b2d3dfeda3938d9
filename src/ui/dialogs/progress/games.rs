//! The list of one board's games, which sorts and filters.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align, Direction, Id, Layout, PointerButton, Rect, Sense, Shape, Stroke, StrokeKind, Ui,
    WidgetInfo, vec2,
};

use crate::play::record::{Ending, Record, Source};
use crate::play::summary::Summaries;
use crate::play::{GameFilter, GameId, ProgressChoices, Standing};
use crate::toolkit::list::{List, ROW_HEIGHT, cell_text};
use crate::toolkit::palette::Palette;
use crate::toolkit::text::{Text, tr};
use crate::toolkit::widgets::{self, note, radio, subheading};
use crate::ui::wording;

const FEWEST_ROWS: usize = 6;

struct Row<'a> {
    game: &'a Record,
    had_no_flag: bool,
}

impl<'a> Row<'a> {
    fn of(game: &'a Record, summaries: &Summaries) -> Self {
        Self { game, had_no_flag: summaries.had_no_flag(game.id) }
    }
}

struct Column {
    heading: &'static str,
    /// Where it starts and ends, in hundredths of the row.
    span: (f32, f32),
    align: Align,
    words: fn(&Text, &Row) -> String,
    /// Lowest for the game that comes first.
    rank: fn(&Row) -> f64,
}

const COLUMNS: [Column; 7] = [
    Column {
        heading: "history-date",
        span: (0.0, 22.0),
        align: Align::Min,
        words: |text, row| wording::when(text, row.game),
        // Ties go to the later game, and games come in the order that they were played.
        rank: |_| 0.0,
    },
    Column {
        heading: "history-result",
        span: (22.5, 47.5),
        align: Align::Min,
        words: |text, row| result(text, row.game),
        rank: |row| f64::from(row.game.ending as u8),
    },
    Column {
        heading: "history-time",
        span: (47.5, 57.0),
        align: Align::Max,
        words: |text, row| text.decimal(row.game.time.hundredths()),
        // A quick loss is no fast time.
        rank: |row| if row.game.ending == Ending::Won { row.game.time.seconds() } else { f64::MAX },
    },
    Column {
        heading: "history-bbbv",
        span: (57.0, 65.0),
        align: Align::Max,
        words: |_, row| row.game.bbbv.to_string(),
        rank: |row| -f64::from(row.game.bbbv),
    },
    Column {
        heading: "history-speed",
        span: (65.0, 76.0),
        align: Align::Max,
        words: |text, row| wording::ratio(text, row.game.speed()),
        rank: |row| -row.game.speed().unwrap_or(0.0),
    },
    Column {
        heading: "history-efficiency",
        span: (77.0, 92.0),
        align: Align::Max,
        words: |_, row| wording::percentage(row.game.efficiency()),
        rank: |row| -row.game.efficiency().unwrap_or(0.0),
    },
    Column {
        heading: "history-no-flag",
        span: (93.0, 100.0),
        align: Align::Max,
        words: |text, row| {
            if row.had_no_flag { tr!(text, "history-no-flag") } else { String::new() }
        },
        rank: |row| f64::from(!row.had_no_flag),
    },
];

fn result(text: &Text, game: &Record) -> String {
    let ending = match game.ending {
        Ending::Won => "history-won",
        Ending::Lost => "history-lost",
        Ending::Abandoned => "history-left",
    };
    let kind = match game.source {
        _ if game.standing != Standing::Counted => wording::standing(text, game.standing),
        Source::Dealt => game.is_imported.then(|| tr!(text, "history-imported")),
        Source::Challenge => Some(tr!(text, "challenge")),
        Source::Daily(_) => Some(tr!(text, "history-daily")),
    };
    [tr!(text, ending)].into_iter().chain(kind).collect::<Vec<_>>().join(" · ")
}

#[derive(Default)]
pub struct GameList {
    /// Indexes into the games.
    rows: Vec<usize>,
    selected: usize,
    /// What the rows were sorted by.
    choices: Option<ProgressChoices>,
}

impl GameList {
    /// Call it whenever the summaries or the choices change.
    pub fn sort(&mut self, games: &[Record], summaries: &Summaries, choices: ProgressChoices) {
        let is_same = self.choices.replace(choices) == Some(choices);
        let uses_summaries =
            choices.filter == GameFilter::NoFlags || choices.column == COLUMNS.len() - 1;
        if is_same && !uses_summaries {
            return;
        }
        let is_shown = |&index: &usize| match choices.filter {
            GameFilter::All => true,
            GameFilter::Wins => games[index].ending == Ending::Won,
            GameFilter::Losses => games[index].ending == Ending::Lost,
            GameFilter::NoFlags => summaries.had_no_flag(games[index].id),
        };
        let column = COLUMNS.get(choices.column).unwrap_or(&COLUMNS[0]);
        let rank = |index: usize| ((column.rank)(&Row::of(&games[index], summaries)), index);
        let mut ranked: Vec<_> = (0..games.len()).rev().filter(is_shown).map(rank).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        if choices.is_reversed {
            ranked.reverse();
        }
        self.rows = ranked.into_iter().map(|(_, index)| index).collect();
        if !is_same {
            self.selected = 0;
        }
    }

    pub fn selected<'a>(&self, games: &'a [Record]) -> Option<&'a Record> {
        games.get(*self.rows.get(self.selected)?)
    }

    /// Returns the game that was double-clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        text: &Text,
        games: &[Record],
        summaries: &Summaries,
        choices: &mut ProgressChoices,
    ) -> Option<GameId> {
        ui.spacing_mut().item_spacing.y = 2.0;
        let name = tr!(text, "games");
        ui.horizontal(|ui| {
            subheading(ui, &format!("{name} ({})", self.rows.len()));
            ui.add_space(10.0);
            for (filter, label) in [
                (GameFilter::All, "games-all"),
                (GameFilter::Wins, "games-wins"),
                (GameFilter::Losses, "games-losses"),
                (GameFilter::NoFlags, "games-no-flags"),
            ] {
                if radio(ui, choices.filter == filter, &tr!(text, label)).clicked() {
                    choices.filter = filter;
                }
            }
        });
        let stretch = (ui.available_width() - 28.0) / 100.0;
        let in_column = |row: Rect, (from, to): (f32, f32)| {
            row.with_min_x(row.left() + from * stretch).with_max_x(row.left() + to * stretch)
        };
        let (_, header) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT - 2.0));
        for (index, column) in COLUMNS.iter().enumerate() {
            heading(
                ui,
                text,
                index,
                in_column(header.translate(vec2(8.0, 0.0)), column.span),
                choices,
            );
        }
        let rows_in_view = FEWEST_ROWS.max(((ui.available_height() - 6.0) / ROW_HEIGHT) as usize);
        if self.rows.is_empty() {
            let size = vec2(ui.available_width(), rows_in_view as f32 * ROW_HEIGHT + 4.0);
            let centred = Layout::centered_and_justified(Direction::TopDown);
            let id = if games.is_empty() { "history-empty" } else { "games-none" };
            let rect = ui
                .allocate_ui_with_layout(size, centred, |ui| note(ui, &tr!(text, id)))
                .response
                .rect;
            ui.painter().rect_stroke(rect, 0, (1.0, Palette::of(ui).rule), StrokeKind::Inside);
            return None;
        }
        let Self { rows, selected, .. } = self;
        let list =
            List { id: Id::unique("games"), name: &name, rows: rows.len(), rows_in_view, selected };
        let chosen = list.show(ui, |painter, row, rect| {
            let row = Row::of(&games[rows[row]], summaries);
            let cells = COLUMNS.each_ref().map(|column| (column.words)(text, &row));
            for (column, cell) in COLUMNS.iter().zip(&cells) {
                cell_text(painter, in_column(rect, column.span), column.align, cell);
            }
            cells.join(", ").trim_end_matches(", ").to_owned()
        })?;
        // Enter and Space are clicks too, but come with no pointer.
        widgets::take_enter(&chosen);
        let is_opened = chosen.double_clicked()
            || (chosen.clicked() && !chosen.clicked_by(PointerButton::Primary));
        if is_opened { self.selected(games).map(|game| game.id) } else { None }
    }
}

fn heading(ui: &Ui, text: &Text, index: usize, rect: Rect, choices: &mut ProgressChoices) {
    let (column, palette) = (&COLUMNS[index], Palette::of(ui));
    let (name, response) =
        (tr!(text, column.heading), ui.interact(rect, Id::unique(column.heading), Sense::click()));
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, tr!(text, "sort-by", column = &name))
    });
    widgets::take_enter(&response);
    if response.clicked() {
        choices.is_reversed = choices.column == index && !choices.is_reversed;
        choices.column = index;
    }
    if response.hovered() {
        ui.painter().rect_filled(rect, 2, palette.hover);
    }
    widgets::show_focus(ui, &response, rect);
    let words = cell_text(ui.painter(), rect, column.align, &name);
    if choices.column == index {
        let centre = match column.align {
            Align::Max => words.left_center() - vec2(7.0, 0.0),
            _ => words.right_center() + vec2(7.0, 0.0),
        };
        let down = if choices.is_reversed { -2.0 } else { 2.0 };
        let corners = [vec2(-3.5, -down), vec2(3.5, -down), vec2(0.0, down)].map(|it| centre + it);
        ui.painter().add(Shape::convex_polygon(corners.to_vec(), palette.heading, Stroke::NONE));
    }
}
