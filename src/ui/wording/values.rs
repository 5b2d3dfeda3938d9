//! Levels, times, cells and moves in words.

use eframe::egui::Key;
use jiff::civil::Date;

use crate::board::{Board, Cell, Level, Mark, Outcome, Size, Status, Tile};
use crate::play::record::{Category, Record};
use crate::play::{BoardKey, DealRule, Game, Millis, Settings, Standing};
use crate::solver::Grade;
use crate::theme::Theme;
use crate::toolkit::text::{Text, tr};
use crate::ui::bindings::Bindings;

/// The three levels, each with its message id.
pub const LEVELS: [(Level, &str); 3] = [
    (Level::BEGINNER, "beginner"),
    (Level::INTERMEDIATE, "intermediate"),
    (Level::EXPERT, "expert"),
];

pub fn level_details(text: &Text, size: Size, mines: usize) -> String {
    tr!(text, "level-details", width = size.width(), height = size.height(), mines = mines)
}

pub fn category(text: &Text, category: Category) -> String {
    let Category { size, mines, .. } = category;
    let standard =
        LEVELS.iter().find(|(level, _)| (level.size(), level.mine_count()) == (size, mines));
    let mut name =
        standard.map_or_else(|| level_details(text, size, mines), |(_, id)| tr!(text, id));
    match category.rule {
        DealRule::Ordinary => {}
        DealRule::Forgiving => name = tr!(text, "level-forgiving", level = name),
        DealRule::NoGuess => name = tr!(text, "level-no-guess", level = name),
        DealRule::Graded(it) => {
            name =
                tr!(text, "level-graded", level = name, grade = grade(text, Some(it))[0].clone());
        }
    }
    if category.flag_win {
        name = tr!(text, "level-flag-win", level = name);
    }
    name
}

/// Its name, and what it means.
pub fn grade(text: &Text, grade: Option<Grade>) -> [String; 2] {
    let ids = match grade {
        None => ["grade-any", "grade-any-note"],
        Some(Grade::Easy) => ["grade-easy", "grade-easy-note"],
        Some(Grade::Medium) => ["grade-medium", "grade-medium-note"],
        Some(Grade::Hard) => ["grade-hard", "grade-hard-note"],
    };
    ids.map(|id| tr!(text, id))
}

/// `None` unless the game forgives forced guesses.
pub fn forgiven(text: &Text, game: &Game) -> Option<String> {
    (game.rule() == DealRule::Forgiving)
        .then(|| tr!(text, "forgiven-count", count = game.forgiven()))
}

/// `None` for an ordinary game.
pub fn standing(text: &Text, standing: Standing) -> Option<String> {
    match standing {
        Standing::Counted => None,
        Standing::Rewound => Some(tr!(text, "mode-rewound")),
        Standing::Unknown => Some(tr!(text, "mode-unknown")),
        Standing::Assisted => Some(tr!(text, "mode-assisted")),
        Standing::Practice => Some(tr!(text, "mode-practice")),
    }
}

/// A player's own theme keeps the name that they gave it.
pub fn theme(text: &Text, theme: &Theme) -> String {
    match theme.id.as_str() {
        "blue" => tr!(text, "theme-blue"),
        "green" => tr!(text, "theme-green"),
        "dark" => tr!(text, "theme-dark"),
        "high-contrast" => tr!(text, "theme-high-contrast"),
        "classic" => tr!(text, "theme-classic"),
        _ => theme.name.clone(),
    }
}

pub fn key(text: &Text, key: Key) -> String {
    match key {
        Key::Space => tr!(text, "keycap-space"),
        Key::ArrowUp => tr!(text, "keycap-up"),
        Key::ArrowDown => tr!(text, "keycap-down"),
        Key::ArrowLeft => tr!(text, "keycap-left"),
        Key::ArrowRight => tr!(text, "keycap-right"),
        _ => key.name().to_owned(),
    }
}

pub fn key_for(text: &Text, settings: &Settings, job: BoardKey) -> String {
    key(text, Bindings::new(&settings.keys).key(job))
}

pub fn seconds(text: &Text, time: Millis) -> String {
    tr!(text, "seconds", time = text.decimal(time.hundredths()))
}

pub fn date(text: &Text, date: Date) -> String {
    let (month, day) = (format!("{:02}", date.month()), format!("{:02}", date.day()));
    tr!(text, "date", year = date.year().to_string(), month = month, day = day)
}

