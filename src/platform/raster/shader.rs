//! The colour of each pixel of a figure: its texture times its corners' colours.
//!
//! A pixel's colour depends on its place alone, and not on where a run of them starts, so that a
//! part that is drawn again meets the rest with no seam.

use std::ops::Range;

use eframe::egui::Vec2;

use super::figure::Figure;
use super::pixel;
use super::texture::Texture;

/// A value that changes evenly across a figure, in 65,536ths.
///
/// It may overflow outside a sliver of a triangle, and wraps back to the right value inside.
#[derive(Clone, Copy)]
struct Plane {
    at_origin: i32,
    across: i32,
    down: i32,
}

impl Plane {
    /// Returns `None` if the corners are in line.
    fn through(figure: &Figure, values: [f32; 3]) -> Option<Self> {
        let [a, b, c] = figure.corners.map(|it| (f64::from(it.pos.x), f64::from(it.pos.y)));
        let [at_a, at_b, at_c] = values.map(f64::from);
        let (b, c) = ((b.0 - a.0, b.1 - a.1), (c.0 - a.0, c.1 - a.1));
        let (rise_b, rise_c, area) = (at_b - at_a, at_c - at_a, b.0 * c.1 - c.0 * b.1);
        let (across, down) =
            ((rise_b * c.1 - rise_c * b.1) / area, (rise_c * b.0 - rise_b * c.0) / area);
        let (left, top) = (figure.bounds.columns.start, figure.bounds.rows.start);
        let first = at_a + across * (left as f64 + 0.5 - a.0) + down * (top as f64 + 0.5 - a.1);
        first.is_finite().then(|| {
            let mut plane = Self { at_origin: 0, across: fixed(across), down: fixed(down) };
            // Rounded slopes stray with distance, so the plane is pinned near the figure.
            plane.at_origin = fixed(first).wrapping_sub(plane.at(left, top));
            plane
        })
    }

    /// The value at the centre of a pixel.
    #[inline]
    fn at(&self, x: usize, y: usize) -> i32 {
        let row = self.at_origin.wrapping_add(self.down.wrapping_mul(y as i32));
        row.wrapping_add(self.across.wrapping_mul(x as i32))
    }
}

fn fixed(value: f64) -> i32 {
    (value * 65536.0 + 0.5_f64.copysign(value)) as i64 as i32
}

enum Source {
    Flat(u32),
    /// Texels lie on pixels, this many columns and rows away, as those of tiles and text do.
    Aligned([isize; 2]),
    Sampled([Plane; 2]),
}

enum Tint {
    Flat(u32),
    Graded([Plane; 4]),
}

pub struct Shader<'a> {
    texture: &'a Texture,
    source: Source,
    tint: Tint,
}

impl<'a> Shader<'a> {
    /// Returns `None` for a figure that has no area.
    pub fn new(figure: &Figure, texture: &'a Texture) -> Option<Self> {
        let colours = figure.corners.map(|corner| pixel::pack(corner.color));
        let tint = if all_equal(colours) {
            Tint::Flat(colours[0])
        } else {
            // The half rounds what is later cut to a whole number.
            let plane = |index| {
                Plane::through(figure, colours.map(|it| pixel::channel(it, index) as f32 + 0.5))
            };
            Tint::Graded([plane(0)?, plane(1)?, plane(2)?, plane(3)?])
        };
        Some(Self { texture, source: source(figure, texture)?, tint })
    }

    /// Fills `colours` with those of row `y`, from column `left` on.
    pub fn shade(&self, colours: &mut [u32], left: usize, y: usize) {
        match &self.source {
            Source::Flat(texel) => colours.fill(*texel),
            Source::Aligned([across, down]) => {
                let (column, row) =
                    (left.wrapping_add_signed(*across), y.wrapping_add_signed(*down));
                colours.copy_from_slice(&self.texture.row(row)[column..][..colours.len()]);
            }
            Source::Sampled([u, v]) => {
                let coordinates = (left..left + colours.len()).map(|x| (u.at(x, y), v.at(x, y)));
                self.texture.sample(coordinates, colours);
            }
        }
        match &self.tint {
            Tint::Flat(pixel::WHITE) => {}
            Tint::Flat(tint) => colours.iter_mut().for_each(|it| *it = pixel::tint(*it, *tint)),
            Tint::Graded(planes) => grade(planes, colours, left, y),
        }
    }
}

fn source(figure: &Figure, texture: &Texture) -> Option<Source> {
    let texels = figure.corners.map(|corner| corner.uv.to_vec2() * texture.size());
    let [us, vs] = [0, 1].map(|axis| texels.map(|texel| texel[axis]));
    if all_equal(us) && all_equal(vs) {
        let mut texel = [0];
        texture.sample([(fixed(us[0].into()), fixed(vs[0].into()))].into_iter(), &mut texel);
        return Some(Source::Flat(texel[0]));
    }
    Some(match alignment(figure, texels, texture.size()) {
        Some(shift) => Source::Aligned(shift),
        None => Source::Sampled([Plane::through(figure, us)?, Plane::through(figure, vs)?]),
    })
}

/// The step from a box's pixels to its texels, if each has one within the texture.
fn alignment(figure: &Figure, texels: [Vec2; 3], texture: Vec2) -> Option<[isize; 2]> {
    let shifts = [0, 1, 2].map(|corner| texels[corner] - figure.corners[corner].pos.to_vec2());
    let whole = shifts[0].round();
    let fits = |pixels: &Range<usize>, axis: usize| {
        pixels.start as f32 + whole[axis] >= 0.0 && pixels.end as f32 + whole[axis] <= texture[axis]
    };
    let is_aligned = figure.is_box
        && shifts.iter().all(|&shift| (shift - whole).abs().max_elem() < 0.01)
        && fits(&figure.bounds.columns, 0)
        && fits(&figure.bounds.rows, 1);
    is_aligned.then_some([whole.x as isize, whole.y as isize])
}

fn grade(planes: &[Plane; 4], colours: &mut [u32], left: usize, y: usize) {
    for (x, colour) in (left..left + colours.len()).zip(colours) {
        let tint =
            pixel::from_channels(|index| (planes[index].at(x, y) >> 16).clamp(0, 255) as u32);
        *colour = pixel::tint(*colour, tint);
    }
}

fn all_equal<T: PartialEq>([a, b, c]: [T; 3]) -> bool {
    a == b && b == c
}
