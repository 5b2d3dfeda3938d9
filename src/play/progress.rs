//! How a player is getting on at one board.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::history::History;
use super::puzzle::{Cause, Loss};
use super::record::{Category, Ending, Record, Source};
use super::selection::Purpose;
use super::statistics::Statistics;
use super::{GameId, Millis, Pattern, daily};

/// How many wins make an average.
pub const WINS: usize = 10;
/// How many games make a win rate, and how many losses a picture of how they come about.
pub const GAMES: usize = 100;

/// Each list is oldest first.
#[derive(Debug)]
pub struct Progress {
    pub games: Vec<Record>,
    /// Those that could set a record.
    pub wins: Vec<Record>,
    counted: Vec<Record>,
    lost: Vec<Record>,
}

impl Progress {
    pub fn of(history: &History, board: Category, with_imported: bool) -> Self {
        let select = |purpose| history.select(purpose, Some(board));
        Self {
            games: select(Purpose::List { with_imported }),
            wins: select(Purpose::BestTimes { with_imported }),
            counted: select(Purpose::Statistics),
            lost: select(Purpose::Losses),
        }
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

    /// Games won and played, of the last [`GAMES`] that count.
    pub fn recent_score(&self) -> (usize, usize) {
        score(self.counted.iter().rev().take(GAMES))
    }

    pub fn score_on(&self, day: Date) -> (usize, usize) {
        score(self.counted.iter().filter(|game| game.date == day))
    }

    /// The causes of the last [`GAMES`] losses that `judged` knows, and the pattern missed most.
    pub fn losses(
        &self,
        judged: impl Fn(GameId) -> Option<Loss>,
    ) -> (BTreeMap<Cause, usize>, Option<Pattern>) {
        let (mut causes, mut missed) = (BTreeMap::new(), BTreeMap::new());
        for loss in self.lost.iter().rev().take(GAMES).filter_map(|game| judged(game.id)) {
            *causes.entry(loss.cause).or_default() += 1;
            loss.missed.into_iter().for_each(|it| *missed.entry(it).or_insert(0) += 1);
        }
        (causes, missed.into_iter().rev().max_by_key(|&(_, count)| count).map(|(it, _)| it))
    }
}

fn mean_time(games: &[Record]) -> Millis {
    Millis(games.iter().fold(Millis::ZERO, |sum, game| sum + game.time).0 / games.len() as u64)
}

fn score<'a>(games: impl Iterator<Item = &'a Record>) -> (usize, usize) {
    games.fold((0, 0), |(won, all), game| (won + usize::from(game.ending == Ending::Won), all + 1))
}

/// Where a game that has just ended leaves the player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Those of its board, if it entered them.
    pub statistics: Option<Statistics>,
    /// Its place among their best times, from 1.
    pub place: Option<usize>,
    /// Whether it is also the fastest of all that Progress shows.
    pub is_record: bool,
    /// The days won in a row, after a day's board.
    pub streak: Option<usize>,
}

impl Tally {
    pub fn after(game: &Record, history: &History, with_imported: bool, today: Date) -> Self {
        let statistics =
            Purpose::Statistics.covers(game).then(|| history.statistics(game.category));
        let best_times = statistics.iter().flat_map(|it| &it.best_times);
        let place = best_times.zip(1..).find(|(best, _)| best.id == game.id).map(|(_, it)| it);
        let is_record = place == Some(1) && {
            let wins = history.select(Purpose::BestTimes { with_imported }, Some(game.category));
            wins.iter().all(|win| win.id == game.id || win.time > game.time)
        };
        let is_daily = matches!(game.source, Source::Daily(_));
        let streak = is_daily.then(|| daily::streak(history, today));
        Self { statistics, place, is_record, streak }
    }
}
