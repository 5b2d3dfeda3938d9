//! Arithmetic on colours packed as `0xAARRGGBB`, premultiplied and in gamma space as egui's are.
//!
//! It has no branch within a pixel, so that loops over a row are vectorised.

use eframe::egui::Color32;

pub const WHITE: u32 = u32::MAX;
const RGB: u32 = 0x00FF_FFFF;

pub fn pack(colour: Color32) -> u32 {
    u32::from_be_bytes([colour.a(), colour.r(), colour.g(), colour.b()])
}

/// Channel 0 is blue, and 3 is alpha.
#[inline]
pub fn channel(pixel: u32, index: usize) -> u32 {
    pixel >> (8 * index) & 0xFF
}

/// `value` gives each channel, from 0 to 255.
#[inline]
pub fn from_channels(value: impl Fn(usize) -> u32) -> u32 {
    value(0) | value(1) << 8 | value(2) << 16 | value(3) << 24
}

/// `a * b / 255`, rounded.
#[inline]
fn product(a: u32, b: u32) -> u32 {
    let scaled = a * b + 128;
    (scaled + (scaled >> 8)) >> 8
}

#[inline]
pub fn tint(pixel: u32, tint: u32) -> u32 {
    from_channels(|index| product(channel(pixel, index), channel(tint, index)))
}

/// The colour `across` and `down` 256ths of the way from the first of four neighbours.
#[inline]
pub fn among([[a, b], [c, d]]: [[u32; 2]; 2], across: u8, down: u8) -> u32 {
    // Each channel gets a second byte, so that one multiplication serves all four.
    const LOW_BYTES: u64 = 0x00FF_00FF_00FF_00FF;
    const HALVES: u64 = 0x0080_0080_0080_0080;
    let spread = |pixel: u32| (u64::from(pixel) | u64::from(pixel) << 24) & LOW_BYTES;
    let between = |from: u64, to: u64, part: u8| {
        (from * (256 - u64::from(part)) + to * u64::from(part) + HALVES) >> 8 & LOW_BYTES
    };
    let (upper, lower) =
        (between(spread(a), spread(b), across), between(spread(c), spread(d), across));
    let mixed = between(upper, lower, down);
    (mixed | mixed >> 24) as u32
}

/// The result has no alpha, as a window's pixels have none.
#[inline]
pub fn over(front: u32, back: u32) -> u32 {
    let clear = 255 - channel(front, 3);
    // Light that only adds can pass white.
    let sum = |index| (channel(front, index) + product(channel(back, index), clear)).min(255);
    from_channels(sum) & RGB
}

/// Lays a run of colours over a run of the window.
pub fn lay(colours: &[u32], window: &mut [u32]) {
    let is_opaque = channel(colours.iter().fold(WHITE, |all, colour| all & colour), 3) == 255;
    let pairs = window.iter_mut().zip(colours);
    if is_opaque {
        pairs.for_each(|(back, front)| *back = front & RGB);
    } else {
        pairs.for_each(|(back, &front)| *back = over(front, *back));
    }
}
