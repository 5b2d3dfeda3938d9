//! Which games each figure covers, and in what order.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use super::Standing;
use super::history::History;
use super::record::{Category, Ending, Record, Source};
use super::statistics::Statistics;

/// What games are wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// All of them, with practice and those from before a reset.
    List { with_imported: bool },
    /// Wins that could be the best.
    BestTimes { with_imported: bool },
    /// Counts, streaks and win rates.
    Statistics,
    /// The player's own losses, to learn from.
    Losses,
    /// The player's own games that were played to their end, won or lost.
    Finished,
}

impl Purpose {
    /// Whether it covers `game`, resets apart.
    pub fn covers(self, game: &Record) -> bool {
        let is_own_and_real = !game.is_imported && game.standing != Standing::Practice;
        match self {
            Self::List { with_imported } => with_imported || !game.is_imported,
            Self::BestTimes { with_imported } => {
                Self::List { with_imported }.covers(game) && game.could_be_best()
            }
            Self::Statistics => is_own_and_real && game.source == Source::Dealt,
            Self::Finished => is_own_and_real && game.ending != Ending::Abandoned,
            Self::Losses => is_own_and_real && game.ending == Ending::Lost,
        }
    }
}

impl History {
    /// The games of one board or of all, oldest first. The player's own keep the order in which
    /// they were played, and imported ones go between them by date.
    pub fn select(&self, purpose: Purpose, board: Option<Category>) -> Vec<Record> {
        let is_wanted = |game: &Record| is_of(board, game) && purpose.covers(game);
        let mut imported: Vec<_> = self.imported().copied().filter(is_wanted).collect();
        self.find_second_tries(&mut imported);
        imported.retain(is_wanted);
        imported.sort_by_key(|game| game.unix_seconds);

        let (mut games, mut imported) = (Vec::new(), imported.into_iter().peekable());
        for game in self.select_own(purpose, board) {
            let is_older = |other: &Record| other.unix_seconds <= game.unix_seconds;
            games.extend(std::iter::from_fn(|| imported.next_if(is_older)));
            games.push(*game);
        }
        games.extend(imported);
        games
    }

    pub fn statistics(&self, board: Category) -> Statistics {
        Statistics::of(self.select_own(Purpose::Statistics, Some(board)))
    }

    /// The boards that have statistics, narrowest first.
    pub fn counted_boards(&self) -> Vec<Category> {
        let mut boards = BTreeSet::new();
        boards.extend(self.select_own(Purpose::Statistics, None).map(|game| game.category));
        Vec::from_iter(boards)
    }

    fn select_own(
        &self,
        purpose: Purpose,
        board: Option<Category>,
    ) -> impl Iterator<Item = &Record> {
        let outlasts_resets = matches!(purpose, Purpose::List { .. });
        self.own().iter().enumerate().filter_map(move |(index, game)| {
            let is_wanted = is_of(board, game) && purpose.covers(game);
            (is_wanted && (outlasts_resets || !self.was_reset(index))).then_some(game)
        })
    }

    /// Makes practice of each imported game that claims a fresh board, though an earlier game had it.
    fn find_second_tries(&self, imported: &mut [Record]) {
        // Files that were copied together share a time, and a second try is the quicker.
        let order = |game: &Record| (game.unix_seconds, Reverse(game.time));
        let claims = |game: &Record| game.layout.filter(|_| game.standing != Standing::Practice);
        let mut earliest: HashMap<_, _> =
            imported.iter().filter_map(|game| Some((claims(game)?, order(game)))).collect();
        if earliest.is_empty() {
            return;
        }
        for game in self.own().iter().chain(self.imported()) {
            if let Some(first) = claims(game).and_then(|layout| earliest.get_mut(&layout)) {
                *first = order(game).min(*first);
            }
        }
        for game in imported {
            if claims(game).is_some_and(|layout| earliest[&layout] < order(game)) {
                game.standing = Standing::Practice;
            }
        }
    }
}

fn is_of(board: Option<Category>, game: &Record) -> bool {
    board.is_none_or(|board| board == game.category)
}
