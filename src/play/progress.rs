//! How a player is getting on at one board.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::history::History;
use super::record::{Category, Ending, Record, Source};
use super::review::Habit;
use super::selection::Purpose;
use super::summary::{Cause, HABIT_WINS, Loss, Summaries};
use super::{Measure, Millis, Pattern, Standing};

/// How many wins make an average.
pub const WINS: usize = 10;
/// How many games make a win rate, and how many losses a picture of how they come about.
pub const GAMES: usize = 100;

/// With fewer wins than this, times make a poor plot.
const WINS_BEFORE_TIMES: usize = 5;

/// The games that Progress shows together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shelf {
    /// Whether it holds only the days' boards of that level.
    pub is_daily: bool,
    pub board: Category,
}

impl Shelf {
    /// All that have a game, with the days' boards last.
    pub fn all(history: &History, with_imported: bool) -> BTreeSet<Self> {
        let imported = history.imported().filter(|_| with_imported);
        let dailies = history.own().iter().chain(imported).filter(|game| is_daily(game));
        let mut shelves =
            BTreeSet::from_iter(history.boards(with_imported).into_iter().map(Self::from));
        shelves.extend(dailies.map(|game| Self { is_daily: true, board: game.category }));
        shelves
    }
}

impl From<Category> for Shelf {
    fn from(board: Category) -> Self {
        Self { is_daily: false, board }
    }
}

fn is_daily(game: &Record) -> bool {
    matches!(game.source, Source::Daily(_))
}

/// Each list is oldest first.
#[derive(Debug)]
pub struct Progress {
    pub games: Vec<Record>,
    /// Those that could set a record.
    pub wins: Vec<Record>,
    /// The player's own that were won or lost.
    finished: Vec<Record>,
    counted: Vec<Record>,
}

impl Progress {
    pub fn of(history: &History, shelf: impl Into<Shelf>, with_imported: bool) -> Self {
        let shelf = shelf.into();
        let select = |purpose| history.select(purpose, Some(shelf.board));
        let (mut games, mut finished) =
            (select(Purpose::List { with_imported }), select(Purpose::Finished));
        if !shelf.is_daily {
            let wins = select(Purpose::BestTimes { with_imported });
            return Self { games, wins, finished, counted: select(Purpose::Statistics) };
        }
        games.retain(is_daily);
        finished.retain(is_daily);
        let mut wins = games.clone();
        wins.retain(|game| (game.ending, game.standing) == (Ending::Won, Standing::Counted));
        Self { games, wins, counted: finished.clone(), finished }
    }

    /// The figures of only those games that are known to have had no flag. It lists no games.
    pub fn without_flags(&self, summaries: &Summaries) -> Self {
        let [wins, finished, counted] = [&self.wins, &self.finished, &self.counted]
            .map(|games| games.iter().copied().filter(|it| summaries.had_no_flag(it.id)).collect());
        Self { games: Vec::new(), wins, finished, counted }
    }

    pub fn best_time(&self) -> Option<&Record> {
        self.wins.iter().min_by_key(|win| win.time)
    }

