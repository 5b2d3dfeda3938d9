use std::collections::VecDeque;

use eframe::egui::epaint::{ImageDelta, Primitive, Vertex};
use eframe::egui::{
    ClippedPrimitive, Color32, ColorImage, Mesh, Pos2, Rect, TextureId, TextureOptions,
    TexturesDelta, Vec2, pos2, vec2,
};

use crate::board::Random;
use crate::platform::raster::pixel;
use crate::platform::raster::*;

const SIZE: [usize; 2] = [100, 70];
const WINDOW: Rect = Rect { min: Pos2::ZERO, max: pos2(100.0, 70.0) };
const WHOLE: Rect = Rect { min: Pos2::ZERO, max: pos2(1.0, 1.0) };
const BACKGROUND: Color32 = Color32::from_rgb(10, 20, 30);
/// A white texel, and the same noise twice: unfiltered and filtered.
const TEXTURES: [TextureId; 3] =
    [TextureId::Managed(0), TextureId::Managed(1), TextureId::Managed(2)];
const SIDE: usize = 16;

fn colour(random: &mut Random) -> Color32 {
    let [r, g, b, a] = [(); 4].map(|()| random.below(256) as u8);
    Color32::from_rgba_unmultiplied(r, g, b, if random.below(2) == 0 { 255 } else { a })
}

fn noise() -> ColorImage {
    let mut random = Random::new(7);
    ColorImage::new([SIDE; 2], (0..SIDE * SIDE).map(|_| colour(&mut random)).collect())
}

/// A canvas, and the buffers that it takes turns to draw in.
struct Screen {
    canvas: Canvas,
    textures: TexturesDelta,
    buffers: VecDeque<(Vec<u32>, u8)>,
}

impl Screen {
    fn new(buffers: usize) -> Self {
        let mut textures = TexturesDelta::default();
        let pictures = [ColorImage::filled([1, 1], Color32::WHITE), noise(), noise()];
        let options = [TextureOptions::NEAREST, TextureOptions::NEAREST, TextureOptions::LINEAR];
        for ((id, picture), options) in TEXTURES.into_iter().zip(pictures).zip(options) {
            textures.push(id, ImageDelta::full(picture, options));
        }
        let buffers = vec![(vec![0xDEAD_BEEF; SIZE[0] * SIZE[1]], 0); buffers].into();
        Self { canvas: Canvas::default(), textures, buffers }
    }

    fn draw(&mut self, primitives: &[ClippedPrimitive]) -> Vec<Block> {
        let picture =
            Picture { size: SIZE, pixels_per_point: 1.0, background: BACKGROUND, primitives };
        let turns = self.buffers.len() as u8;
        let (pixels, age) = self.buffers.back_mut().unwrap();
        let changed = self.canvas.draw(&picture, &mut self.textures, pixels, *age);
        if !changed.is_empty() {
            *age = turns;
            self.buffers.rotate_right(1);
        }
        changed
    }

    fn shown(&self) -> &[u32] {
        &self.buffers[0].0
    }
}

fn drawn(primitives: &[ClippedPrimitive]) -> Vec<u32> {
    let mut screen = Screen::new(1);
    screen.draw(primitives);
    screen.shown().to_vec()
}

fn clipped(mesh: Mesh, clip_rect: Rect) -> ClippedPrimitive {
    ClippedPrimitive { clip_rect, primitive: Primitive::Mesh(mesh) }
}

fn quad(texture: TextureId, rect: Rect, tint: Color32) -> ClippedPrimitive {
    let mut mesh = Mesh::with_texture(texture);
    mesh.add_rect_with_uv(rect, WHOLE, tint);
    clipped(mesh, WINDOW)
}

fn triangle(texture: TextureId, corners: [Vertex; 3], clip: Rect) -> ClippedPrimitive {
    let mut mesh = Mesh::with_texture(texture);
    mesh.vertices.extend(corners);
    mesh.add_triangle(0, 1, 2);
    clipped(mesh, clip)
}

