//! Every finished game, and which boards the player has met.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::GameId;
use super::record::{Category, Record};

/// One thing that has happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// A game of the player's own counts once. An imported one replaces the import with its id.
    Game(Record),
    /// A board's figures start afresh.
    Reset(Category),
    /// The mines of the layout with this fingerprint were shown.
    Seen(u64),
    /// An imported game was taken out again.
    Removed(GameId),
    /// The player has been told of any damaged lines above this one.
    DamageReported,
}

/// How the player first came to know a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meeting<'a> {
    Played(&'a Record),
    Seen,
}

impl Meeting<'_> {
    pub fn is_game(self, id: GameId) -> bool {
        matches!(self, Self::Played(game) if game.id == id)
    }
}

/// A saved game, whether or not a window is playing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unfinished {
    pub id: GameId,
    /// The fingerprint.
    pub layout: u64,
    pub is_practice: bool,
}

/// Figures take their games from [`Self::select`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    own: Vec<Record>,
    own_ids: HashSet<GameId>,
    imported: BTreeMap<GameId, Record>,
    /// How many own games, of any board, came before each board's last reset.
    resets: BTreeMap<Category, usize>,
    /// By fingerprint, the index of the first own game. `None` if the mines were shown before it.
    meetings: HashMap<u64, Option<usize>>,
    unfinished: Vec<Unfinished>,
    revision: usize,
}

impl History {
    pub fn apply(&mut self, entry: Entry) {
        self.revision += 1;
        match entry {
            Entry::Game(game) if self.own_ids.contains(&game.id) => {}
            Entry::Game(game) if game.is_imported => _ = self.imported.insert(game.id, game),
            Entry::Game(game) => {
                if let Some(layout) = game.layout {
                    self.meetings.entry(layout).or_insert(Some(self.own.len()));
                }
                self.own_ids.insert(game.id);
                self.own.push(game);
            }
            Entry::Reset(board) => _ = self.resets.insert(board, self.own.len()),
            Entry::Seen(layout) => _ = self.meetings.entry(layout).or_insert(None),
            Entry::Removed(id) => _ = self.imported.remove(&id),
            Entry::DamageReported => {}
        }
    }

    pub fn add(&mut self, game: Record) {
        self.apply(Entry::Game(game));
    }

    /// It grows with each entry, so figures need not be worked out again while it stands still.
    pub fn revision(&self) -> usize {
        self.revision
    }

    /// The games that were played here, in the order that they ended.
    pub fn own(&self) -> &[Record] {
        &self.own
    }

    /// As their files or their old history describe them, in no order.
    pub fn imported(&self) -> impl ExactSizeIterator<Item = &Record> + Clone {
        self.imported.values()
    }

    pub fn find(&self, id: GameId) -> Option<&Record> {
        self.imported.get(&id).or_else(|| self.own.iter().rfind(|game| game.id == id))
    }

    /// Every board that has a game, narrowest first.
    pub fn boards(&self, with_imported: bool) -> BTreeSet<Category> {
        let games = self.own.iter().chain(self.imported().filter(|_| with_imported));
        let mut boards = BTreeSet::new();
        boards.extend(games.map(|game| game.category));
        boards
    }

    /// Whether the own game at this index came before a reset of its board.
    pub(super) fn was_reset(&self, index: usize) -> bool {
        self.resets.get(&self.own[index].category).is_some_and(|&reset| index < reset)
    }

    /// An imported game shows no mine until it is reviewed, so it is no meeting.
    pub fn first_meeting(&self, layout: u64) -> Option<Meeting<'_>> {
        let first = self.meetings.get(&layout)?;
        Some(first.map_or(Meeting::Seen, |index| Meeting::Played(&self.own[index])))
    }

    pub fn unfinished(&self) -> &[Unfinished] {
        &self.unfinished
    }

    /// Whether a saved game other than `except` would lose its standing if this layout were known.
    pub fn has_save_at_stake(&self, layout: u64, except: GameId) -> bool {
        self.unfinished.iter().any(|it| it.layout == layout && it.id != except && !it.is_practice)
    }

    pub fn set_unfinished(&mut self, saves: Vec<Unfinished>) {
        self.unfinished = saves;
    }
}
