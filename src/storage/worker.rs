//! The thread behind a [`Store`](super::Store). What it is asked to write stays in its backlog
//! until the disk has taken it, so a failed write is tried again with each later one.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::mem::{self, Discriminant};
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender};

use super::history::{self, HistoryReader};
use super::lock::Lock;
use super::saves::Saves;
use super::slot::SlotUpdate;
use super::{Folders, Problem, Report, replays, settings};
use crate::formats::stored::history::Entry;
use crate::formats::stored::settings::Changes;
use crate::play::statistics::{Category, History, Record};
use crate::play::{GameId, Replay, SavedGame};

pub(super) enum Call {
    Settings(Changes),
    Save(SavedGame),
    Slot(Result<SlotUpdate, Problem>),
    Finish(Record, Option<Replay>),
    Reset(Category),
    History,
    Replay(GameId),
    Claim(Sender<Option<SavedGame>>),
    Flush(Sender<bool>),
    #[cfg(test)]
    Ping(Sender<()>),
    Stop,
}

/// Work that can fail again and again. Each is reported once, until it has succeeded.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Operation {
    WriteSettings,
    WriteSaves,
    WriteSlots,
    WriteHistory,
    WriteReplays,
    ReadHistory,
    SkipDamagedLines,
    SkipNewerLines,
}

#[derive(Default)]
struct Backlog {
    settings: Changes,
    entries: VecDeque<Entry>,
    saves: BTreeMap<GameId, SavedGame>,
    slots: BTreeMap<PathBuf, SlotUpdate>,
    replays: BTreeMap<GameId, Replay>,
}

impl Backlog {
    fn is_written(&self) -> bool {
        self.settings.is_empty()
            && self.entries.is_empty()
            && self.saves.is_empty()
            && self.slots.is_empty()
            && self.replays.is_empty()
    }
}

pub(super) struct Worker {
    folders: Folders,
    report: Box<dyn Fn(Report)>,
    saves: Saves,
    reader: HistoryReader,
    backlog: Backlog,
    /// A late save must not bring one of these games back.
    finished: HashSet<GameId>,
    failing: HashSet<(Operation, Discriminant<Problem>)>,
}

impl Worker {
    pub(super) fn new(folders: Folders, report: Box<dyn Fn(Report)>) -> Self {
        Self {
            saves: Saves::new(folders.clone()),
            folders,
            report,
            reader: HistoryReader::default(),
            backlog: Backlog::default(),
            finished: HashSet::new(),
            failing: HashSet::new(),
        }
    }

    pub(super) fn run(mut self, calls: &Receiver<Call>) {
        let mut next = calls.recv().ok();
        while let Some(call) = next.filter(|call| !matches!(call, Call::Stop)) {
            next = calls.try_recv().ok();
            // On a slow disk, a burst of saves or settings is written once, at its end.
            let in_burst = matches!(
                next,
                Some(Call::Save(_) | Call::Slot(_) | Call::Settings(_) | Call::Finish(..))
            );
            match call {
                Call::Save(_) | Call::Slot(_) | Call::Settings(_) if in_burst => self.note(call),
                call => self.carry_out(call),
            }
            next = next.or_else(|| calls.recv().ok());
        }
        self.write_backlog();
    }

    fn carry_out(&mut self, call: Call) {
        match call {
            Call::History => self.report_history(),
            Call::Replay(id) => self.report_replay(id),
            Call::Claim(reply) => drop(reply.send(self.claim())),
            #[cfg(test)]
            Call::Ping(reply) => drop(reply.send(())),
            Call::Flush(reply) => {
                self.write_backlog();
                // The caller may have stopped waiting.
                let _ = reply.send(self.backlog.is_written());
            }
            call => {
                self.note(call);
                self.write_backlog();
            }
        }
    }

    fn note(&mut self, call: Call) {
        let backlog = &mut self.backlog;
        match call {
            Call::Settings(changes) => backlog.settings.absorb(changes),
            Call::Save(game) if !self.finished.contains(&game.id) => {
                backlog.saves.insert(game.id, game);
            }
            Call::Finish(record, replay) if self.finished.insert(record.id) => {
                backlog.saves.remove(&record.id);
                backlog.entries.push_back(Entry::Game(record));
                backlog.replays.extend(replay.map(|replay| (record.id, replay)));
            }
            Call::Slot(Err(problem)) => self.tell(problem),
            Call::Slot(Ok(update)) => {
                backlog.slots.insert(update.file.clone(), update);
            }
            Call::Reset(category) => backlog.entries.push_back(Entry::Reset(category)),
            _ => {}
        }
    }

