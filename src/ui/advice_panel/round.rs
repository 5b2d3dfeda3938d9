//! The results of a round of puzzles.

use eframe::egui::{Id, Sense, Ui, vec2};

use crate::session::Round;
use crate::toolkit::palette::Palette;
use crate::toolkit::speech;
use crate::toolkit::text::{Text, tr};

pub const HEIGHT: f32 = 20.0;

/// A dot for each puzzle of the round, told apart by shape as well as colour.
pub fn show(ui: &mut Ui, text: &Text, round: Round) {
    const STEP: f32 = 14.0;
    let (palette, Round { results, length, .. }) = (Palette::of(ui), round);
    let right = results.iter().filter(|&&is_right| is_right).count();
    let score = tr!(text, "puzzle-round", right = right, tried = results.len());
    let (rect, _) =
        ui.allocate_exact_size(vec2(STEP * length as f32, HEIGHT - 1.0), Sense::hover());
    speech::label(ui, Id::unique("round"), rect, &score);
    for index in 0..length {
        let (painter, centre) =
            (ui.painter(), rect.left_center() + vec2(5.0 + STEP * index as f32, 0.0));
        match results.get(index) {
            Some(true) => _ = painter.circle_filled(centre, 5.0, palette.success),
            Some(false) => [vec2(4.0, 4.0), vec2(4.0, -4.0)].into_iter().for_each(|arm| {
                painter.line_segment([centre - arm, centre + arm], (2.0, palette.error));
            }),
            None => _ = painter.circle_stroke(centre, 4.2, (1.2, palette.edge)),
        }
    }
}
