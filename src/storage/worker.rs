//! The thread behind a [`Store`](super::Store). A write that fails stays in the backlog, and is tried
//! again with each later one, and every few seconds.

use std::collections::{BTreeMap, HashSet};
use std::mem::{self, Discriminant};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use super::backlog::{Backlog, SharedBacklog};
use super::history::{self, HistoryReader};
use super::lock::Lock;
use super::saves::Saves;
use super::settle::settle;
use super::slot::SlotUpdate;
use super::{Folders, Problem, Query, Report, memory, puzzles, replays, settings};
use crate::play::history::{Entry, History};
use crate::play::record::Record;
use crate::play::{GameId, Replay, SavedGame, Standing};

/// How soon a write that failed is tried again, if nothing else brings that about.
const RETRY: Duration = Duration::from_secs(3);

pub(super) enum Call {
    Write,
    Query(Query),
    /// Answered once all earlier calls are done. Whoever asked may have stopped waiting.
    Ping(Sender<()>),
    Stop,
}

pub(super) type Reporter = Arc<dyn Fn(Report) + Send + Sync>;

/// Work that can fail again and again. Each is reported once, until it has succeeded.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Operation {
    WriteSettings,
    WriteSaves,
    WriteSlots,
    WriteHistory,
    WriteReplays,
    WriteScores,
    CheckSettings,
    ReadHistory,
    SkipDamagedLines,
    SkipNewerLines,
}

pub(super) struct Worker {
    folders: Folders,
    backlog: SharedBacklog,
    report: Reporter,
    saves: Saves,
    reader: HistoryReader,
    failing: HashSet<(Operation, Discriminant<Problem>)>,
}

impl Worker {
    pub(super) fn new(folders: Folders, backlog: SharedBacklog, report: Reporter) -> Self {
        Self {
            saves: Saves::new(folders.clone()),
            folders,
            backlog,
            report,
            reader: HistoryReader::default(),
            failing: HashSet::new(),
        }
    }