    /// Results go first, as the hardest to replace.
    fn write_backlog(&mut self) {
        if !self.backlog.entries.is_empty() {
            self.attempt(Operation::WriteHistory, Self::write_entries);
        }
        if !self.backlog.saves.is_empty() {
            self.attempt(Operation::WriteSaves, Self::write_saves);
        }
        if !self.backlog.slots.is_empty() {
            self.attempt(Operation::WriteSlots, Self::write_slots);
        }
        if !self.backlog.settings.is_empty() {
            self.attempt(Operation::WriteSettings, Self::write_settings);
        }
        if !self.backlog.replays.is_empty() && self.backlog.entries.is_empty() {
            self.attempt(Operation::WriteReplays, Self::write_replays);
        }
        // A disk that stays full must not fill the memory too.
        if self.backlog.replays.len() > replays::LATEST {
            let kept = replays::kept(&self.history());
            self.backlog.replays.retain(|id, _| kept.contains(id));
        }
    }

    fn write_entries(&mut self) -> Result<(), Problem> {
        while let Some(&entry) = self.backlog.entries.front() {
            history::append(&self.folders.history()?, entry)?;
            self.backlog.entries.pop_front();
            if let Entry::Game(record) = entry {
                self.saves.remove(record.id);
            }
        }
        Ok(())
    }

    fn write_saves(&mut self) -> Result<(), Problem> {
        write_each(&mut self.backlog.saves, |_, game| self.saves.write(game))
    }

    fn write_slots(&mut self) -> Result<(), Problem> {
        write_each(&mut self.backlog.slots, |_, update| update.write())
    }

    fn write_settings(&mut self) -> Result<(), Problem> {
        let notice = settings::update(&self.folders, &self.backlog.settings)?;
        self.backlog.settings = Changes::default();
        notice.into_iter().for_each(|notice| self.tell(notice));
        Ok(())
    }

    fn write_replays(&mut self) -> Result<(), Problem> {
        let outcome = write_each(&mut self.backlog.replays, |&id, replay| {
            replays::write(&self.folders, id, replay)
        });
        // With part of the history unread, there is no telling which times are the best.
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
        let replay = self.backlog.replays.get(&id).cloned().or_else(|| {
            replays::read(&self.folders, id).map_err(|problem| self.tell(problem)).ok()?
        });
        (self.report)(Report::Replay(id, replay));
    }

    fn report_history(&mut self) {
        self.attempt(Operation::ReadHistory, |worker| {
            worker.reader.catch_up(&worker.folders.history()?)
        });
        if let Ok(file) = &self.folders.history() {
            self.attempt(Operation::SkipNewerLines, |worker| {
                worker.reader.newer(file).map_or(Ok(()), Err)
            });
            self.attempt(Operation::SkipDamagedLines, Self::check_for_damage);
        }
        (self.report)(Report::History(self.history()));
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
        let _ = history::append(file, Entry::DamageReported);
        Err(damage)
    }

    fn history(&self) -> History {
        let mut history = self.reader.history().clone();
        for &entry in &self.backlog.entries {
            history::apply(&mut history, entry);
        }
        history
    }

    fn attempt(
        &mut self,
        operation: Operation,
        work: impl FnOnce(&mut Self) -> Result<(), Problem>,
    ) {
        match work(self) {
            Ok(()) => self.failing.retain(|&(failing, _)| failing != operation),
            Err(problem) if self.failing.insert((operation, mem::discriminant(&problem))) => {
                self.tell(problem);
            }
            Err(_) => {}
        }
    }

    fn tell(&self, problem: Problem) {
        // Loading the settings has said that once for the whole run.
        if problem != Problem::NoHome {
            (self.report)(Report::Problem(problem));
        }
    }
}

/// Leaves in `backlog` what could not be written, and returns the last problem.
fn write_each<K: Ord, V>(
    backlog: &mut BTreeMap<K, V>,
    mut write: impl FnMut(&K, &V) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let mut outcome = Ok(());
    backlog.retain(|key, value| match write(key, value) {
        Ok(()) => false,
        Err(problem) => {
            outcome = Err(problem);
            true
        }
    });
    outcome
}