/// In quarters of a pixel, so that many fall on centres and edges, and some outside the window.
fn some_pos(random: &mut Random) -> Pos2 {
    pos2(random.below(560) as f32, random.below(440) as f32) / 4.0 - Vec2::splat(20.0)
}

fn corner(random: &mut Random) -> Vertex {
    let uv = pos2(random.below(101) as f32, random.below(101) as f32) / 100.0;
    Vertex { pos: some_pos(random), uv, color: colour(random) }
}

fn shape(random: &mut Random) -> ClippedPrimitive {
    let texture = TEXTURES[random.below(3)];
    if random.below(3) > 0 {
        let rect = Rect::from_min_size(some_pos(random).round(), Vec2::splat(SIDE as f32));
        return quad(texture, rect, colour(random));
    }
    let clip = Rect::from_two_pos(some_pos(random), some_pos(random));
    triangle(texture, [(); 3].map(|()| corner(random)), clip)
}

/// What OpenGL's specification gives at a pixel, or `None` too near an edge to say.
fn expected(corners: &[Vertex; 3], picture: &ColorImage, centre: Pos2) -> Option<[f32; 3]> {
    let cross = |a: Vec2, b: Vec2| a.x * b.y - a.y * b.x;
    let areas = [(1, 2), (2, 0), (0, 1)]
        .map(|(from, to)| cross(corners[from].pos - centre, corners[to].pos - centre));
    let weights = areas.map(|area| area / areas.iter().sum::<f32>());
    let background = |index: usize| f32::from(BACKGROUND[index]);
    if areas.iter().any(|area| area.abs() < 1.0) {
        return None;
    } else if weights.iter().any(|&weight| weight < 0.0) {
        return Some([0, 1, 2].map(background));
    }
    let mix = |value: &dyn Fn(&Vertex) -> f32| -> f32 {
        corners.iter().zip(weights).map(|(corner, weight)| value(corner) * weight).sum()
    };
    let at = vec2(mix(&|it| it.uv.x), mix(&|it| it.uv.y)) * SIDE as f32 - Vec2::splat(0.5);
    let texel = |index: usize| -> f32 {
        let share = |step: Vec2| {
            let near = at.floor() + step;
            let [x, y] = [near.x, near.y].map(|along| (along as usize).min(SIDE - 1));
            let weight = Vec2::splat(1.0) - (near - at).abs();
            f32::from(picture[(x, y)][index]) * weight.x * weight.y
        };
        [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::splat(1.0)].into_iter().map(share).sum()
    };
    let front = |index: usize| texel(index) * mix(&|it| it.color[index].into()) / 255.0;
    Some([0, 1, 2].map(|index| front(index) + background(index) * (1.0 - front(3) / 255.0)))
}

#[test]
fn a_triangle_is_shaded_as_opengl_shades_it() {
    let (picture, mut random, mut covered) = (noise(), Random::new(1), 0);
    for round in 0..60 {
        let corners = [(); 3].map(|()| corner(&mut random));
        for (index, found) in drawn(&[triangle(TEXTURES[2], corners, WINDOW)]).iter().enumerate() {
            let centre = pos2((index % SIZE[0]) as f32 + 0.5, (index / SIZE[0]) as f32 + 0.5);
            let Some(wanted) = expected(&corners, &picture, centre) else { continue };
            let [unused, found @ ..] = found.to_be_bytes();
            let is_close = (0..3).all(|at| (f32::from(found[at]) - wanted[at]).abs() < 3.0);
            assert!(unused == 0 && is_close, "{round} at {centre}: {found:?}, not {wanted:?}");
            covered += usize::from(found != BACKGROUND.to_array()[..3]);
        }
    }
    assert!(covered > 20_000, "{covered}");
}

