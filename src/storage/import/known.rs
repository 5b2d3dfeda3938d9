//! The games that are here already, so that none comes in twice.

use std::collections::{HashMap, HashSet};

use super::game::Game;
use crate::board::Size;
use crate::play::record::Record;
use crate::play::{GameId, Millis, Standing};
use crate::storage::{Folders, Problem, history, replays};

/// What every copy of a game shares, in any format: its size, 3BV, solved 3BV and time.
type Outline = (Size, u32, u32, Millis);

pub(super) enum Match {
    New,
    Same,
    /// It is here, and should have this record.
    Corrects(Record),
}

pub(super) struct Known<'a> {
    folders: &'a Folders,
    games: HashMap<GameId, Record>,
    by_outline: HashMap<Outline, Vec<GameId>>,
    /// The games that this import has met, and so knows the best about.
    met: HashSet<GameId>,
    /// Those that it took from a history, in which two ids are two games, however alike.
    from_history: HashSet<GameId>,
}

impl<'a> Known<'a> {
    pub(super) fn read(folders: &'a Folders) -> Result<Self, Problem> {
        let (history, _) = history::read_history(folders)?;
        let mut known = Self {
            folders,
            games: HashMap::new(),
            by_outline: HashMap::new(),
            met: HashSet::new(),
            from_history: HashSet::new(),
        };
        history.own().iter().chain(history.imported()).for_each(|&game| known.add(game));
        Ok(known)
    }

    /// From now on the game is known.
    pub(super) fn take(&mut self, game: &Game) -> Match {
        let Some(old) = self.find(game) else {
            self.add(game.record);
            self.met.insert(game.record.id);
            self.from_history.extend(game.is_from_history.then_some(game.record.id));
            return Match::New;
        };
        let new = Record { id: old.id, ..game.record };
        let differs = (new.standing, new.category, new.source)
            != (old.standing, old.category, old.source)
            || (game.is_from_history && new.date != old.date);
        let is_first_copy = self.met.insert(old.id);
        let knows_better = || {
            game.is_from_history
                || (old.standing == Standing::Unknown && new.standing != Standing::Unknown)
                || (is_first_copy && self.was_presumed_fair(old.id))
        };
        if !(old.is_imported && old.layout == new.layout && differs && knows_better()) {
            return Match::Same;
        }
        self.games.insert(new.id, new);
        Match::Corrects(new)
    }

    /// Returns its id here, if it is among the imported games.
    pub(super) fn forget_imported(&mut self, game: &Game) -> Option<GameId> {
        let id = self.find(game).filter(|old| old.is_imported)?.id;
        self.games.remove(&id).map(|_| id)
    }

    fn add(&mut self, game: Record) {
        self.games.insert(game.id, game);
        self.by_outline.entry(outline(&game)).or_default().push(game.id);
    }

    fn find(&self, Game { record: game, is_from_history, .. }: &Game) -> Option<Record> {
        let has_its_layout = |other: &&Record| {
            let kept =
                || Some(replays::peek_at_replay(self.folders, other.id)?.0.layout.fingerprint());
            game.layout.is_some() && other.layout.or_else(kept) == game.layout
        };
        let alike = self.by_outline.get(&outline(game)).into_iter().flatten();
        let alike = alike.filter(|id| !(*is_from_history && self.from_history.contains(id)));
        let mut alike = alike.filter_map(|id| self.games.get(id));
        self.games.get(&game.id).or_else(|| alike.find(has_its_layout)).copied()
    }

    /// Release 2 took any game for a fair one unless its file said otherwise. The replays that it
    /// kept have no id.
    fn was_presumed_fair(&self, id: GameId) -> bool {
        replays::peek_at_replay(self.folders, id).is_some_and(|(_, facts)| facts.id.is_none())
    }
}

fn outline(game: &Record) -> Outline {
    (game.category.size, game.bbbv, game.solved_bbbv, game.time)
}
