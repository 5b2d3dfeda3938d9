//! Today's board, and the days on which it was won.

use std::collections::HashSet;
use std::iter;

use jiff::civil::Date;

use super::history::History;
use super::record::{Ending, Record, Source};
use super::{Challenge, Standing, Terms};
use crate::board::{Layout, Level, Random, Size};
use crate::solver::{Budget, no_guess_layout};

const LEVELS: [Level; 3] = [Level::BEGINNER, Level::INTERMEDIATE, Level::EXPERT];

/// The board of `day`, at the one of the three levels that is nearest to `level` in size.
///
/// It must stay the same in every release.
pub fn board(level: Level, day: Date) -> Challenge {
    let gap = |it: &Level| it.size().area().abs_diff(level.size().area());
    let level = LEVELS.into_iter().min_by_key(gap).unwrap_or(level);
    let [high, low] = day.year().to_be_bytes();
    let [month, day_of_month] = [day.month(), day.day()].map(i8::unsigned_abs);
    let seed = [0, 0, 0, level.size().width(), high, low, month, day_of_month];
    let mut random = Random::new(u64::from_be_bytes(seed));
    let start = level.size().cell_at(random.below(level.size().area()));
    let layout = no_guess_layout(level, start, random.next(), &Budget::default());
    let layout = layout.expect("about one in ten of even Expert's boards needs no guess");
    Challenge { layout, no_guess: true, terms: Terms { start, time_to_beat: None, day: Some(day) } }
}

/// The day's board that has these mines, if that day is `today` anywhere on Earth.
pub fn with_mines(layout: &Layout, today: Date) -> Option<Challenge> {
    let level = level_of(layout.size(), layout.mine_count())?;
    days_around(today).map(|day| board(level, day)).find(|it| it.layout == *layout)
}

/// `challenge` under its day's name and from its day's start, if it is a day's board.
pub fn recognise(challenge: Challenge, today: Date) -> Challenge {
    let Some(mut daily) = with_mines(&challenge.layout, today) else { return challenge };
    daily.terms.time_to_beat = challenge.terms.time_to_beat;
    daily
}

/// How many days in a row a first try was won, at any level. Today may be yet to be won.
pub fn streak(history: &History, today: Date) -> usize {
    let is_first_try = |game: &Record| {
        let first = game.layout.and_then(|layout| history.first_meeting(layout));
        first.is_some_and(|first| first.is_game(game.id))
    };
    let (mut named_days, mut from_codes) = (HashSet::new(), Vec::new());
    for game in history.own().iter().filter(|game| game.ending == Ending::Won) {
        match game.source {
            Source::Daily(day) if is_first_try(game) => _ = named_days.insert(day),
            Source::Challenge if is_first_try(game) => from_codes.push(game),
            _ => {}
        }
    }
    // Only the player's own data folder brings a day's board in under its day's name.
    for game in history.imported().filter(|game| game.ending == Ending::Won) {
        if let Source::Daily(day) = game.source
            && game.standing != Standing::Practice
        {
            named_days.insert(day);
        }
    }
    let is_won =
        |day: &Date| named_days.contains(day) || from_codes.iter().any(|it| was_on(*day, it));
    let last = days_around(today).filter(is_won).max();
    iter::successors(last, |day| day.yesterday().ok()).take_while(is_won).count()
}

/// The game's source, with the day's name if it was a code for a day's board.
pub fn source_of(game: &Record) -> Source {
    let day = || days_around(game.date).find(|&day| was_on(day, game));
    match game.source {
        Source::Challenge => day().map_or(game.source, Source::Daily),
        source => source,
    }
}

/// Release 2 did not recognise a day's board in a friend's code, so its mines have to tell.
fn was_on(day: Date, game: &Record) -> bool {
    let has_mines = |level| game.layout == Some(board(level, day).layout.fingerprint());
    days_around(game.date).any(|it| it == day)
        && level_of(game.category.size, game.category.mines).is_some_and(has_mines)
}

fn level_of(size: Size, mines: usize) -> Option<Level> {
    LEVELS.into_iter().find(|level| (level.size(), level.mine_count()) == (size, mines))
}

fn days_around(day: Date) -> impl Iterator<Item = Date> {
    [Ok(day), day.yesterday(), day.tomorrow()].into_iter().flatten()
}