    pub fn best_speed(&self) -> Option<&Record> {
        let timed = self.wins.iter().filter_map(|win| Some((win, win.speed()?)));
        timed.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(win, _)| win)
    }

    /// The mean time of the last [`WINS`].
    pub fn average(&self) -> Option<Millis> {
        self.wins.rchunks(WINS).next().map(mean_time)
    }

    /// How much slower that is than the mean of as many wins before them, as a share.
    pub fn trend(&self) -> Option<f64> {
        let mut means = self.wins.rchunks_exact(WINS).map(|wins| mean_time(wins).seconds());
        Some(means.next()? / means.next().filter(|&before| before > 0.0)? - 1.0)
    }

    /// What has cost the latest wins the most, and how many wins show that.
    pub fn habit(&self, summaries: &Summaries) -> Option<(Habit, usize)> {
        summaries.habit(self.wins.iter().rev().take(HABIT_WINS).map(|win| win.id))
    }

    /// Games won and played, of the last [`GAMES`] that count.
    pub fn recent_score(&self) -> (usize, usize) {
        score(self.counted.iter().rev().take(GAMES))
    }

    pub fn score_on(&self, day: Date) -> (usize, usize) {
        score(self.counted.iter().filter(|game| game.date == day))
    }

    /// The causes of the last [`GAMES`] losses that have been judged, and the pattern missed most.
    pub fn losses(&self, summaries: &Summaries) -> (BTreeMap<Cause, usize>, Option<Pattern>) {
        let (mut causes, mut missed) = (BTreeMap::new(), BTreeMap::new());
        for loss in self.latest_losses(GAMES, summaries) {
            *causes.entry(loss.cause).or_default() += 1;
            if let Some(pattern) = loss.missed {
                *missed.entry(pattern).or_insert(0) += 1;
            }
        }
        (causes, missed.into_iter().rev().max_by_key(|&(_, count)| count).map(|(it, _)| it))
    }

    /// How many of the last [`WINS`] losses were down to a forced guess, and how many were judged.
    pub fn lost_to_luck(&self, summaries: &Summaries) -> (usize, usize) {
        let losses = self.latest_losses(WINS, summaries);
        (losses.iter().filter(|loss| loss.cause == Cause::ForcedGuess).count(), losses.len())
    }

    fn latest_losses(&self, count: usize, summaries: &Summaries) -> Vec<Loss> {
        let lost = self.finished.iter().rev().filter(|game| game.ending == Ending::Lost);
        lost.take(count).filter_map(|game| summaries.loss(game.id)).collect()
    }

    /// The games that have this measure, each with its value. Shares cleared are in percent.
    pub fn curve(&self, measure: Measure, summaries: &Summaries) -> Vec<(Record, f64)> {
        let value = |game: &Record| match measure {
            Measure::Cleared => summaries.cleared(game).map(|share| 100.0 * share),
            Measure::Mistakes => Some(summaries.get(game.id)?.counts?.mistakes as f64),
            Measure::Time => Some(game.time.seconds()),
            Measure::Speed => Some(game.speed().unwrap_or(0.0)),
        };
        let games = match measure {
            Measure::Cleared | Measure::Mistakes => &self.finished,
            Measure::Time | Measure::Speed => &self.wins,
        };
        games.iter().filter_map(|game| Some((*game, value(game)?))).collect()
    }

    /// What the plot shows until the player chooses.
    pub fn first_measure(&self) -> Measure {
        let has_only_imports = self.finished.is_empty() && !self.wins.is_empty();
        if self.wins.len() >= WINS_BEFORE_TIMES || has_only_imports {
            Measure::Time
        } else {
            Measure::Cleared
        }
    }
}

/// The mean of a curve's last [`WINS`] games, beside that of the games before them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trend {
    pub games: usize,
    pub mean: f64,
    pub before: Option<f64>,
}

impl Trend {
    /// Until there are twice as many games, the later half is set against the earlier.
    pub fn of(curve: &[(Record, f64)]) -> Option<Self> {
        let games = WINS.min(curve.len().div_ceil(2)).max(1);
        let mean =
            |part: &[(Record, f64)]| part.iter().map(|it| it.1).sum::<f64>() / part.len() as f64;
        let mut parts = curve.rchunks(games);
        Some(Self { games, mean: mean(parts.next()?), before: parts.next().map(mean) })
    }
}

/// Rounded down, so that only a win reads 100.
pub fn whole_percent(share: f64) -> u32 {
    (share * 100.0 + 1e-9) as u32
}

fn mean_time(games: &[Record]) -> Millis {
    Millis(games.iter().fold(Millis::ZERO, |sum, game| sum + game.time).0 / games.len() as u64)
}

fn score<'a>(games: impl Iterator<Item = &'a Record>) -> (usize, usize) {
    games.fold((0, 0), |(won, all), game| (won + usize::from(game.ending == Ending::Won), all + 1))
}
