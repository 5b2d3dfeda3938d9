//! Cells as indexes into a grid with a margin, so that a neighbour is one addition away.

use crate::board::{Cell, Size};

/// An index into the grid with its margin. Places sort in reading order.
pub(super) type Place = usize;

/// The neighbours in reading order. Bit `i` of a neighbour mask stands for `DIRECTIONS[i]`, and
/// bit `7 - i` for the way back.
pub(super) const DIRECTIONS: [(isize, isize); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// Another cell that shares neighbours with a given one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Overlap {
    pub(super) step: (isize, isize),
    /// The shared cells as a mask of this cell's neighbours.
    pub(super) here: u8,
    /// The same cells as a mask of the other's.
    pub(super) there: u8,
}

/// The 24 cells within two steps.
pub(super) const OVERLAPS: [Overlap; 24] = {
    let mut overlaps = [Overlap { step: (0, 0), here: 0, there: 0 }; 24];
    let mut index = 0;
    while index < overlaps.len() {
        let in_square = (index + index / 12) as isize;
        let (x, y) = (in_square % 5 - 2, in_square / 5 - 2);
        overlaps[index] = Overlap { step: (x, y), here: touching(x, y), there: touching(-x, -y) };
        index += 1;
    }
    overlaps
};

/// The mask of the neighbours of (0, 0) that are (x, y) or touch it.
const fn touching(x: isize, y: isize) -> u8 {
    let (mut mask, mut bit) = (0, 0);
    while bit < DIRECTIONS.len() {
        if (DIRECTIONS[bit].0 - x).abs() <= 1 && (DIRECTIONS[bit].1 - y).abs() <= 1 {
            mask |= 1 << bit;
        }
        bit += 1;
    }
    mask
}

/// The places of one board. Two steps from any cell in any direction stay inside the grid.
#[derive(Clone, Copy, Debug)]
pub(super) struct Places {
    size: Size,
    stride: usize,
    offsets: [isize; 8],
}

impl Places {
    pub(super) fn of(size: Size) -> Self {
        // The two columns between rows serve as the margin of both.
        let stride = usize::from(size.width()) + 2;
        Self { size, stride, offsets: DIRECTIONS.map(|(x, y)| y * stride as isize + x) }
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    /// The length of a grid, margin included.
    pub(super) fn len(&self) -> usize {
        (usize::from(self.size.height()) + 4) * self.stride + 2
    }

    #[inline]
    pub(super) fn place(&self, cell: Cell) -> Place {
        (usize::from(cell.y()) + 2) * self.stride + usize::from(cell.x()) + 2
    }

    pub(super) fn cell(&self, place: Place) -> Cell {
        Cell::new((place % self.stride - 2) as u8, (place / self.stride - 2) as u8)
    }

    /// Every cell's place, in reading order.
    pub(super) fn all(&self) -> impl Iterator<Item = Place> + use<> {
        self.rows().flatten()
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = std::ops::Range<Place>> + use<> {
        let (width, stride) = (usize::from(self.size.width()), self.stride);
        let first = self.place(Cell::new(0, 0));
        (0..usize::from(self.size.height()))
            .map(move |y| first + y * stride..first + y * stride + width)
    }

    #[inline]
    pub(super) fn step(&self, place: Place, (x, y): (isize, isize)) -> Place {
        place.wrapping_add_signed(y * self.stride as isize + x)
    }

    /// All eight neighbours, those in the margin too.
    #[inline]
    pub(super) fn around(&self, place: Place) -> [Place; 8] {
        self.offsets.map(|offset| place.wrapping_add_signed(offset))
    }

    /// The neighbours that `mask` names.
    #[inline]
    pub(super) fn masked(&self, place: Place, mask: u8) -> impl Iterator<Item = Place> + use<> {
        let offsets = self.offsets;
        bits(mask.into()).map(move |bit| place.wrapping_add_signed(offsets[bit & 7]))
    }
}

/// The positions of the set bits, lowest first.
#[inline]
pub(super) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(bit)
    })
}
