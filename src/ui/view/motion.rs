//! The timing of the animations. The rules have always finished before one starts.

use eframe::egui::{Vec2, vec2};

use super::geometry::extent;
use crate::board::{Board, Cell, Grid, Size};
use crate::play::Millis;

// Lengths in milliseconds.
const DEAL_SPREAD: f32 = 480.0;
const DEAL_FALL: f32 = 270.0;
const RIPPLE_SPREAD: f32 = 320.0;
const RIPPLE_PER_CELL: f32 = 26.0;
const RIPPLE_FADE: f32 = 150.0;
const FLASH: f32 = 300.0;
const REFUSAL: f32 = 450.0;
const FUSE: f32 = 450.0;
const CHAIN_START: f32 = 620.0;
const CHAIN_SPREAD: f32 = 1100.0;
const CHAIN_PER_CELL: f32 = 105.0;
const CHAIN_JITTER: f32 = 70.0;
const BLAST: f32 = 680.0;
const SWEEP: f32 = 1250.0;
const DISARM: f32 = 560.0;

/// The order in which the covers arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Diagonal,
    Outward,
    Weave,
    Pinwheel,
    Rain,
}

impl Pattern {
    pub const ALL: [Self; 5] =
        [Self::Diagonal, Self::Outward, Self::Weave, Self::Pinwheel, Self::Rain];

    /// A cell's turn, from 0 to 1, and where its cover comes from, in cells.
    fn arrival(self, cell: Cell, size: Size) -> (f32, Vec2) {
        let pos = (centre(cell)) / extent(size);
        let outward = pos - Vec2::splat(0.5);
        match self {
            Self::Diagonal => ((pos.x + pos.y) / 2.0, vec2(-1.2, -1.2)),
            Self::Outward => (outward.length() * std::f32::consts::SQRT_2, outward * -4.0),
            Self::Weave if cell.y().is_multiple_of(2) => (pos.x, vec2(-2.5, 0.0)),
            Self::Weave => (1.0 - pos.x, vec2(2.5, 0.0)),
            Self::Pinwheel => {
                ((outward.angle() / std::f32::consts::PI).rem_euclid(1.0), outward.rot90() * 3.0)
            }
            Self::Rain => (0.7 * (1.0 - pos.y) + 0.3 * scatter(cell, 0), vec2(0.0, -3.0)),
        }
    }
}

fn centre(cell: Cell) -> Vec2 {
    vec2(f32::from(cell.x()) + 0.5, f32::from(cell.y()) + 0.5)
}

fn distance(a: Cell, b: Cell) -> f32 {
    (centre(a) - centre(b)).length()
}

/// A number from 0 to 1 that looks random, but is the same in every frame.
pub fn scatter(cell: Cell, salt: u32) -> f32 {
    let mut bits =
        (u32::from(cell.x()) << 8 | u32::from(cell.y()) | salt << 16).wrapping_add(0x9E37);
    for _ in 0..2 {
        bits = bits.wrapping_mul(0x2C1B_3C6D);
        bits ^= bits >> 15;
    }
    (bits & 0xFFFF) as f32 / 65536.0
}

/// The wave of explosions after a loss.
#[derive(Clone, Debug)]
pub struct Chain {
    hit: Vec<Cell>,
    per_cell: f32,
    length: f32,
}

impl Chain {
    pub fn new(board: &Board) -> Self {
        let hit = board.exploded().to_vec();
        let mines = board.layout().into_iter().flat_map(|layout| layout.mines());
        let furthest =
            mines.filter_map(|mine| Some(distance(mine, *hit.first()?))).fold(1.0, f32::max);
        let per_cell = CHAIN_PER_CELL.min(CHAIN_SPREAD / furthest);
        Self { hit, per_cell, length: CHAIN_START + furthest * per_cell + CHAIN_JITTER + BLAST }
    }

    /// When `mine` goes off, in milliseconds after the loss.
    pub fn delay(&self, mine: Cell) -> f32 {
        match self.hit.first() {
            Some(&first) if !self.hit.contains(&mine) => {
                CHAIN_START
                    + distance(mine, first) * self.per_cell
                    + scatter(mine, 1) * CHAIN_JITTER
            }
            _ => FUSE,
        }
    }
}

#[derive(Clone, Debug)]
enum Finale {
    Loss(Chain),
    Win,
}

/// What is moving, and since when.
#[derive(Debug, Default)]
pub struct Motion {
    now: Millis,
    deal: Option<(Millis, Pattern)>,
    /// When each flooded cell's cover is gone, and when the last one is.
    ripple: Option<(Grid<Millis>, Millis)>,
    refusal: Option<(Millis, Cell)>,
    finale: Option<(Millis, Finale)>,
}