#[test]
fn triangles_that_share_edges_cover_each_pixel_once() {
    let (mut random, glow) = (Random::new(2), Color32::from_rgba_premultiplied(1, 1, 1, 0));
    for _ in 0..300 {
        let mut mesh = Mesh::default();
        mesh.colored_vertex(WINDOW.clamp(some_pos(&mut random)), glow);
        let [a, b] = [(); 2].map(|()| WINDOW.clamp(some_pos(&mut random)));
        let Pos2 { x: right, y: bottom } = WINDOW.max;
        let rim = [
            [(0.0, 0.0), (a.x, 0.0), (right, 0.0), (right, a.y)],
            [(right, bottom), (b.x, bottom), (0.0, bottom), (0.0, b.y)],
        ];
        for (index, (x, y)) in (1..).zip(rim.concat()) {
            mesh.colored_vertex(pos2(x, y), glow);
            mesh.add_triangle(0, index, index % 8 + 1);
        }
        assert!(drawn(&[clipped(mesh, WINDOW)]).iter().all(|&pixel| pixel == 0x0B_15_1F));
    }
}

#[test]
fn a_picture_on_whole_pixels_is_copied_exactly_and_only_within_its_clip() {
    let (picture, clip) = (noise(), Rect::from_min_max(pos2(33.0, 0.0), pos2(100.0, 40.0)));
    for texture in [TEXTURES[1], TEXTURES[2]] {
        let rect = Rect::from_min_size(pos2(30.0, 29.0), Vec2::splat(SIDE as f32));
        let shape = ClippedPrimitive { clip_rect: clip, ..quad(texture, rect, Color32::WHITE) };
        for (index, &found) in drawn(&[shape]).iter().enumerate() {
            let (x, y) = (index % SIZE[0], index / SIZE[0]);
            let shows = (33..46).contains(&x) && (29..40).contains(&y);
            let front = if shows { picture[(x - 30, y - 29)] } else { Color32::TRANSPARENT };
            assert_eq!(found, pixel::over(pixel::pack(front), pixel::pack(BACKGROUND)), "{x}, {y}");
        }
    }
}

#[test]
fn a_box_that_reaches_past_its_picture_repeats_the_edge() {
    let (picture, mut mesh) = (noise(), Mesh::with_texture(TEXTURES[1]));
    let rect = Rect::from_min_size(Pos2::ZERO, Vec2::splat(2.0 * SIDE as f32));
    mesh.add_rect_with_uv(rect, WHOLE.expand(0.5), Color32::WHITE);
    let pixels = drawn(&[clipped(mesh, WINDOW)]);
    for (pixel, texel) in [(0, 0), (11, 3), (31, 15)] {
        let wanted = pixel::over(pixel::pack(picture[(texel, texel)]), pixel::pack(BACKGROUND));
        assert_eq!(pixels[pixel * SIZE[0] + pixel], wanted);
    }
}

#[test]
fn a_box_is_drawn_as_its_two_triangles_would_be() {
    let mut random = Random::new(5);
    for round in 0..200 {
        let mut mesh = Mesh::with_texture(TEXTURES[2]);
        let rect = Rect { min: some_pos(&mut random), max: some_pos(&mut random) };
        mesh.add_rect_with_uv(rect, WHOLE, colour(&mut random));
        // Each of these makes it no box.
        match round % 6 {
            0 => mesh.vertices[3].pos.x += 5.0,
            1 => mesh.vertices[3].uv.y = 0.5,
            2 => mesh.vertices[3].color = Color32::RED,
            _ => {}
        }
        let halves: Vec<_> = (mesh.indices.chunks(3))
            .map(|half| [0, 1, 2].map(|at| mesh.vertices[half[at] as usize]))
            .map(|corners| triangle(TEXTURES[2], corners, WINDOW))
            .collect();
        for (whole, halved) in drawn(&[clipped(mesh, WINDOW)]).into_iter().zip(drawn(&halves)) {
            let gap = |index| pixel::channel(whole, index).abs_diff(pixel::channel(halved, index));
            assert!((0..4).all(|index| gap(index) <= 2), "{round}: {whole:x}, not {halved:x}");
        }
    }
}

#[test]
fn light_that_only_adds_stops_at_white() {
    let light = quad(TEXTURES[0], WINDOW, Color32::from_rgba_premultiplied(200, 100, 0, 0));
    assert_eq!(drawn(&[light.clone(), light])[0], 0xFF_DC_1E);
}

