//! Where a game that has just ended leaves the player.

use jiff::civil::Date;

use super::daily;
use super::history::History;
use super::lessons::{Goal, Goals};
use super::progress::whole_percent;
use super::record::{Ending, Record, Source};
use super::selection::Purpose;
use super::statistics::Statistics;
use super::summary::Summaries;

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
    /// The hardest goal that it was the first to reach.
    pub goal: Option<Goal>,
    /// The whole percent that a loss cleared, if no game on its board has got as far.
    pub furthest: Option<u32>,
}

impl Tally {
    pub fn after(
        game: &Record,
        history: &History,
        summaries: &Summaries,
        with_imported: bool,
        today: Date,
    ) -> Self {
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
        let goal = new_goal(game, history, with_imported);
        let furthest = furthest(game, history, summaries, with_imported);
        Self { statistics, place, is_record, streak, goal, furthest }
    }
}

fn new_goal(game: &Record, history: &History, with_imported: bool) -> Option<Goal> {
    if game.ending != Ending::Won {
        return None;
    }
    // An import counts as earlier whatever its date, which spares putting the games in order.
    let imported = history.imported().filter(|_| with_imported);
    Goals::of(imported.chain(history.own())).first_reached_by(game.id)
}

/// A first loss is no news, and neither is one whose rivals are still being worked out.
fn furthest(
    game: &Record,
    history: &History,
    summaries: &Summaries,
    with_imported: bool,
) -> Option<u32> {
    let is_won_here = |it: &Record| it.category == game.category && it.ending == Ending::Won;
    if !Purpose::Losses.covers(game) || (with_imported && history.imported().any(is_won_here)) {
        return None;
    }
    let mut others = history.select(Purpose::Finished, Some(game.category));
    others.retain(|other| other.id != game.id);
    let percent = |game: &Record| summaries.cleared(game).map(whole_percent);
    if others.iter().any(|it| percent(it).is_none() && !summaries.has_looked_at(it.id)) {
        return None;
    }
    let (own, before) = (percent(game)?, others.iter().filter_map(percent).max()?);
    (own > before).then_some(own)
}