impl Motion {
    /// Moves on to `now`, and forgets what has ended.
    pub fn advance(&mut self, now: Millis) {
        self.now = now;
        let over = |start: Millis, length: f32| (now - start).0 as f32 >= length;
        self.deal.take_if(|(start, _)| over(*start, DEAL_SPREAD + DEAL_FALL));
        self.ripple.take_if(|(_, end)| now >= *end);
        self.refusal.take_if(|(start, _)| over(*start, REFUSAL));
        self.finale.take_if(|(start, finale)| match finale {
            Finale::Loss(chain) => over(*start, chain.length),
            Finale::Win => over(*start, SWEEP + DISARM),
        });
    }

    pub fn is_moving(&self) -> bool {
        self.deal.is_some() || self.ripple.is_some() || self.refusal.is_some() || self.in_finale()
    }

    pub fn in_finale(&self) -> bool {
        self.finale.is_some()
    }

    pub fn finish(&mut self) {
        *self = Self { now: self.now, ..Self::default() };
    }

    pub fn finish_deal(&mut self) {
        self.deal = None;
    }

    pub fn start_deal(&mut self, pattern: Pattern) {
        self.deal = Some((self.now, pattern));
    }

    /// The clicked cell and its neighbours open at once; the other covers fade outward from there.
    pub fn start_ripple(&mut self, size: Size, origin: Cell, opened: &[Cell]) {
        let outer = || opened.iter().copied().filter(|cell| !cell.touches(origin));
        let Some(furthest) = outer().map(|cell| distance(cell, origin)).reduce(f32::max) else {
            return;
        };
        let per_cell = RIPPLE_PER_CELL.min(RIPPLE_SPREAD / furthest);
        let now = self.now;
        let (gone, end) =
            self.ripple.get_or_insert_with(|| (Grid::filled(size, Millis::ZERO), now));
        for cell in outer() {
            gone[cell] =
                now + Millis(((distance(cell, origin) - 2.0) * per_cell + RIPPLE_FADE) as u64);
            *end = gone[cell].max(*end);
        }
    }

    pub fn start_refusal(&mut self, cell: Cell) {
        self.refusal = Some((self.now, cell));
    }

    pub fn start_loss(&mut self, chain: Chain) {
        self.finale = Some((self.now, Finale::Loss(chain)));
    }

    pub fn start_win(&mut self) {
        self.finale = Some((self.now, Finale::Win));
    }

    fn age(&self, start: Millis) -> f32 {
        (self.now - start).0 as f32
    }

    /// While a cover is on its way: how far it has come, from 0 to 1, and where from.
    pub fn arrival(&self, cell: Cell, size: Size) -> Option<(f32, Vec2)> {
        let (start, pattern) = self.deal?;
        let (turn, from) = pattern.arrival(cell, size);
        let progress = (self.age(start) - turn * DEAL_SPREAD) / DEAL_FALL;
        (progress < 1.0).then_some((progress.max(0.0), from))
    }

    /// How much of an open cell's cover is left, from 0 to 1.
    pub fn cover_left(&self, cell: Cell) -> f32 {
        let gone = self.ripple.as_ref().and_then(|(gone, _)| gone.get(cell));
        gone.map_or(0.0, |gone| ((gone - self.now).0 as f32 / RIPPLE_FADE).min(1.0))
    }

    /// The refused chord's cell, how bright its neighbours are, and how far its X has come.
    pub fn refusal(&self) -> Option<(Cell, f32, f32)> {
        let (start, cell) = self.refusal?;
        Some((cell, (1.0 - (self.age(start) / FLASH).powi(2)).max(0.0), self.age(start) / REFUSAL))
    }

    /// Whether the hit mine's warning light is on, while its fuse burns.
    pub fn blink(&self) -> Option<bool> {
        let Some((start, Finale::Loss(_))) = self.finale else { return None };
        let age = self.age(start);
        (age < FUSE).then(|| (age / FUSE * 2.5).fract() < 0.5)
    }

    /// How far a mine's explosion has come: below 0 before it, and above 1 after.
    pub fn blast(&self, mine: Cell) -> Option<f32> {
        let Some((start, Finale::Loss(chain))) = &self.finale else { return None };
        Some((self.age(*start) - chain.delay(mine)) / BLAST)
    }

    /// The row that the win's bar of light has reached. It starts and ends beyond the board.
    pub fn sweep_row(&self, size: Size) -> Option<f32> {
        let Some((start, Finale::Win)) = self.finale else { return None };
        let rows = f32::from(size.height());
        Some(rows + 0.5 - (rows + 1.0) * self.age(start) / SWEEP)
    }

    /// How far the disarming of a mine has come, while it lasts.
    pub fn disarming(&self, mine: Cell, size: Size) -> Option<f32> {
        let rows_past = centre(mine).y - self.sweep_row(size)?;
        let progress = rows_past / (f32::from(size.height()) + 1.0) * SWEEP / DISARM;
        (0.0..1.0).contains(&progress).then_some(progress)
    }
}
