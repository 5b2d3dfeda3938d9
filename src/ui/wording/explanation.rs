//! What the coach's panel says and draws: words that point at cells, and the marks on those cells.

use crate::board::Cell;
use crate::toolkit::text::{Text, tr};
use crate::ui::view::diagram::{Diagram, Sign, Tone};

/// Private-use characters from here on stand for the pointers, in order.
const FIRST_POINTER: u32 = 0xE000;
/// A screen reader is told no more cells of one kind than this.
const MOST_SPOKEN: usize = 9;

/// A word that is drawn as its cell is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Number { cell: Cell, value: usize, tone: Tone },
    Area(char, Tone),
}

#[derive(Clone, Debug, Default)]
pub struct Explanation {
    pub title: String,
    /// Read it with [`Self::pieces`].
    pub(super) words: String,
    /// What a mark means that the words take for granted.
    pub note: Option<String>,
    /// How to go on by keyboard, for a screen reader.
    pub(super) keys: Option<String>,
    pub diagram: Diagram,
    /// The cell to open, and whether that is a guess.
    pub answer: Option<(Cell, bool)>,
    pub(super) pointers: Vec<Pointer>,
}

impl Explanation {
    /// Returns what stands for `pointer` in a sentence.
    pub(super) fn point(&mut self, pointer: Pointer) -> String {
        self.pointers.push(pointer);
        char::from_u32(FIRST_POINTER + self.pointers.len() as u32 - 1).into_iter().collect()
    }

    pub(super) fn say(&mut self, text: &Text, sentence: String) {
        self.words = match self.words.is_empty() {
            true => sentence,
            false => tr!(text, "sentences", first = &self.words, second = sentence),
        };
    }

    /// The words, as runs of plain text that each may end on a pointer.
    pub fn pieces(&self) -> impl Iterator<Item = (&str, Option<Pointer>)> {
        let pointer = |it: char| {
            self.pointers.get(u32::from(it).checked_sub(FIRST_POINTER)? as usize).copied()
        };
        self.words.split_inclusive(move |it| pointer(it).is_some()).map(move |piece| {
            let last = piece.chars().next_back().and_then(pointer);
            (piece.trim_end_matches(|it| pointer(it).is_some()), last)
        })
    }

    /// All of it for a screen reader, with the answer first and a row and a column for each mark.
    pub fn spoken(&self, text: &Text) -> String {
        let answer = self.answer.map(|(cell, is_guess)| {
            tr!(
                text,
                if is_guess { "say-best-guess" } else { "say-safe" },
                cell = place(text, cell)
            )
        });
        let mut words = String::new();
        for (plain, pointer) in self.pieces() {
            words += plain;
            words.extend(pointer.map(|pointer| match pointer {
                Pointer::Number { cell, value, .. } => {
                    tr!(text, "say-number-at", number = value, cell = place(text, cell))
                }
                Pointer::Area(name, _) => tr!(text, "say-area", name = name.to_string()),
            }));
        }
        let title = tr!(text, "say-title", title = &self.title);
        let parts = answer.into_iter().chain([title, words]).chain(self.legend(text));
        let parts = parts.chain(self.keys.clone());
        parts.collect::<Vec<_>>().join(" ")
    }

    fn legend(&self, text: &Text) -> Vec<String> {
        let mut kinds: Vec<(String, Vec<Cell>)> = Vec::new();
        for &(cell, sign) in &self.diagram.signs {
            let name = match sign {
                Sign::Opened => tr!(text, "say-sign-opened"),
                Sign::Stripes(_) => tr!(text, "say-sign-striped"),
                Sign::Frame(_) => tr!(text, "say-sign-framed"),
                Sign::KnownMine => tr!(text, "say-sign-known-mine"),
                Sign::Area(name, _) => tr!(text, "say-area", name = name.to_string()),
                Sign::WrongFlag => tr!(text, "tile-wrong-flag"),
                Sign::Mine => tr!(text, "say-sign-marked", mark = "!"),
                Sign::Guess => tr!(text, "say-sign-marked", mark = "?"),
                Sign::Safe | Sign::KnownSafe => tr!(text, "say-sign-ticked"),
                Sign::SupposedMine => tr!(text, "tile-mine"),
            };
            match kinds.iter_mut().find(|(other, _)| *other == name) {
                Some((_, cells)) if cells.contains(&cell) => {}
                Some((_, cells)) => cells.push(cell),
                None => kinds.push((name, vec![cell])),
            }
        }
        let is_nudge = kinds.is_empty() && !self.diagram.lit.is_empty();
        if is_nudge {
            let corners = [self.diagram.lit.first(), self.diagram.lit.last()];
            let [from, to] = corners.map(|it| it.map(|&it| place(text, it)).unwrap_or_default());
            return vec![tr!(text, "say-lit", from = from, to = to)];
        }
        let line = |(name, cells): (String, Vec<Cell>)| {
            let told: Vec<_> = cells.iter().take(MOST_SPOKEN).map(|&it| place(text, it)).collect();
            let (name, more) = (capitalised(&name), cells.len() - told.len());
            tr!(text, "say-cells", name = name, cells = told.join("; "), more = more)
        };
        kinds.into_iter().map(line).collect()
    }
}

/// "row 3, column 6"
pub(super) fn place(text: &Text, cell: Cell) -> String {
    tr!(text, "cell-place", row = u16::from(cell.y()) + 1, column = u16::from(cell.x()) + 1)
}

pub(super) fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
