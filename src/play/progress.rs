//! How a player is getting on at one board.

use std::collections::{BTreeMap, BTreeSet};

use super::puzzle::{Cause, Loss};
use super::statistics::{Category, Date, Ending, History, Record, Source};
use super::{GameId, Millis, Pattern, Standing};

/// How many wins make an average.
pub const WINS: usize = 10;
/// How many games make a win rate, and how many losses a picture of how they come about.
pub const GAMES: usize = 100;

#[derive(Debug)]
pub struct Progress {
    /// Oldest first.
    pub games: Vec<Record>,
    /// Those of them that could set a record: won with no help, on a board that was new.
    pub wins: Vec<Record>,
}

impl Progress {
    pub fn of(history: &History, category: Category, shows_imported: bool) -> Self {
        let is_shown = |it: &&Record| {
            it.category == category && (shows_imported || it.source != Source::Imported)
        };
        let mut games: Vec<_> = history.records().iter().filter(is_shown).copied().collect();
        games.sort_by_key(|game| game.unix_seconds);
        let is_fair = |it: &&Record| {
            (it.ending, it.standing) == (Ending::Won, Standing::Counted)
                && matches!(it.source, Source::Dealt | Source::Imported)
        };
        Self { wins: games.iter().filter(is_fair).copied().collect(), games }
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
        let wins = self.wins.rchunks(WINS).next()?;
        Some(Millis(
            wins.iter().fold(Millis::ZERO, |sum, win| sum + win.time).0 / wins.len() as u64,
        ))
    }

    /// How much slower those were than as many before them, as a share. It compares their medians,
    /// so that one slow game makes no trend.
    pub fn trend(&self) -> Option<f64> {
        let mut medians = self.wins.rchunks_exact(WINS).map(|wins| {
            let mut times: Vec<_> = wins.iter().map(|win| win.time).collect();
            times.sort();
            (times[WINS / 2 - 1] + times[WINS / 2]).seconds()
        });
        Some(medians.next()? / medians.next().filter(|&before| before > 0.0)? - 1.0)
    }

    /// Games won and played, of the last [`GAMES`] that count.
    pub fn recent_score(&self) -> (usize, usize) {
        score(self.counted().take(GAMES))
    }

    pub fn score_on(&self, day: Date) -> (usize, usize) {
        score(self.counted().filter(|game| game.date == day))
    }

    /// The causes of the last [`GAMES`] losses that `judged` knows, and the pattern missed most.
    pub fn losses(
        &self,
        judged: impl Fn(GameId) -> Option<Loss>,
    ) -> (BTreeMap<Cause, usize>, Option<Pattern>) {
        let (mut causes, mut missed) = (BTreeMap::new(), BTreeMap::new());
        let lost = self.games.iter().rev().filter(|game| game.ending == Ending::Lost);
        for loss in lost.take(GAMES).filter_map(|game| judged(game.id)) {
            *causes.entry(loss.cause).or_default() += 1;
            loss.missed.into_iter().for_each(|it| *missed.entry(it).or_insert(0) += 1);
        }
        (causes, missed.into_iter().rev().max_by_key(|&(_, count)| count).map(|(it, _)| it))
    }

    /// Newest first.
    fn counted(&self) -> impl Iterator<Item = &Record> {
        self.games.iter().rev().filter(|game| game.counts())
    }
}

fn score<'a>(games: impl Iterator<Item = &'a Record>) -> (usize, usize) {
    games.fold((0, 0), |(won, all), game| (won + usize::from(game.ending == Ending::Won), all + 1))
}

/// Every board that has a game, narrowest first.
pub fn boards(history: &History, shows_imported: bool) -> BTreeSet<Category> {
    let shown =
        history.records().iter().filter(|it| shows_imported || it.source != Source::Imported);
    let mut boards = BTreeSet::new();
    boards.extend(shown.map(|record| record.category));
    boards
}

/// How many days in a row the first try at the day's board was won. Today may be yet to be played.
pub fn daily_streak(history: &History, today: Date) -> usize {
    let mut results = BTreeMap::new();
    for record in history.records() {
        if let Source::Daily(day) = record.source {
            let is_won = record.ending == Ending::Won && record.standing != Standing::Practice;
            results.entry(day).or_insert(is_won);
        }
    }
    let last = if results.contains_key(&today) { Some(today) } else { today.before() };
    let days = std::iter::successors(last, |day| day.before());
    days.take_while(|day| results.get(day) == Some(&true)).count()
}
