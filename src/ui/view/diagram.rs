//! The marks that explain a position, as data. `signs.rs` paints them.

use std::collections::{BTreeMap, BTreeSet};

use crate::board::Cell;

/// Tells one number or area from the others on a page, by colour and by the shape of its frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone(pub usize);

/// What is drawn on a cell. It has room for one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    /// Around a number, with what it still needs if known mines have been taken away.
    Frame {
        tone: Tone,
        badge: Option<usize>,
    },
    /// On the cells that numbers share.
    Stripes,
    /// On a number's cells that are in none of its areas.
    Dot,
    KnownMine,
    KnownSafe,
    SupposedMine,
    SupposedSafe,
    Mine,
    Safe,
    WrongFlag,
    /// Its chance of a mine.
    Odds(f64),
}

/// Cells that are spoken of together. Each wears the letter in a corner, beside any sign.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    pub letter: String,
    pub tone: Tone,
    pub cells: Vec<Cell>,
}

impl Area {
    /// A, B and so on, and after Z, A2.
    pub fn numbered(index: usize, cells: Vec<Cell>) -> Self {
        const LETTERS: usize = 26;
        let mut letter = char::from(b'A' + (index % LETTERS) as u8).to_string();
        if index >= LETTERS {
            letter += &(index / LETTERS + 1).to_string();
        }
        Self { letter, tone: Tone(index), cells }
    }
}

/// Singles a cell out along its edge, and leaves its sign in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    /// The player opened it.
    Opened,
    /// The advice is about it.
    Target,
}

#[derive(Clone, Debug, Default)]
pub struct Diagram {
    /// All other cells are dimmed, unless this is empty.
    pub lit: BTreeSet<Cell>,
    pub signs: BTreeMap<Cell, Sign>,
    pub areas: Vec<Area>,
    pub outlines: BTreeMap<Cell, Outline>,
    /// How deeply each cell is shaded, from 0 to 1.
    pub shading: BTreeMap<Cell, f32>,
}

impl Diagram {
    /// Lights the cells too. One that has a sign keeps it, unless that is only stripes or a dot.
    pub fn add<'a>(&mut self, sign: Sign, cells: impl IntoIterator<Item = &'a Cell>) {
        for &cell in cells {
            self.add_unlit(sign, cell);
            self.lit.insert(cell);
        }
    }

    pub fn add_unlit(&mut self, sign: Sign, cell: Cell) {
        let kept = self.signs.entry(cell).or_insert(sign);
        if matches!(kept, Sign::Stripes | Sign::Dot) {
            *kept = sign;
        }
    }

    pub fn add_area(&mut self, area: Area) {
        self.lit.extend(&area.cells);
        if !self.areas.contains(&area) {
            self.areas.push(area);
        }
    }

    pub fn add_outline(&mut self, outline: Outline, cell: Cell) {
        self.outlines.entry(cell).or_insert(outline);
        self.lit.insert(cell);
    }

    /// Takes in the marks of a later line.
    pub fn merge(&mut self, later: &Self) {
        self.lit.extend(&later.lit);
        self.shading.extend(&later.shading);
        for (&cell, &sign) in &later.signs {
            self.add_unlit(sign, cell);
        }
        for area in &later.areas {
            self.add_area(area.clone());
        }
        for (&cell, &outline) in &later.outlines {
            self.add_outline(outline, cell);
        }
    }

    /// The top left and the bottom right corner of all that is lit.
    pub fn lit_corners(&self) -> Option<[Cell; 2]> {
        let columns = self.lit.iter().map(|cell| cell.x());
        let (left, right) = (columns.clone().min()?, columns.max()?);
        Some([Cell::new(left, self.lit.first()?.y()), Cell::new(right, self.lit.last()?.y())])
    }

    /// Whether the cell has a sign or a letter.
    pub fn marks(&self, cell: Cell) -> bool {
        self.signs.contains_key(&cell) || self.areas.iter().any(|area| area.cells.contains(&cell))
    }
}
