//! Which pixels a triangle or a box covers: those whose centres it holds.
//!
//! Two figures that share an edge work it out alike, so they never overlap or leave a gap.

use std::ops::Range;

use eframe::egui::epaint::Vertex;
use eframe::egui::{Mesh, Pos2};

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

/// A triangle, or an upright box: most of a frame is boxes, which cost half as much in one piece.
pub struct Figure {
    /// Placed in pixels. Those of a box are its top left, top right and bottom left.
    pub corners: [Vertex; 3],
    pub is_box: bool,
    /// Never empty, and within the clip.
    pub bounds: Block,
}

/// Leaves out the figures that are clipped away, or fall between the pixels.
pub fn figures(mesh: &Mesh, pixels_per_point: f32, clip: &Block) -> impl Iterator<Item = Figure> {
    let vertex = move |index: u32| {
        let vertex = mesh.vertices[index as usize];
        Vertex { pos: vertex.pos * pixels_per_point, ..vertex }
    };
    let mut triangles = mesh.indices.as_chunks().0.iter().peekable();
    let shapes = std::iter::from_fn(move || {
        let &[a, b, c] = triangles.next()?;
        let corners = [vertex(a), vertex(b), vertex(c)];
        let other_half = triangles
            .next_if(|&&[d, e, f]| (d, e) == (c, b) && completes_box(&corners, &vertex(f)));
        Some((corners, other_half.is_some()))
    });
    shapes.filter_map(|(corners @ [a, b, c], is_box)| {
        let bounds = Block {
            columns: overlap(&between([a.pos.x, b.pos.x, c.pos.x], first_column), &clip.columns),
            rows: overlap(&between([a.pos.y, b.pos.y, c.pos.y], first_row), &clip.rows),
        };
        (!bounds.is_empty()).then_some(Figure { corners, is_box, bounds })
    })
}

/// Whether the four make an upright box of one colour over an upright part of the texture.
fn completes_box([a, b, c]: &[Vertex; 3], d: &Vertex) -> bool {
    let is_upright = |[a, b, c, d]: [Pos2; 4]| (a.y, a.x, d.x, d.y) == (b.y, c.x, b.x, c.y);
    is_upright([a.pos, b.pos, c.pos, d.pos])
        && is_upright([a.uv, b.uv, c.uv, d.uv])
        && [b.color, c.color, d.color] == [a.color; 3]
}

impl Figure {
    /// Each row, and the columns that are covered in it.
    pub fn spans(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        let outline = (!self.is_box).then(|| Outline::new(self.corners.map(|corner| corner.pos)));
        let Block { columns, rows } = &self.bounds;
        rows.clone().map(move |y| match &outline {
            Some(outline) => (y, overlap(&outline.span(y), columns)),
            None => (y, columns.clone()),
        })
    }
}

/// A triangle's edges: one from top to bottom, and two that meet at the row `turn`.
struct Outline {
    long: Edge,
    upper: Edge,
    lower: Edge,
    turn: usize,
}

impl Outline {
    fn new(mut corners: [Pos2; 3]) -> Self {
        corners.sort_unstable_by(|a, b| a.y.total_cmp(&b.y));
        let [top, middle, bottom] = corners;
        Self {
            long: Edge::new(top, bottom),
            upper: Edge::new(top, middle),
            lower: Edge::new(middle, bottom),
            turn: first_row(middle.y),
        }
    }

    fn span(&self, y: usize) -> Range<usize> {
        let short = if y < self.turn { &self.upper } else { &self.lower };
        let (a, b) = (self.long.crossing(y), short.crossing(y));
        a.min(b)..a.max(b)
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
