//! Where a dialog, a page or a panel goes. None of them moves the board within the window.

use eframe::egui::{Pos2, Rangef, Rect, Vec2, pos2, vec2};

use crate::toolkit::menu::BAR_HEIGHT;

/// Kept clear around a floating dialog.
const CLEARANCE: f32 = 6.0;
/// Less of the board than this beside a dialog looks like a fault.
const SLIVER: f32 = 24.0;
/// The widths of a panel beside the board.
pub const BESIDE: Rangef = Rangef { min: 300.0, max: 380.0 };
/// A panel goes between the counters only if this much is free there.
const LEAST_BETWEEN: f32 = 560.0;

/// What the game draws in the window.
#[derive(Clone, Copy, Debug)]
pub struct GameArea {
    /// With its scroll bars.
    pub board: Rect,
    /// The band under the board.
    pub counters: Rect,
    /// The empty middle of that band.
    pub between_counters: Rangef,
}

#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub game: GameArea,
    /// The size that the game is laid out in.
    pub base: Vec2,
    /// The size of a page that is showing.
    pub page: Option<Vec2>,
    pub least_page: Vec2,
    /// What the window can grow to without moving, and with.
    pub limits: [Vec2; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Floating,
    Page,
    Panel,
}

impl Room {
    /// The place nearest the middle that leaves `keep_in_view` clear, if the window has one.
    pub fn floating(&self, size: Vec2, keep_in_view: Option<Rect>) -> Option<Rect> {
        let window =
            Rect::from_min_max(pos2(0.0, BAR_HEIGHT), self.page.unwrap_or(self.base).to_pos2());
        let centred = Rect::from_center_size(window.center(), size);
        let view = keep_in_view.map(|view| view.expand(CLEARANCE));
        let around = view.into_iter().flat_map(|view| {
            [
                pos2(view.left() - size.x, centred.top()),
                pos2(view.right(), centred.top()),
                pos2(centred.left(), view.top() - size.y),
                pos2(centred.left(), view.bottom()),
            ]
        });
        let off_centre = |rect: &Rect| rect.min.distance(centred.min);
        around
            .map(|corner| Rect::from_min_size(corner, size))
            .chain([centred])
            .filter(|rect| window.shrink(CLEARANCE).contains_rect(*rect))
            .filter(|rect| keep_in_view.is_none_or(|view| !rect.intersects(view)))
            .filter(|rect| {
                self.page.is_some() || !rect.expand(SLIVER).contains_rect(self.game.board)
            })
            .min_by(|a, b| off_centre(a).total_cmp(&off_centre(b)))
    }

    /// All of the window under the menu bar. `height_at` gives the height needed at a width.
    pub fn page(&self, width: f32, height_at: impl Fn(f32) -> f32) -> Rect {
        let (window, [_, most]) = (self.least_page, self.limits);
        let width = width.max(window.x).min(most.x);
        let bottom = (BAR_HEIGHT + height_at(width)).max(window.y).min(most.y);
        Rect::from_min_max(pos2(0.0, BAR_HEIGHT), pos2(width, bottom))
    }

    /// Under the counters, else beside the board, else close under the board. The window moves only
    /// if none of those fits where it is, and the board is covered only if none fits the screen.
    pub fn panel(&self, keep_in_view: Option<Rect>, height_at: impl Fn(f32) -> f32) -> Rect {
        let Self { game, base, limits: [_, most], .. } = *self;
        let across = Rangef::new(0.0, base.x);
        let under = |span: Rangef, least_top: f32| {
            let height = height_at(span.span());
            let top = (base.y - height).max(least_top).round();
            Rect::from_x_y_ranges(span, top..=top + height)
        };
        let below = under(across, game.counters.bottom() + 12.0);

        let margin = (game.board.union(game.counters).right() + SLIVER).min(base.x);
        let left = margin.max(base.x - BESIDE.max).round();
        let width = (base.x - left).max(BESIDE.min);
        let height = height_at(width).max(base.y - BAR_HEIGHT);
        let beside = Rect::from_min_size(pos2(left, BAR_HEIGHT), vec2(width, height));

        let has_gap = game.between_counters.span() >= LEAST_BETWEEN;
        let span = if has_gap { game.between_counters } else { across };
        let close = under(span, game.board.bottom() + 4.0);

        let mut fitting = self.limits.into_iter().flat_map(|limit| {
            let window = Rect::from_min_size(Pos2::ZERO, limit).expand(0.5);
            [below, beside, close].into_iter().filter(move |rect| window.contains_rect(*rect))
        });
        fitting.next().unwrap_or_else(|| {
            let height = close.height().min(most.y - BAR_HEIGHT);
            let at = |top: f32| Rect::from_x_y_ranges(span, top..=top + height);
            let (low, high) = (at(most.y - height), at(BAR_HEIGHT));
            let hides = |rect: Rect| keep_in_view.is_some_and(|view| rect.intersects(view));
            if hides(low) && !hides(high) { high } else { low }
        })
    }
}
