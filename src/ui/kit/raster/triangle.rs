//! Which pixels a triangle covers: those whose centres it holds.
//!
//! Two triangles that share an edge work it out alike, so they never overlap or leave a gap.

use std::ops::Range;

use eframe::egui::Pos2;
use eframe::egui::epaint::Vertex;

use super::{Block, overlap};

/// The first column whose centre is at or past `x`, give or take the rounding of floats.
fn first_column(x: f32) -> usize {
    (x + 0.498) as u32 as usize
}

/// The first row whose centre is past `y`. OpenGL counts rows upward, so ties go the other way.
fn first_row(y: f32) -> usize {
    (y + 0.502) as u32 as usize
}

fn between([a, b, c]: [f32; 3], first: fn(f32) -> usize) -> Range<usize> {
    first(a.min(b).min(c))..first(a.max(b).max(c))
}

pub struct Triangle {
    /// Placed in pixels.
    pub corners: [Vertex; 3],
    /// Never empty, and within the clip.
    pub bounds: Block,
}

impl Triangle {
    pub fn new(corners: [Vertex; 3], clip: &Block) -> Option<Self> {
        let bounds = Block {
            columns: overlap(&between(corners.map(|it| it.pos.x), first_column), &clip.columns),
            rows: overlap(&between(corners.map(|it| it.pos.y), first_row), &clip.rows),
        };
        (!bounds.is_empty()).then_some(Self { corners, bounds })
    }

    /// Each row, and the columns that are covered in it.
    pub fn spans(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        let mut places = self.corners.map(|corner| corner.pos);
        places.sort_unstable_by(|a, b| a.y.total_cmp(&b.y));
        let [top, middle, bottom] = places;
        let [long, upper, lower] =
            [(top, bottom), (top, middle), (middle, bottom)].map(|(from, to)| Edge::new(from, to));
        let turn = first_row(middle.y);
        self.bounds.rows.clone().map(move |y| {
            let short = if y < turn { &upper } else { &lower };
            let [a, b] = [&long, short].map(|edge| edge.crossing(y));
            (y, overlap(&(a.min(b)..a.max(b)), &self.bounds.columns))
        })
    }
}

struct Edge {
    top: Pos2,
    height: f32,
    slope: f32,
}

impl Edge {
    fn new(top: Pos2, bottom: Pos2) -> Self {
        let height = bottom.y - top.y;
        Self { top, height, slope: (bottom.x - top.x) / height }
    }

    fn crossing(&self, y: usize) -> usize {
        // A row may lie a hair below the edge, where a nearly level one is far off to the side.
        let below = (y as f32 + 0.5 - self.top.y).min(self.height);
        first_column(self.top.x + below * self.slope)
    }
}
