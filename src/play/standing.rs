//! How much a game counts.

use super::GameId;
use super::history::History;
use super::record::Source;

/// From best to worst. A game's standing can only fall, so the greater of two is the true one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// For statistics and best times.
    Counted,
    /// It was continued from a save that lacked its last moves: it sets no best time.
    Rewound,
    /// Help was shown: it is won or lost, but sets no best time.
    Assisted,
    /// It came from a file that does not say how it was played: it sets no best time.
    #[default]
    Unknown,
    /// Its mines were known or chosen: it counts for nothing.
    Practice,
}

impl Standing {
    /// The standing of a game on the layout with this fingerprint. `self` is its standing by what
    /// happened in the game itself.
    #[must_use]
    pub fn in_light_of(self, history: &History, id: GameId, source: Source, layout: u64) -> Self {
        // A small board can be dealt twice by chance, and that gives nothing away.
        let was_chosen = source != Source::Dealt;
        let is_known = history.first_meeting(layout).is_some_and(|first| !first.is_game(id))
            || history.unfinished().iter().any(|save| save.layout == layout && save.id != id);
        let was_shown = history.unfinished().iter().any(|save| save.id == id && save.is_practice);
        if was_shown || (was_chosen && is_known) { Self::Practice } else { self }
    }
}
