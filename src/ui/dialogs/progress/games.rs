//! The list of one board's games, which sorts and filters.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align, Direction, Id, Layout, PointerButton, Rect, Sense, Shape, Stroke, StrokeKind, Ui,
    WidgetInfo, vec2,
};

use crate::play::record::{Ending, Record, Source};
use crate::play::{GameId, Standing};
use crate::toolkit::list::{List, ROW_HEIGHT, cell_text};
use crate::toolkit::palette::Palette;
use crate::toolkit::text::{Text, tr};
use crate::toolkit::widgets::{self, note, radio, subheading};
use crate::ui::wording;

const ROWS_IN_VIEW: usize = 6;

struct Column {
    heading: &'static str,
    /// Where it starts and ends, in hundredths of the row.
    span: (f32, f32),
    align: Align,
    words: fn(&Text, &Record) -> String,
    /// Lowest for the game that comes first.
    rank: fn(&Record) -> f64,
}

const COLUMNS: [Column; 5] = [
    Column {
        heading: "history-date",
        span: (0.0, 27.0),
        align: Align::Min,
        words: wording::when,
        // Ties go to the later game, and games come in the order that they were played.
        rank: |_| 0.0,
    },
    Column {
        heading: "history-result",
        span: (28.0, 53.0),
        align: Align::Min,
        words: result,
        rank: |game| f64::from(game.ending as u8),
    },
    Column {
        heading: "history-time",
        span: (53.0, 64.0),
        align: Align::Max,
        words: |text, game| text.decimal(game.time.hundredths()),
        rank: |game| game.time.seconds(),
    },
    Column {
        heading: "history-speed",
        span: (64.0, 76.0),
        align: Align::Max,
        words: |text, game| wording::ratio(text, game.speed()),
        rank: |game| -game.speed().unwrap_or(0.0),
    },
    Column {
        heading: "figure-efficiency",
        span: (79.0, 100.0),
        align: Align::Max,
        words: |_, game| wording::percentage(game.efficiency()),
        rank: |game| -game.efficiency().unwrap_or(0.0),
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

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Filter {
    #[default]
    Wins,
    Losses,
    All,
}

#[derive(Default)]
pub struct GameList {
    filter: Filter,
    column: usize,
    is_reversed: bool,
    /// Indexes into the games.
    rows: Vec<usize>,
    selected: usize,
}

impl GameList {
    /// Call it whenever `games` change.
    pub fn sort(&mut self, games: &[Record]) {
        let is_shown = |&index: &usize| match self.filter {
            Filter::Wins => games[index].ending == Ending::Won,
            Filter::Losses => games[index].ending == Ending::Lost,
            Filter::All => true,
        };
        let rank = |index: usize| ((COLUMNS[self.column].rank)(&games[index]), index);
        let mut ranked: Vec<_> = (0..games.len()).rev().filter(is_shown).map(rank).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        if self.is_reversed {
            ranked.reverse();
        }
        (self.rows, self.selected) = (ranked.into_iter().map(|it| it.1).collect(), 0);
    }

    pub fn selected<'a>(&self, games: &'a [Record]) -> Option<&'a Record> {
        games.get(*self.rows.get(self.selected)?)
    }

    /// Returns the game that was double-clicked.
    pub fn show(&mut self, ui: &mut Ui, text: &Text, games: &[Record]) -> Option<GameId> {
        ui.spacing_mut().item_spacing.y = 2.0;
        let (before, name) = ((self.filter, self.column, self.is_reversed), tr!(text, "games"));
        ui.horizontal(|ui| {
            subheading(ui, &format!("{name} ({})", self.rows.len()));
            ui.add_space(10.0);
            for (filter, label) in [
                (Filter::Wins, "games-wins"),
                (Filter::Losses, "games-losses"),
                (Filter::All, "games-all"),
            ] {
                if radio(ui, self.filter == filter, &tr!(text, label)).clicked() {
                    self.filter = filter;
                }
            }
        });
        let stretch = (ui.available_width() - 28.0) / 100.0;
        let in_column = |row: Rect, (from, to): (f32, f32)| {
            row.with_min_x(row.left() + from * stretch).with_max_x(row.left() + to * stretch)
        };
        let (_, header) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT - 2.0));
        for (index, column) in COLUMNS.iter().enumerate() {
            self.heading(ui, text, index, in_column(header.translate(vec2(8.0, 0.0)), column.span));
        }
        if before != (self.filter, self.column, self.is_reversed) {
            self.sort(games);
        }
        if self.rows.is_empty() {
            let size = vec2(ui.available_width(), ROWS_IN_VIEW as f32 * ROW_HEIGHT + 4.0);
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
        let list = List {
            id: Id::unique("games"),
            name: &name,
            rows: rows.len(),
            rows_in_view: ROWS_IN_VIEW,
            selected,
        };
        let chosen = list.show(ui, |painter, row, rect| {
            let cells = COLUMNS.each_ref().map(|column| (column.words)(text, &games[rows[row]]));
            for (column, cell) in COLUMNS.iter().zip(&cells) {
                cell_text(painter, in_column(rect, column.span), column.align, cell);
            }
            cells.join(", ")
        })?;
        // Enter and Space are clicks too, but come with no pointer.
        widgets::take_enter(&chosen);
        let is_opened = chosen.double_clicked()
            || (chosen.clicked() && !chosen.clicked_by(PointerButton::Primary));
        self.selected(games).filter(|_| is_opened).map(|game| game.id)
    }

    fn heading(&mut self, ui: &Ui, text: &Text, index: usize, rect: Rect) {
        let (column, palette) = (&COLUMNS[index], Palette::of(ui));
        let (name, response) = (
            tr!(text, column.heading),
            ui.interact(rect, Id::unique(column.heading), Sense::click()),
        );
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, tr!(text, "sort-by", column = &name))
        });
        widgets::take_enter(&response);
        if response.clicked() {
            (self.is_reversed, self.column) = (self.column == index && !self.is_reversed, index);
        }
        if response.hovered() {
            ui.painter().rect_filled(rect, 2, palette.hover);
        }
        widgets::show_focus(ui, &response, rect);
        let words = cell_text(ui.painter(), rect, column.align, &name);
        if self.column == index {
            let centre = match column.align {
                Align::Max => words.left_center() - vec2(7.0, 0.0),
                _ => words.right_center() + vec2(7.0, 0.0),
            };
            let down = if self.is_reversed { -2.0 } else { 2.0 };
            let corners =
                [vec2(-3.5, -down), vec2(3.5, -down), vec2(0.0, down)].map(|it| centre + it);
            ui.painter().add(Shape::convex_polygon(
                corners.to_vec(),
                palette.heading,
                Stroke::NONE,
            ));
        }
    }
}
