//! What the coach's panel says and draws: lines that point at cells, and the marks on those cells.

use super::values::place;
use crate::board::Cell;
use crate::toolkit::text::{Text, tr};
use crate::ui::view::diagram::{Area, Diagram, Outline, Sign, Tone};

/// Private-use characters from here on stand for a line's pointers, in order.
const FIRST_POINTER: u32 = 0xE000;
/// A screen reader is told no more cells of one kind than this.
const MOST_SPOKEN: usize = 9;

/// A word that is drawn as its cells are marked. A screen reader hears where they are instead.
#[derive(Clone, Debug, PartialEq)]
pub enum Pointer {
    /// `value` is what it still needs, where its badge shows that.
    Number {
        cell: Cell,
        value: usize,
        tone: Tone,
    },
    Area(Area),
    Sign(Sign, Vec<Cell>),
    Outline(Outline, Cell),
    /// Cells that the words describe well enough for the eye.
    Unpictured(Vec<Cell>),
}

/// One sentence, and all the marks that it needs.
#[derive(Clone, Debug, Default)]
pub struct Line {
    words: String,
    pointers: Vec<Pointer>,
    pub diagram: Diagram,
}

impl Line {
    /// Marks what `pointer` points at, and returns what stands for it in the sentence.
    pub(super) fn point(&mut self, pointer: Pointer) -> String {
        match &pointer {
            &Pointer::Number { cell, tone, .. } => {
                self.diagram.add(Sign::Frame { tone, badge: None }, [&cell]);
            }
            Pointer::Area(area) => self.diagram.add_area(area.clone()),
            Pointer::Sign(sign, cells) => {
                cells.iter().for_each(|&cell| self.diagram.add_unlit(*sign, cell));
            }
            &Pointer::Outline(outline, cell) => self.diagram.add_outline(outline, cell),
            Pointer::Unpictured(_) => {}
        }
        let stand_in = char::from_u32(FIRST_POINTER + self.pointers.len() as u32);
        self.pointers.push(pointer);
        stand_in.into_iter().collect()
    }

    /// As [`Self::point`], and lights the cells.
    pub(super) fn point_at_sign(&mut self, sign: Sign, cells: &[Cell]) -> String {
        self.diagram.lit.extend(cells);
        self.point(Pointer::Sign(sign, cells.to_vec()))
    }

    pub(super) fn append(&mut self, text: &Text, sentence: String) {
        if self.words.is_empty() {
            self.words = sentence;
        } else {
            self.words = tr!(text, "sentences", first = &self.words, second = sentence);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// The words, as runs of plain text that each may end on a pointer.
    pub fn pieces(&self) -> impl Iterator<Item = (&str, Option<&Pointer>)> {
        let pointer =
            |it: char| self.pointers.get(u32::from(it).checked_sub(FIRST_POINTER)? as usize);
        self.words.split_inclusive(move |it| pointer(it).is_some()).map(move |piece| {
            let last = piece.chars().next_back().and_then(pointer);
            (piece.trim_end_matches(|it| pointer(it).is_some()), last)
        })
    }

    /// An area's cells are told only if it is not among those `told` already.
    fn spoken<'a>(&'a self, text: &Text, told: &mut Vec<&'a Area>) -> String {
        let mut words = String::new();
        for (plain, pointer) in self.pieces() {
            words += plain;
            words += &match pointer {
                None => String::new(),
                Some(&Pointer::Number { cell, value, .. }) => {
                    tr!(text, "say-number-at", number = value, cell = place(text, cell))
                }
                Some(Pointer::Area(area)) if told.contains(&area) => {
                    tr!(text, "say-area", name = &area.letter)
                }
                Some(Pointer::Area(area)) => {
                    told.push(area);
                    let name = tr!(text, "say-area", name = &area.letter);
                    format!("{name} {}", places(text, &area.cells))
                }
                Some(Pointer::Sign(_, cells)) => places(text, cells),
                Some(&Pointer::Outline(_, cell)) => places(text, &[cell]),
                Some(Pointer::Unpictured(cells)) => format!(" {}", places(text, cells)),
            };
        }
        words
    }
}

#[derive(Clone, Debug, Default)]
pub struct Explanation {
    pub title: String,
    /// It follows the title, and says what the lines are for.
    pub lead: Line,
    pub lines: Vec<Line>,
    /// What a mark means that the words take for granted.
    pub note: Option<String>,
    /// How to go on by keyboard, for a screen reader.
    pub(super) keys: Option<String>,
    /// The marks that no line speaks of.
    pub(super) backdrop: Diagram,
    /// Whether the cells that are not spoken of stay as bright as the others.
    pub(super) is_undimmed: bool,
    /// The cell to open, and whether that is a guess.
    pub answer: Option<(Cell, bool)>,
}

impl Explanation {
    pub(super) fn titled(title: String) -> Self {
        Self { title, ..Self::default() }
    }

    /// Adds a line that points at nothing.
    pub(super) fn say(&mut self, sentence: String) {
        self.write(|_| sentence);
    }

    /// Adds the line whose sentence `compose` returns.
    pub(super) fn write(&mut self, compose: impl FnOnce(&mut Line) -> String) {
        let mut line = Line::default();
        line.words = compose(&mut line);
        self.lines.push(line);
    }

    /// All of its marks at once.
    pub fn diagram(&self) -> Diagram {
        let mut diagram = self.lead.diagram.clone();
        self.lines.iter().for_each(|line| diagram.merge(&line.diagram));
        diagram.merge(&self.backdrop);
        if self.is_undimmed {
            diagram.lit.clear();
        }
        diagram
    }

    /// Whether pointing at this line shows its marks alone.
    pub fn can_single_out(&self, line: usize) -> bool {
        let has_marks = |line: &Line| !line.diagram.lit.is_empty();
        !self.is_undimmed && self.lines.len() > 1 && self.lines.get(line).is_some_and(has_marks)
    }

    /// The marks to draw while the pointer is on a line, or on none.
    pub fn diagram_for(&self, pointed_line: Option<usize>) -> Diagram {
        match pointed_line.filter(|&line| self.can_single_out(line)) {
            Some(line) => self.lines[line].diagram.clone(),
            None => self.diagram(),
        }
    }

    /// All of it for a screen reader, with the answer first and a row and a column for each mark.
    pub fn spoken(&self, text: &Text) -> String {
        let mut parts = Vec::new();
        if let Some((cell, is_guess)) = self.answer {
            let id = if is_guess { "say-best-guess" } else { "say-safe" };
            parts.push(tr!(text, id, cell = place(text, cell)));
        }
        parts.push(tr!(text, "say-title", title = &self.title));
        let mut told = Vec::new();
        for line in [&self.lead].into_iter().chain(&self.lines).filter(|line| !line.is_empty()) {
            parts.push(line.spoken(text, &mut told));
        }
        let diagram = self.diagram();
        if let (true, Some([from, to])) = (diagram.signs.is_empty(), diagram.lit_corners()) {
            parts.push(tr!(text, "say-lit", from = place(text, from), to = place(text, to)));
        }
        parts.extend(self.keys.clone());
        parts.join(" ")
    }
}

/// "(row 1, column 2; row 1, column 3)"
fn places(text: &Text, cells: &[Cell]) -> String {
    let told: Vec<_> = cells.iter().take(MOST_SPOKEN).map(|&cell| place(text, cell)).collect();
    tr!(text, "say-cells", cells = told.join("; "), more = cells.len() - told.len())
}
