//! Reads big-endian numbers from a binary file without ever running past its end.

use super::{FileFormat, FormatError, Location};
use crate::board::{Cell, Layout, Size};

pub(super) struct ByteReader<'a> {
    format: FileFormat,
    rest: &'a [u8],
    offset: usize,
}

impl<'a> ByteReader<'a> {
    pub fn new(format: FileFormat, bytes: &'a [u8]) -> Self {
        Self { format, rest: bytes, offset: 0 }
    }

    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub fn truncated(&self) -> FormatError {
        FormatError::Truncated { format: self.format }
    }

    /// Blames the byte that was read `back` bytes ago.
    pub fn damaged(&self, back: usize, detail: &str) -> FormatError {
        self.format.damaged(Location::Byte(self.offset - back), detail)
    }

    pub fn take(&mut self, count: usize) -> Result<&'a [u8], FormatError> {
        let (taken, rest) = self.rest.split_at_checked(count).ok_or_else(|| self.truncated())?;
        self.rest = rest;
        self.offset += count;
        Ok(taken)
    }

    pub fn skip(&mut self, count: usize) -> Result<(), FormatError> {
        self.take(count).map(drop)
    }

    /// What comes before the next `end`, which is skipped.
    pub fn take_until(&mut self, end: u8) -> Result<&'a [u8], FormatError> {
        let length =
            self.rest.iter().position(|&byte| byte == end).ok_or_else(|| self.truncated())?;
        Ok(&self.take(length + 1)?[..length])
    }

    /// Skips texts that each end with a zero byte.
    pub fn skip_texts(&mut self, count: usize) -> Result<(), FormatError> {
        (0..count).try_for_each(|_| self.take_until(0).map(drop))
    }

    /// The next `length` bytes, to be read on their own.
    pub fn section(&mut self, length: usize) -> Result<Self, FormatError> {
        let offset = self.offset;
        Ok(Self { format: self.format, rest: self.take(length)?, offset })
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], FormatError> {
        let array = *self.rest.first_chunk().ok_or_else(|| self.truncated())?;
        self.skip(N)?;
        Ok(array)
    }

    pub fn u8(&mut self) -> Result<u8, FormatError> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, FormatError> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Result<i16, FormatError> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32, FormatError> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    /// A two-byte count or length.
    pub fn length(&mut self) -> Result<usize, FormatError> {
        self.u16().map(usize::from)
    }

    /// A two-byte count, then a column and a row for each cell.
    pub fn cells(&mut self) -> Result<impl Iterator<Item = Cell> + use<'a>, FormatError> {
        let count = self.length()?;
        Ok(self.take(2 * count)?.as_chunks().0.iter().map(|&[x, y]| Cell::new(x, y)))
    }

    /// A width, a height and the mines' cells, as MBF and RMV both store a board.
    pub fn layout(&mut self) -> Result<Layout, FormatError> {
        let size = Size::new(self.u8()?.into(), self.u8()?.into())?;
        Ok(Layout::new(size, self.cells()?)?)
    }
}

/// A bit for each cell in reading order, highest first, and set on a mine.
pub(super) fn mine_bits(layout: &Layout) -> Vec<u8> {
    let mut bits = vec![0; layout.size().area().div_ceil(8)];
    for index in layout.mines().map(|mine| layout.size().index(mine)) {
        bits[index / 8] |= 0x80 >> (index % 8);
    }
    bits
}

/// The reverse of [`mine_bits`], which must have a bit for each cell.
pub(super) fn mines_in(size: Size, bits: &[u8]) -> impl Iterator<Item = Cell> {
    size.cells()
        .filter(move |&cell| bits[size.index(cell) / 8] & (0x80 >> (size.index(cell) % 8)) != 0)
}
