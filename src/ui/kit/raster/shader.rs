//! The colour of each pixel of a triangle: its texture times its corners' colours.
//!
//! A pixel's colour depends on its place alone, and not on where a run of them starts, so that a
//! part that is drawn again meets the rest with no seam.

use eframe::egui::epaint::Vertex;
use eframe::egui::{Pos2, Vec2, vec2};

use super::pixel;
use super::texture::Texture;

/// A value that changes evenly across a triangle.
#[derive(Clone, Copy)]
struct Plane {
    origin: Pos2,
    at_origin: f32,
    slope: Vec2,
}

impl Plane {
    /// Returns `None` if the places are in line.
    fn through(places: [Pos2; 3], values: [f32; 3]) -> Option<Self> {
        let (b, c) = (places[1] - places[0], places[2] - places[0]);
        let (rise_b, rise_c) = (values[1] - values[0], values[2] - values[0]);
        let slope = vec2(rise_b * c.y - rise_c * b.y, rise_c * b.x - rise_b * c.x)
            / (b.x * c.y - c.x * b.y);
        slope.is_finite().then_some(Self { origin: places[0], at_origin: values[0], slope })
    }

    /// The value at the centre of a pixel.
    #[inline]
    fn at(&self, x: usize, y: usize) -> f32 {
        (vec2(x as f32 + 0.5, y as f32 + 0.5) - self.origin.to_vec2()).dot(self.slope)
            + self.at_origin
    }
}

enum Source {
    Flat(u32),
    /// Texels lie on pixels, this many columns and rows away, as those of tiles and text do.
    Aligned([isize; 2], [Plane; 2]),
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
    /// Returns `None` for a triangle that has no area.
    pub fn new(corners: &[Vertex; 3], texture: &'a Texture) -> Option<Self> {
        let places = corners.map(|corner| corner.pos);
        let texels = corners.map(|corner| corner.uv.to_vec2() * texture.size());
        let source = if all_equal(texels.map(|texel| (texel.x, texel.y))) {
            Source::Flat(texture.sample(texels[0]))
        } else {
            let plane = |axis: usize| Plane::through(places, texels.map(|texel| texel[axis]));
            let planes = [plane(0)?, plane(1)?];
            let shift = (texels[0] - places[0].to_vec2()).round();
            let is_off = |at: usize| (texels[at] - places[at].to_vec2() - shift).abs().max_elem();
            if (0..3).all(|corner| is_off(corner) < 0.01) {
                Source::Aligned([shift.x as isize, shift.y as isize], planes)
            } else {
                Source::Sampled(planes)
            }
        };
        let colours = corners.map(|corner| pixel::pack(corner.color));
        let tint = if all_equal(colours) {
            Tint::Flat(colours[0])
        } else {
            let plane = |index| {
                Plane::through(places, colours.map(|colour| pixel::channel(colour, index) as f32))
            };
            Tint::Graded([plane(0)?, plane(1)?, plane(2)?, plane(3)?])
        };
        Some(Self { texture, source, tint })
    }

    /// Fills `colours` with those of row `y`, from column `left` on.
    pub fn shade(&self, colours: &mut [u32], left: usize, y: usize) {
        match &self.source {
            Source::Flat(texel) => colours.fill(*texel),
            Source::Aligned([across, down], planes) => {
                let (column, row) =
                    (left.wrapping_add_signed(*across), y.wrapping_add_signed(*down));
                match self.texture.run(column, row, colours.len()) {
                    Some(texels) => colours.copy_from_slice(texels),
                    None => self.sample(planes, colours, left, y),
                }
            }
            Source::Sampled(planes) => self.sample(planes, colours, left, y),
        }
        match &self.tint {
            Tint::Flat(pixel::WHITE) => {}
            Tint::Flat(tint) => colours.iter_mut().for_each(|it| *it = pixel::tint(*it, *tint)),
            Tint::Graded(planes) => grade(planes, colours, left, y),
        }
    }

    fn sample(&self, [u, v]: &[Plane; 2], colours: &mut [u32], left: usize, y: usize) {
        for (x, colour) in (left..).zip(colours) {
            *colour = self.texture.sample(vec2(u.at(x, y), v.at(x, y)));
        }
    }
}

fn grade(planes: &[Plane; 4], colours: &mut [u32], left: usize, y: usize) {
    for (x, colour) in (left..).zip(colours) {
        let tint = pixel::from_channels(|index| u32::from((planes[index].at(x, y) + 0.5) as u8));
        *colour = pixel::tint(*colour, tint);
    }
}

fn all_equal<T: PartialEq>([a, b, c]: [T; 3]) -> bool {
    a == b && b == c
}
