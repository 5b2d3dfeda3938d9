//! The thread behind a [`Store`](super::Store). A write that fails stays in the backlog, and is tried
//! again with each later one.

use std::collections::{BTreeMap, HashSet};
use std::mem::{self, Discriminant};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};

use super::backlog::{Backlog, SharedBacklog};
use super::history::{self, HistoryReader};
use super::lock::Lock;
use super::saves::Saves;
use super::slot::SlotUpdate;
use super::{Folders, Problem, memory, puzzles, replays, settings};
use crate::board::Layout;
use crate::formats::stored::history::Entry;
use crate::play::puzzle::Scores;
use crate::play::statistics::History;
use crate::play::{GameId, Replay, SavedGame, Standing};

pub(super) enum Call {
    Write,
    Flush(Sender<()>),
    MakePractice(Layout),
    History,
    Scores,
    Replay(GameId),
    Claim(Sender<Option<SavedGame>>),
    #[cfg(any(test, feature = "unstable-internals"))]
    Ping(Sender<()>),
    Stop,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    /// Every window's games, and this run's results even if they could not be written. The problem
    /// says why, if the file could not be read.
    History(History, Option<Problem>),
    /// With any attempts that could not be written.
    Scores(Scores),
    /// `None` if it is no longer kept, or cannot be read.
    Replay(GameId, Option<Replay>),
    /// Another window has opened a file with this game's mines.
    MinesShown(GameId),
    /// It is time to look at [`Store::unwritten`](super::Store::unwritten).
    Flushed,
    Problem(Problem),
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

    /// Whoever asked for a reply may have stopped waiting for it.
    pub(super) fn run(mut self, calls: &Receiver<Call>) {
        for call in calls {
            match call {
                Call::Write => self.write_backlog(),
                Call::Flush(reply) => {
                    self.write_backlog();
                    let _ = reply.send(());
                    (self.report)(Report::Flushed);
                }
                Call::MakePractice(layout) => self.saves.make_practice(&layout),
                Call::History => self.report_history(),
                Call::Scores => self.report_scores(),
                Call::Replay(id) => self.report_replay(id),
                Call::Claim(reply) => drop(reply.send(self.claim())),
                #[cfg(any(test, feature = "unstable-internals"))]
                Call::Ping(reply) => drop(reply.send(())),
                Call::Stop => return,
            }
        }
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
        self.append_entries().or_else(|_| {
            // A game whose end was seen must not be offered again. That also makes some room.
            let ended = self.backlog.lock().ended_games();
            ended.into_iter().for_each(|id| self.saves.remove(id));
            self.append_entries()
        })
    }

    fn append_entries(&mut self) -> Result<(), Problem> {
        loop {
            let Some(entry) = self.backlog.lock().entries.front().copied() else { return Ok(()) };
            history::append(&self.folders.history()?, &[entry])?;
            self.backlog.lock().entries.pop_front();
            if let Entry::Game(record) = entry {
                self.saves.remove(record.id);
            }
        }
    }

    fn write_saves(&mut self) -> Result<(), Problem> {
        write_each(
            &self.backlog,
            |it| &mut it.saves,
            |&id, game| {
                if game.standing != Standing::Practice && self.saves.was_shown(id) {
                    (self.report)(Report::MinesShown(id));
                }
                self.saves.write(game)
            },
        )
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

    fn report_scores(&self) {
        let mut scores =
            puzzles::read(&self.folders).map_err(|it| self.tell(it)).unwrap_or_default();
        self.backlog.lock().attempts.iter().for_each(|&attempt| scores.add(attempt));
        (self.report)(Report::Scores(scores));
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
        let write = |&id: &GameId, replay: &Replay| replays::write(&self.folders, id, replay);
        let outcome = write_each(&self.backlog, |it| &mut it.replays, write);
        // With part of the history unread, there is no telling which games are the latest.
        let file = self.folders.history()?;
        if self.reader.catch_up(&file).is_ok() && self.reader.newer(&file).is_none() {
            replays::prune(&self.folders, self.reader.history());
        }
        outcome
    }

    fn claim(&mut self) -> Option<SavedGame> {
        let mut problems = Vec::new();
        let game = self.saves.claim(&mut problems);
        problems.into_iter().for_each(|problem| self.tell(problem));
        game
    }

    fn report_replay(&self, id: GameId) {
        let unwritten = self.backlog.lock().replays.get(&id).cloned();
        let replay = unwritten.map(Arc::unwrap_or_clone).or_else(|| {
            replays::read(&self.folders, id).map_err(|problem| self.tell(problem)).ok()?
        });
        (self.report)(Report::Replay(id, replay));
    }

    fn report_history(&mut self) {
        let problem = self.attempt(Operation::ReadHistory, |worker| {
            worker.reader.catch_up(&worker.folders.history()?)
        });
        if let Ok(file) = &self.folders.history() {
            self.attempt(Operation::SkipNewerLines, |worker| {
                worker.reader.newer(file).map_or(Ok(()), Err)
            });
            self.attempt(Operation::SkipDamagedLines, Self::check_for_damage);
        }
        (self.report)(Report::History(self.history(), problem));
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
            history::apply(&mut history, entry);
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
