//! The unknown cells that touch a number, merged into groups and put in an order for counting.

use crate::solver::SolveError;
use crate::solver::knowledge::Clue;
use crate::solver::places::{Place, Places};

/// The most clues that may be partly counted at a time.
pub(super) const MAX_OPEN_CLUES: usize = 32;

/// Up to eight indexes of clues or groups. No board has as many as `u16::MAX` of either.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Links(u128);

impl Links {
    #[inline]
    fn push(&mut self, index: usize) {
        self.0 = self.0 << 16 | (index as u128 + 1);
    }

    #[inline]
    pub(super) fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let index = usize::from(self.0 as u16).checked_sub(1)?;
            self.0 >>= 16;
            Some(index)
        })
    }
}

/// Cells that touch the same clues, and so have the same chance.
#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    pub(super) clues: Links,
    pub(super) size: u8,
    ordered: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Member {
    pub(super) place: Place,
    pub(super) group: usize,
    clues: Links,
    first_clue: usize,
}

#[derive(Clone, Copy, Debug, Default)]
struct Progress {
    groups: Links,
    groups_left: u8,
    found: bool,
    started: bool,
}

#[derive(Debug, Default)]
pub(super) struct Frontier {
    pub(super) clues: Vec<Clue>,
    pub(super) members: Vec<Member>,
    pub(super) groups: Vec<Group>,
    /// Every group, each with the clue for whose sake it comes there.
    pub(super) order: Vec<(usize, usize)>,
    /// By place, one more than the index in `members`. All zero between calls.
    member_at: Vec<u16>,
    progress: Vec<Progress>,
    queue: Vec<usize>,
}

impl Frontier {
    pub(super) fn build(
        &mut self,
        places: &Places,
        clues: impl Iterator<Item = Clue>,
    ) -> Result<(), SolveError> {
        self.clues.clear();
        self.clues.extend(clues);
        self.find_members(places);
        self.form_groups();
        self.order.clear();
        for clue in 0..self.clues.len() {
            if !self.progress[clue].found {
                let end = self.farthest_from(clue);
                self.order_region(end)?;
            }
        }
        Ok(())
    }

    fn find_members(&mut self, places: &Places) {
        self.member_at.resize(places.len(), 0);
        self.members.clear();
        self.members.reserve(2 * self.clues.len());
        for (index, clue) in self.clues.iter().enumerate() {
            for place in places.masked(clue.place, clue.unknown) {
                if self.member_at[place] == 0 {
                    let clues = Links::default();
                    self.members.push(Member { place, group: 0, clues, first_clue: index });
                    self.member_at[place] = self.members.len() as u16;
                }
                self.members[usize::from(self.member_at[place]) - 1].clues.push(index);
            }
        }
        for member in &self.members {
            self.member_at[member.place] = 0;
        }
    }

    fn form_groups(&mut self) {
        self.groups.clear();
        self.groups.reserve(self.members.len());
        self.progress.clear();
        self.progress.resize(self.clues.len(), Progress::default());
        // Cells with the same clues were found by the same one, so they stand close together.
        for found_together in self.members.chunk_by_mut(|a, b| a.first_clue == b.first_clue) {
            let first = self.groups.len();
            for member in found_together {
                let known = self.groups[first..].iter().position(|it| it.clues == member.clues);
                member.group = known.map_or(self.groups.len(), |offset| first + offset);
                if known.is_none() {
                    self.groups.push(Group { clues: member.clues, size: 0, ordered: false });
                    for clue in member.clues.iter() {
                        self.progress[clue].groups.push(member.group);
                        self.progress[clue].groups_left += 1;
                    }
                }
                self.groups[member.group].size += 1;
            }
        }
    }

    /// A clue at an end of the region. Starting in the middle would leave two fronts open.
    fn farthest_from(&mut self, start: usize) -> usize {
        self.queue.clear();
        self.queue.push(start);
        self.progress[start].found = true;
        let mut next = 0;
        while let Some(&clue) = self.queue.get(next) {
            next += 1;
            for group in self.progress[clue].groups.iter() {
                for other in self.groups[group].clues.iter() {
                    if !std::mem::replace(&mut self.progress[other].found, true) {
                        self.queue.push(other);
                    }
                }
            }
        }
        self.queue[next - 1]
    }

    /// Always finishes the started clue that is nearest to done, so that few are open at a time.
    fn order_region(&mut self, start: usize) -> Result<(), SolveError> {
        let Self { queue: open, progress, groups, order, .. } = self;
        open.clear();
        open.push(start);
        progress[start].started = true;
        while let Some(&clue) = open.iter().min_by_key(|&&clue| progress[clue].groups_left) {
            for group in progress[clue].groups.iter() {
                if std::mem::replace(&mut groups[group].ordered, true) {
                    continue;
                }
                order.push((group, clue));
                for other in groups[group].clues.iter() {
                    progress[other].groups_left -= 1;
                    if !std::mem::replace(&mut progress[other].started, true) {
                        open.push(other);
                    }
                }
            }
            open.retain(|&clue| progress[clue].groups_left > 0);
            if open.len() > MAX_OPEN_CLUES {
                return Err(SolveError::TooComplex);
            }
        }
        Ok(())
    }
}
