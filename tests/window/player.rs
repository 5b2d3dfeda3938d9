//! Plays by logic from what a screen reader is told, so it knows no more than a player does.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use minesweeper::board::{Cell, Position, Size};
use minesweeper::solver::{Budget, analyze};

use crate::desktop::wait_for;
use crate::reader::{Node, Reader};
use crate::words::{LANGUAGES, message};

/// The board in a window.
pub struct Field<'a> {
    reader: &'a Reader,
    pub nodes: BTreeMap<Cell, Node>,
    size: Size,
}

/// The ways to make the three moves.
pub struct Moves<'a> {
    pub reveal: &'a dyn Fn(Cell),
    pub flag: &'a dyn Fn(Cell),
    pub chord: &'a dyn Fn(Cell),
}

/// The English for each state of a cell, by its name in any language.
static STATES: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    let ids = ["tile-covered", "tile-flag", "tile-empty"];
    let pairs = |language| ids.map(|id| (message(language, id), message("en", id)));
    LANGUAGES.into_iter().flat_map(pairs).collect()
});

/// Reads `Row 3, column 5, covered`, in any language.
fn cell_and_state(name: &str) -> Option<(Cell, String)> {
    let [row, column, state] = name.split([',', '，']).collect::<Vec<_>>()[..] else {
        return None;
    };
    let index = |words: &str| words.split(' ').nth(1)?.parse::<u8>().ok()?.checked_sub(1);
    let cell = Cell::new(index(column.trim())?, index(row)?);
    Some((cell, STATES.get(state.trim()).map_or(state.trim(), String::as_str).to_owned()))
}

impl<'a> Field<'a> {
    pub fn find(reader: &'a Reader, width: usize, height: usize) -> Self {
        let nodes = wait_for("every cell", || {
            let cells = reader
                .all()
                .into_iter()
                .filter_map(|(node, name)| Some((cell_and_state(&name)?.0, node)));
            Some(cells.collect::<BTreeMap<_, _>>()).filter(|cells| cells.len() == width * height)
        });
        Self { reader, nodes, size: Size::new(width, height).unwrap() }
    }

    pub fn centre(&self, cell: Cell) -> (i16, i16) {
        self.reader.centre(&self.nodes[&cell])
    }

    pub fn state(&self, cell: Cell) -> String {
        cell_and_state(&self.reader.name(&self.nodes[&cell]).unwrap()).unwrap().1
    }

    fn number(&self, cell: Cell) -> Option<u8> {
        self.state(cell).replace("empty", "0").parse().ok()
    }

    #[track_caller]
    pub fn wait_until(&self, cell: Cell, state: &str) {
        wait_for(&format!("{cell} to be {state}"), || (self.state(cell) == state).then_some(()));
    }

    /// Wins a no-guess game, chording wherever flags allow it. Returns the number of chords.
    pub fn win(&self, mines: usize, moves: &Moves<'_>) -> usize {
        let (size, start, mut chords) = (self.size, Cell::new(4, 4), 0);
        (moves.reveal)(start);
        self.wait_until(start, "empty");
        loop {
            let open = size.cells().filter_map(|cell| Some((cell, self.number(cell)?)));
            let position = Position::new(size, mines, open).unwrap();
            let analysis = analyze(&position, &Budget::default()).unwrap();
            let Some(safe) = size
                .cells()
                .find(|&cell| position.number(cell).is_none() && analysis.is_safe(cell))
            else {
                return chords;
            };
            let mines_around =
                |cell: Cell| size.neighbours(cell).filter(|&near| analysis.is_mine(near));
            match size
                .neighbours(safe)
                .find(|&cell| position.number(cell) == Some(mines_around(cell).count() as u8))
            {
                Some(number) => {
                    for mine in mines_around(number).filter(|&mine| self.state(mine) == "covered") {
                        (moves.flag)(mine);
                        self.wait_until(mine, "flag");
                    }
                    (moves.chord)(number);
                    chords += 1;
                }
                None => (moves.reveal)(safe),
            }
            wait_for("the safe cell to open", || self.number(safe));
        }
    }
}