#[test]
fn drawing_only_the_changes_gives_the_picture_that_drawing_everything_gives() {
    for buffers in 1..=3 {
        let (mut random, mut screen) = (Random::new(3), Screen::new(buffers));
        let mut shapes: Vec<_> = (0..12).map(|_| shape(&mut random)).collect();
        // What the system shows: it copies only the blocks that it is told of.
        let mut window = vec![0; SIZE[0] * SIZE[1]];
        for step in 0..400 {
            let [one, other] = [(); 2].map(|()| random.below(shapes.len()));
            match random.below(5) {
                0 => shapes.swap(one, other),
                1 => shapes[one].clip_rect = Rect::from_two_pos(some_pos(&mut random), WINDOW.max),
                2 => {
                    window.fill(0);
                    screen.canvas.show_all();
                }
                _ => shapes[one] = shape(&mut random),
            }
            for Block { columns, rows } in screen.draw(&shapes) {
                for start in rows.map(|y| y * SIZE[0]) {
                    let run = start + columns.start..start + columns.end;
                    window[run.clone()].copy_from_slice(&screen.shown()[run]);
                }
            }
            let whole = drawn(&shapes);
            assert!(screen.shown() == whole && window == whole, "{buffers} buffers, step {step}");
        }
    }
}

#[test]
fn only_the_tiles_that_changed_are_drawn() {
    let cell = Rect::from_min_max(pos2(40.0, 40.0), pos2(70.0, 60.0));
    let scene = |tint| [quad(TEXTURES[2], WINDOW, Color32::WHITE), quad(TEXTURES[0], cell, tint)];
    let mut screen = Screen::new(1);
    assert_eq!(screen.draw(&scene(Color32::RED)).len(), 3);
    assert_eq!(screen.draw(&scene(Color32::RED)), []);
    screen.buffers[0].0[0] = 0x12_34_56;
    assert_eq!(screen.draw(&scene(Color32::BLUE)), [Block { columns: 32..96, rows: 32..64 }]);
    assert_eq!(screen.shown()[0], 0x12_34_56);

    screen.canvas.show_all();
    assert_eq!(screen.draw(&scene(Color32::BLUE))[2], Block { columns: 0..100, rows: 64..70 });
    assert_eq!(screen.shown()[0], 0x12_34_56, "the buffer is shown as it is");
}

#[test]
fn a_change_to_a_texture_shows_and_a_freed_one_lasts_out_its_frame() {
    let rect = Rect::from_min_size(Pos2::ZERO, Vec2::splat(SIDE as f32));
    let (scene, mut screen) = ([quad(TEXTURES[1], rect, Color32::WHITE)], Screen::new(1));
    screen.draw(&scene);
    let patch = ColorImage::filled([2, 1], Color32::GREEN);
    screen.textures.push(TEXTURES[1], ImageDelta::partial([3, 1], patch, TextureOptions::NEAREST));
    screen.textures.free(TEXTURES[1]);
    screen.draw(&scene);
    assert_eq!(screen.shown()[SIZE[0]..][3..5], [0x00_FF_00; 2]);
    screen.draw(&scene);
    assert!(screen.shown() == drawn(&[]));
}

#[test]
fn wild_corners_draw_nothing_outside_their_clip() {
    let wild = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 1e30, -1e30, 1e9, 0.0, 50.0];
    let (mut random, clip) = (Random::new(4), WINDOW.with_min_y(1.0));
    for round in 0..2000 {
        let mut point = || pos2(wild[random.below(wild.len())], wild[random.below(wild.len())]);
        let corners = [Color32::RED, Color32::BLUE, Color32::RED].map(|color| Vertex {
            pos: point(),
            uv: point(),
            color,
        });
        let pixels = drawn(&[triangle(TEXTURES[round % 3], corners, clip)]);
        assert_eq!(pixels[..SIZE[0]], [0x0A_14_1E; SIZE[0]]);
    }
}
