//! Random layouts, in random spellings and wrappings.

use crate::board::{Cell, Layout, Random, Size};
use crate::formats::{Document, read};

const BOARDS: u64 = 4000;

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

/// It has a mine and a safe cell.
fn random_layout(random: &mut Random) -> Layout {
    let size = Size::new(3 + random.below(7), 2 + random.below(5)).unwrap();
    let mut cells: Vec<Cell> = size.cells().collect();
    let mines = 1 + random.below(size.area() / 2);
    Layout::new(size, random.sample(&mut cells, mines).iter().copied()).unwrap()
}

fn spelled(layout: &Layout, random: &mut Random) -> Vec<Vec<char>> {
    let mine = pick(random, &['*', 'x', 'X', 'm', '#', '1']);
    let safe = if mine == '1' { '0' } else { pick(random, &['.', 'o', 'O', '-', '0']) };
    let has_numbers = mine != '1' && random.below(3) == 0;
    let symbol = |cell| match layout.number(cell) {
        None => mine,
        Some(number @ 1..) if has_numbers => char::from(b'0' + number),
        Some(_) => safe,
    };
    let symbols: Vec<char> = layout.size().cells().map(symbol).collect();
    symbols.chunks(layout.size().width().into()).map(Vec::from).collect()
}

fn wrapped(rows: &[Vec<char>], random: &mut Random) -> String {
    let above = ["", "\n", "# Saturday's board\n", "Puzzle 12\n\n", "```\n", "Try it\n```txt\n"];
    let mut text = pick(random, &above).to_owned();
    let indent = pick(random, &["", "  ", "\t"]);
    let separator = pick(random, &["", "", " ", ",", ", "]);
    let end = pick(random, &["\n", "\r\n", " \n", "\n\n"]);
    for row in rows {
        let cells: Vec<String> = row.iter().map(char::to_string).collect();
        text += &format!("{indent}{}{end}", cells.join(separator));
    }
    text + pick(random, &["", "```", "# the end"])
}

#[test]
fn a_layout_reads_back_whole() {
    for seed in 0..BOARDS {
        let random = &mut Random::new(seed);
        let layout = random_layout(random);
        let text = wrapped(&spelled(&layout, random), random);
        assert_eq!(read(text.as_bytes(), None), Ok(Document::Layout(layout)), "{text:?}");
    }
}

#[test]
fn a_slip_in_one_row_is_refused_and_never_gives_another_board() {
    for seed in 0..BOARDS {
        let random = &mut Random::new(seed);
        let mut rows = spelled(&random_layout(random), random);
        // The first row is the one that could pass for a title.
        let slipped = random.below(2) * random.below(rows.len());
        let (row, stray) = (&mut rows[slipped], pick(random, &['?', 'q', '9', '_']));
        let place = random.below(row.len());
        match random.below(4) {
            0 => row[place] = stray,
            1 => row.insert(place, stray),
            2 => row.insert(place, row[place]),
            _ => drop(row.remove(place)),
        }
        let text = wrapped(&rows, random);
        assert!(read(text.as_bytes(), None).is_err(), "{text:?}");
    }
}
