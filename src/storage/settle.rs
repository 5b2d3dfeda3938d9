//! The last word on a game's standing. Only as its result is written is it known what other
//! windows have done.

use crate::play::history::{Entry, History};
use crate::play::record::{Record, Source};
use crate::play::{GameId, Standing};

/// What to append to `history` for the `waiting` entries. `spoil` is called with each unfinished
/// game whose mines they give away.
pub(super) fn settle(
    waiting: &[Entry],
    mut history: History,
    spoil: impl Fn(GameId),
) -> Vec<Entry> {
    let mut settled = Vec::new();
    for &entry in waiting {
        for entry in settle_one(entry, &history, &spoil) {
            history.apply(entry);
            settled.push(entry);
        }
    }
    settled
}

fn settle_one(entry: Entry, history: &History, spoil: impl Fn(GameId)) -> Vec<Entry> {
    let (layout, game) = match entry {
        Entry::Seen(layout) => (layout, None),
        Entry::Game(game @ Record { layout: Some(layout), .. }) => (layout, Some(game)),
        _ => return vec![entry],
    };
    for save in history.unfinished() {
        if save.layout == layout && game.is_none_or(|game| game.id != save.id) {
            spoil(save.id);
        }
    }
    let seen = history.first_meeting(layout).is_none().then_some(Entry::Seen(layout));
    let Some(mut game) = game else { return Vec::from_iter(seen) };
    game.standing = game.standing.in_light_of(history, game.id, game.source, layout);
    // Or it would pass for a first try, which wins the day.
    let was_known = game.standing == Standing::Practice && game.source != Source::Dealt;
    seen.filter(|_| was_known).into_iter().chain([Entry::Game(game)]).collect()
}