/// A game's date, and the time of day where the player is now.
pub fn when(text: &Text, game: &Record) -> String {
    let time = jiff::Timestamp::from_second(game.unix_seconds)
        .map(|it| it.to_zoned_datetime(jiff::tz::TimeZone::system()));
    format!(
        "{} {}",
        date(text, game.date),
        time.map(|it| it.strftime("%H:%M").to_string()).unwrap_or_default()
    )
}

/// A ratio to two places, or a dash if it has none.
pub fn ratio(text: &Text, value: Option<f64>) -> String {
    value.map_or_else(|| "–".to_owned(), |value| text.decimal(format!("{value:.2}")))
}

/// A ratio as a whole percentage, or a dash if it has none.
pub fn percentage(value: Option<f64>) -> String {
    value.map_or_else(|| "–".to_owned(), |value| format!("{:.0}%", value * 100.0))
}

/// `None` until the game is over.
pub fn result(text: &Text, status: Status, time: Millis) -> Option<String> {
    let time = text.decimal(time.hundredths());
    match status {
        Status::Won => Some(tr!(text, "result-won", time = time)),
        Status::Lost => Some(tr!(text, "result-lost", time = time)),
        Status::Ready | Status::Playing => None,
    }
}

fn tile(text: &Text, tile: Tile) -> String {
    match tile {
        Tile::Covered => tr!(text, "tile-covered"),
        Tile::Flag => tr!(text, "tile-flag"),
        Tile::Question => tr!(text, "tile-question"),
        Tile::Open(0) => tr!(text, "tile-empty"),
        Tile::Open(number) => number.to_string(),
        Tile::Mine => tr!(text, "tile-mine"),
        Tile::Exploded => tr!(text, "tile-exploded"),
        Tile::WrongFlag => tr!(text, "tile-wrong-flag"),
    }
}

pub fn cell(text: &Text, board: &Board, cell: Cell) -> String {
    let (row, column) = (u16::from(cell.y()) + 1, u16::from(cell.x()) + 1);
    tr!(text, "cell-name", row = row, column = column, state = tile(text, board.tile(cell)))
}

/// What a screen reader says of a move. The game's result is announced apart.
pub fn outcome(text: &Text, board: &Board, outcome: &Outcome) -> Option<String> {
    let left = board.mines_left();
    match outcome {
        _ if outcome.ending().is_some() => None,
        Outcome::Unchanged => None,
        Outcome::Marked { mark: Mark::Flag, .. } => Some(tr!(text, "say-flagged", count = left)),
        Outcome::Marked { .. } => Some(tr!(text, "mines-left", count = left)),
        Outcome::ChordRefused(_) => Some(tr!(text, "say-refused")),
        Outcome::Opened(_) => Some(tr!(text, "say-opened", count = outcome.opened().len())),
    }
}

/// A cell's neighbours row by row, then the counters.
pub fn surroundings(text: &Text, board: &Board, cell: Cell, time: Millis) -> String {
    const DIRECTIONS: [[&str; 3]; 3] = [
        ["say-above-left", "say-above", "say-above-right"],
        ["say-left", "", "say-right"],
        ["say-below-left", "say-below", "say-below-right"],
    ];
    let side = |near: u8, centre: u8| usize::from(near) + 1 - usize::from(centre);
    let neighbours = board.size().neighbours(cell).map(|near| {
        let direction = DIRECTIONS[side(near.y(), cell.y())][side(near.x(), cell.x())];
        tr!(text, direction, state = tile(text, board.tile(near)))
    });
    let counters = [
        tr!(text, "mines-left", count = board.mines_left()),
        tr!(text, "clock", time = time.whole_seconds()),
    ];
    neighbours.chain(counters).collect::<Vec<_>>().join(". ")
}

/// "row 3, column 6"
pub(super) fn place(text: &Text, cell: Cell) -> String {
    tr!(text, "cell-place", row = u16::from(cell.y()) + 1, column = u16::from(cell.x()) + 1)
}

/// "two"
pub(super) fn amount(text: &Text, count: usize) -> String {
    tr!(text, "amount", count = count)
}

/// "two mines"
pub(super) fn amount_of_mines(text: &Text, count: usize) -> String {
    tr!(text, "amount-of-mines", count = count, amount = amount(text, count))
}
