//! All that the board is drawn from.

use super::atlas::shade;
use super::geometry::Placement;
use super::motion::Motion;
use super::tiles::Shadow;
use crate::board::{Board, Cell, Tile};
use crate::play::{Preview, Style};

/// A board as it looks at one moment.
pub struct Scene<'a> {
    pub board: &'a Board,
    pub placement: Placement,
    pub motion: &'a Motion,
    pub hover: Option<Cell>,
    pub preview: Option<Preview>,
}

impl Scene<'_> {
    pub(super) fn shade(&self, cell: Cell) -> f32 {
        shade(self.placement.size, cell)
    }

    pub(super) fn is_sunk(&self, cell: Cell) -> bool {
        self.preview.is_some_and(|preview| preview.sinks(cell, self.board))
    }

    /// How far a flower has grown, until it is whole. Below 0 it is still under its cover.
    pub(super) fn blooming(&self, cell: Cell, style: Style) -> Option<f32> {
        self.motion.blast(cell).filter(|&progress| style == Style::Flowers && progress < 1.0)
    }

    /// The frame casts a shadow as the covers do.
    pub(super) fn shadow(&self, cell: Cell, style: Style) -> Shadow {
        let stands = |dx: i32, dy: i32| {
            let near = self.placement.size.cell(i32::from(cell.x()) + dx, i32::from(cell.y()) + dy);
            near.is_none_or(|near| {
                let is_flat = match self.board.tile(near) {
                    Tile::Mine => self.blooming(near, style).is_none_or(|it| it > 0.0),
                    tile => matches!(tile, Tile::Open(_) | Tile::Exploded),
                };
                !is_flat && !self.is_sunk(near)
            })
        };
        Shadow { left: stands(-1, 0), above: stands(0, -1), corner: stands(-1, -1) }
    }
}