    pub(super) fn run(mut self, calls: &Receiver<Call>) {
        loop {
            let wait = if self.backlog.lock().is_empty() { Duration::MAX } else { RETRY };
            match calls.recv_timeout(wait) {
                Ok(Call::Write) | Err(RecvTimeoutError::Timeout) => self.write_backlog(),
                Ok(Call::Query(query)) => self.answer(query),
                Ok(Call::Ping(reply)) => drop(reply.send(())),
                Ok(Call::Stop) | Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn answer(&mut self, query: Query) {
        let report = match query {
            Query::SavedGame(layout) => self.claim(layout),
            Query::History => self.read_history(),
            Query::Replay(id) => self.read_replay(id),
            Query::Scores => self.read_scores(),
            Query::Flush => {
                self.write_backlog();
                Report::Flushed(self.backlog.lock().unwritten())
            }
        };
        (self.report)(report);
    }

    /// In the order of how hard each is to replace.
    fn write_backlog(&mut self) {
        self.backlog.lock().is_due = false;
        let mut cause = self.attempt(Operation::WriteHistory, Self::write_entries);
        // Having no save to write is no success, after which the next game would warn again.
        if !self.backlog.lock().saves.is_empty() {
            cause = cause.or(self.attempt(Operation::WriteSaves, Self::write_saves));
        }
        cause = cause.or(self.attempt(Operation::WriteSlots, |worker| {
            write_each(&worker.backlog, |it| &mut it.slots, |_, slot| SlotUpdate::write(slot))
        }));
        cause = cause.or(self.attempt(Operation::WriteReplays, Self::write_replays));
        self.backlog.lock().cause = cause;
        self.attempt(Operation::WriteSettings, Self::write_settings);
        self.attempt(Operation::WriteScores, Self::write_attempts);
        self.write_memory();
        // A disk that stays full must not fill the memory too.
        if self.backlog.lock().replays.len() > replays::LATEST {
            let expired = replays::expired(&self.history());
            self.backlog.lock().replays.retain(|id, _| !expired.contains(id));
        }
    }

    fn write_entries(&mut self) -> Result<(), Problem> {
        let count = self.backlog.lock().entries.len();
        if count == 0 {
            return Ok(());
        }
        // One at a time, so that a disk that is nearly full takes what it can.
        let are_removals =
            |a: &Entry, b: &Entry| matches!((a, b), (Entry::Removed(_), Entry::Removed(_)));
        self.settle(count).chunk_by(are_removals).try_for_each(|it| self.append_or_make_room(it))
    }

    fn append_or_make_room(&mut self, entries: &[Entry]) -> Result<(), Problem> {
        self.append(entries).or_else(|_| {
            // A game whose end was seen must not be offered again. That also makes some room.
            let ended = self.backlog.lock().ended_games();
            ended.into_iter().for_each(|id| self.saves.remove(id));
            self.append(entries)
        })
    }

    /// Puts settled entries in the place of the first `count` that are waiting, and returns them.
    fn settle(&mut self, count: usize) -> Vec<Entry> {
        let _ = self.folders.history().map(|file| self.reader.catch_up(&file));
        let mut history = self.reader.history().clone();
        history.set_unfinished(self.saves.unfinished());
        let waiting = self.backlog.lock().entries[..count].to_vec();
        let entries = settle(&waiting, history, |id| self.saves.note_shown(id));
        self.backlog.lock().entries.splice(..count, entries.clone());
        entries
    }

    fn append(&mut self, entries: &[Entry]) -> Result<(), Problem> {
        history::append(&self.folders.history()?, entries)?;
        self.backlog.lock().entries.drain(..entries.len());
        for entry in entries {
            match *entry {
                Entry::Game(game) => self.saves.remove(game.id),
                Entry::Removed(id) => replays::remove_imported(&self.folders, id),
                Entry::Reset(_) | Entry::Seen(_) | Entry::DamageReported => {}
            }
        }
        Ok(())
    }

    fn write_saves(&mut self) -> Result<(), Problem> {
        let mut has_fallen = false;
        let write = |&id: &GameId, game: &SavedGame| {
            has_fallen |= game.standing != Standing::Practice && self.saves.was_shown(id);
            self.saves.write(game)
        };
        let outcome = write_each(&self.backlog, |it| &mut it.saves, write);
        if has_fallen {
            self.answer(Query::History);
        }
        outcome
    }

    fn write_settings(&mut self) -> Result<(), Problem> {
        let Some(update) = self.backlog.lock().settings.clone() else { return Ok(()) };
        let notice = settings::update(&self.folders, &update)?;
        self.backlog.lock().settings.take_if(|latest| *latest == update);
        notice.into_iter().for_each(|notice| self.tell(notice));
        Ok(())
    }

    fn write_attempts(&mut self) -> Result<(), Problem> {
        let attempts = self.backlog.lock().attempts.clone();
        if !attempts.is_empty() {
            puzzles::add(&self.folders, &attempts)?.into_iter().for_each(|it| self.tell(it));
            self.backlog.lock().attempts.drain(..attempts.len());
        }
        Ok(())
    }

    fn read_scores(&self) -> Report {
        let mut scores =
            puzzles::read(&self.folders).map_err(|it| self.tell(it)).unwrap_or_default();
        self.backlog.lock().attempts.iter().for_each(|&attempt| scores.add(attempt));
        Report::Scores(scores)
    }

    fn write_memory(&mut self) {
        let Some(memory) = self.backlog.lock().memory.take() else { return };
        // Nothing of the player's is lost if this fails, so they are not troubled with it.
        let _ = memory::write(&self.folders, &memory);
        // The window has been handled, perhaps by someone who is back from their editor.
        self.attempt(Operation::CheckSettings, |worker| settings::check_for_typo(&worker.folders));
    }

    fn write_replays(&mut self) -> Result<(), Problem> {
        let backlog = self.backlog.lock();
        if backlog.replays.is_empty() || !backlog.entries.is_empty() {
            return Ok(());
        }
        drop(backlog);
        let file = self.folders.history()?;
        let is_all_read = self.reader.catch_up(&file).is_ok() && self.reader.newer(&file).is_none();
        let history = self.reader.history();
        let write = |&id: &GameId, (game, replay): &(Record, Replay)| {
            replays::write(&self.folders, history.find(id).unwrap_or(game), replay)
        };
        let outcome = write_each(&self.backlog, |it| &mut it.replays, write);
        // With part of the history unread, there is no telling which games are the latest.
        if is_all_read {
            replays::prune(&self.folders, history);
        }
        outcome
    }

    fn claim(&mut self, layout: Option<u64>) -> Report {
        let mut problems = Vec::new();
        let game = self.saves.claim(layout, &mut problems);
        problems.into_iter().for_each(|problem| self.tell(problem));
        Report::SavedGame(game)
    }

    fn read_replay(&self, id: GameId) -> Report {
        let unwritten = self.backlog.lock().replays.get(&id).map(|game| game.1.clone());
        let replay = unwritten.or_else(|| {
            replays::read(&self.folders, id).map_err(|problem| self.tell(problem)).ok()?
        });
        Report::Replay(id, replay)
    }

    fn read_history(&mut self) -> Report {
        let problem = self.attempt(Operation::ReadHistory, |worker| {
            worker.reader.catch_up(&worker.folders.history()?)
        });
        if let Ok(file) = &self.folders.history() {
            self.attempt(Operation::SkipNewerLines, |worker| {
                worker.reader.newer(file).map_or(Ok(()), Err)
            });
            self.attempt(Operation::SkipDamagedLines, Self::check_for_damage);
        }
        let mut history = self.history();
        history.set_unfinished(self.saves.unfinished());
        Report::History(Box::new(history), problem)
    }

    /// Marks the damage as reported, so that no later launch brings it up again.
    fn check_for_damage(&mut self) -> Result<(), Problem> {
        let file = &self.folders.history()?;
        if self.reader.damage(file).is_some() {
            // What looks like a torn line may be another window's write, half done.
            let _lock = Lock::folder_of(file);
            let _ = self.reader.catch_up(file);
        }
        let Some(damage) = self.reader.damage(file) else { return Ok(()) };
        let _ = history::append(file, &[Entry::DamageReported]);
        Err(damage)
    }

    fn history(&self) -> History {
        let mut history = self.reader.history().clone();
        for &entry in &self.backlog.lock().entries {
            history.apply(entry);
        }
        history
    }

    /// Returns the problem, whether or not it is news.
    fn attempt(
        &mut self,
        operation: Operation,
        work: impl FnOnce(&mut Self) -> Result<(), Problem>,
    ) -> Option<Problem> {
        let problem = work(self).err();
        match &problem {
            None => self.failing.retain(|&(failing, _)| failing != operation),
            Some(problem) if self.failing.insert((operation, mem::discriminant(problem))) => {
                self.tell(problem.clone());
            }
            Some(_) => {}
        }
        problem
    }

    fn tell(&self, problem: Problem) {
        // Loading the settings has said that once for the whole run.
        if problem != Problem::NoHome {
            (self.report)(Report::Problem(problem));
        }
    }
}

/// Leaves in the backlog what could not be written or has been replaced meanwhile, and returns the
/// last problem.
fn write_each<K: Ord + Clone, V>(
    backlog: &SharedBacklog,
    part: fn(&mut Backlog) -> &mut BTreeMap<K, Arc<V>>,
    mut write: impl FnMut(&K, &V) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let mut outcome = Ok(());
    let waiting = part(&mut backlog.lock()).clone();
    for (key, value) in waiting {
        match write(&key, &value) {
            Ok(()) => part(&mut backlog.lock()).retain(|_, latest| !Arc::ptr_eq(latest, &value)),
            Err(problem) => outcome = Err(problem),
        }
    }
    outcome
}
