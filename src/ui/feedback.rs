//! Turns what happened in the game into motion and sound.

use std::time::Duration;

use super::sound::{Sound, Speaker};
use super::view::motion::{Chain, Motion, Pattern};
use crate::board::{Board, Cell, Outcome, Status, Tile};
use crate::entropy::fresh_seed;
use crate::play::{Settings, Style};

/// A flood of this many cells is heard.
const LARGE_OPENING: usize = 12;
/// More explosions than this add nothing to the noise.
const MOST_EXPLOSIONS: usize = 100;

#[derive(Default)]
pub struct Feedback {
    pub motion: Motion,
    speaker: Speaker,
}

impl Feedback {
    pub fn stop(&mut self) {
        self.motion.finish();
        self.speaker.stop();
    }

    fn sound(&mut self, settings: &Settings, sound: Sound, delay_ms: f32) {
        if settings.sounds && settings.volume > 0 {
            self.speaker.play(sound, Duration::from_secs_f32(delay_ms / 1000.0), settings.volume);
        }
    }

    pub fn deal(&mut self, settings: &Settings) {
        self.stop();
        if settings.animations {
            self.motion.start_deal(Pattern::ALL[fresh_seed() as usize % Pattern::ALL.len()]);
            self.sound(settings, Sound::Deal, 0.0);
        }
    }

    pub fn answered(&mut self, settings: &Settings, is_right: bool) {
        self.sound(settings, if is_right { Sound::Opening } else { Sound::Refusal }, 0.0);
    }

    pub fn moved(
        &mut self,
        settings: &Settings,
        style: Style,
        board: &Board,
        cell: Cell,
        outcome: &Outcome,
    ) {
        self.motion.finish_deal();
        if settings.animations {
            self.motion.start_ripple(board.size(), cell, outcome.opened());
        }
        match (outcome.ending(), outcome) {
            (Some(Status::Lost), _) => self.loss(settings, style, board),
            (Some(_), _) => {
                if settings.animations {
                    self.motion.start_win();
                }
                self.sound(settings, Sound::Win, 0.0);
            }
            (None, Outcome::ChordRefused(_)) => {
                // An answer to the player, not a decoration, so it shows with animations off too.
                self.motion.start_refusal(cell);
                self.sound(settings, Sound::Refusal, 0.0);
            }
            (None, Outcome::Marked { .. }) => self.sound(settings, Sound::Flag, 0.0),
            (None, _) if outcome.opened().len() >= LARGE_OPENING => {
                self.sound(settings, Sound::Opening, 0.0)
            }
            (None, _) => {}
        }
    }

    fn loss(&mut self, settings: &Settings, style: Style, board: &Board) {
        let sound = match style {
            Style::Mines => Sound::Explosion,
            Style::Flowers => Sound::Flower,
        };
        if !settings.animations {
            return self.sound(settings, sound, 0.0);
        }
        let chain = Chain::new(board);
        let goes_off = |&cell: &Cell| matches!(board.tile(cell), Tile::Mine | Tile::Exploded);
        let mut delays: Vec<_> =
            board.size().cells().filter(goes_off).map(|mine| chain.delay(mine)).collect();
        delays.sort_by(f32::total_cmp);
        for &delay in delays.iter().step_by(delays.len().div_ceil(MOST_EXPLOSIONS).max(1)) {
            self.sound(settings, sound, delay);
        }
        self.motion.start_loss(chain);
    }
}
