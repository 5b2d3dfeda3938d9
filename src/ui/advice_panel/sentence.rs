//! Lays out and paints words that have the board's marks among them.

use std::ops::Range;
use std::sync::Arc;

use eframe::egui::text::{CCursor, LayoutJob};
use eframe::egui::{Align, Color32, FontId, Galley, Pos2, Rect, TextFormat, Ui, Vec2};

use crate::toolkit::dialog::WIDE;
use crate::toolkit::palette::Palette;
use crate::toolkit::style;
use crate::ui::view::diagram::Sign;
use crate::ui::view::signs;
use crate::ui::wording::{Explanation, Line, Pointer};

/// Keeps room on each side of a pointer's digit or letter. No line is broken there.
const PADDING: &str = "\u{A0}\u{A0}";

#[derive(Clone, Copy, Default)]
pub struct TypeSize {
    font: f32,
    row: f32,
    /// Under each sentence, so that one that wraps still reads as one.
    gap: f32,
}

/// The usual size, and those to fall back on in a panel that is short of room.
pub const TYPE_SIZES: [TypeSize; 3] = [
    TypeSize { font: 13.0, row: 18.0, gap: 3.0 },
    TypeSize { font: 12.0, row: 16.0, gap: 2.0 },
    TypeSize { font: 11.0, row: 14.5, gap: 1.0 },
];

pub struct Sentence {
    galley: Arc<Galley>,
    /// Each with the characters that stand in its middle.
    pointers: Vec<(Range<usize>, Pointer)>,
    size: TypeSize,
}

impl Sentence {
    /// The title, and the lead after it. That begins a row of its own if the panel is narrow, or
    /// if it would wrap anyway.
    pub fn heading(ui: &Ui, explanation: &Explanation, size: TypeSize, width: f32) -> Self {
        let with_gap = |gap: &str| {
            let mut builder = Builder::new(ui, size, width);
            builder.add(&explanation.title, style::bold(size.font + 1.0), builder.palette.heading);
            if !explanation.lead.is_empty() {
                builder.add(gap, FontId::proportional(size.font), builder.palette.text);
                builder.add_line(&explanation.lead);
            }
            builder.finish(ui)
        };
        let below = with_gap("\n");
        if explanation.lead.is_empty() || ui.available_width() < WIDE {
            return below;
        }
        let beside = with_gap("     ");
        if beside.galley.rows.len() < below.galley.rows.len() { beside } else { below }
    }

    pub fn line(ui: &Ui, line: &Line, size: TypeSize, width: f32) -> Self {
        let mut builder = Builder::new(ui, size, width);
        builder.add_line(line);
        builder.finish(ui)
    }

    pub fn note(ui: &Ui, note: &str, size: TypeSize, width: f32) -> Self {
        let mut builder = Builder::new(ui, size, width);
        builder.add(note, FontId::proportional(size.font - 1.0), builder.palette.faint);
        builder.finish(ui)
    }

    pub fn words(&self) -> &str {
        self.galley.text()
    }

    pub fn width(&self) -> f32 {
        self.galley.size().x
    }

    pub fn height(&self) -> f32 {
        self.galley.size().y + self.size.gap
    }

    pub fn paint(&self, ui: &Ui, corner: Pos2) {
        let painter = ui.painter();
        for (middle, pointer) in &self.pointers {
            let [start, end] =
                [middle.start, middle.end].map(|it| self.galley.pos_from_cursor(CCursor::new(it)));
            let centre = corner + start.union(end).center().to_vec2();
            let place = Rect::from_center_size(centre, Vec2::splat(self.size.row - 1.0));
            match *pointer {
                Pointer::Number { tone, .. } => {
                    signs::icon(painter, place, Sign::Frame { tone, badge: None });
                }
                Pointer::Area(ref area) => {
                    painter.rect_filled(place.shrink(0.5), 2, signs::colour(area.tone));
                }
                Pointer::Sign(sign, _) => signs::icon(painter, place.shrink(0.5), sign),
                Pointer::Outline(outline, _) => signs::outline_icon(painter, place, outline),
                Pointer::Unpictured(_) => {}
            }
        }
        painter.galley(corner, Arc::clone(&self.galley), Palette::of(ui).text);
    }
}

struct Builder {
    job: LayoutJob,
    pointers: Vec<(Range<usize>, Pointer)>,
    size: TypeSize,
    palette: &'static Palette,
}

impl Builder {
    fn new(ui: &Ui, size: TypeSize, width: f32) -> Self {
        let mut job = LayoutJob::default();
        job.wrap.max_width = width;
        Self { job, pointers: Vec::new(), size, palette: Palette::of(ui) }
    }

    fn add(&mut self, words: &str, font: FontId, colour: Color32) {
        let format = TextFormat {
            line_height: Some(self.size.row),
            valign: Align::Center,
            ..TextFormat::simple(font, colour)
        };
        self.job.append(words, 0.0, format);
    }

    fn add_line(&mut self, line: &Line) {
        let (font, ink) = (FontId::proportional(self.size.font), self.palette.text);
        for (plain, pointer) in line.pieces() {
            let (middle, middle_ink) = match pointer {
                None | Some(Pointer::Unpictured(_)) => {
                    self.add(plain, font.clone(), ink);
                    continue;
                }
                Some(Pointer::Number { value, .. }) => (value.to_string(), ink),
                Some(Pointer::Area(area)) => (area.letter.clone(), Color32::WHITE),
                Some(Pointer::Sign(..) | Pointer::Outline(..)) => (PADDING.to_owned(), ink),
            };
            // A pointer stays on the row of the word before it.
            match plain.strip_suffix(' ') {
                Some(words) => self.add(&format!("{words}\u{A0}"), font.clone(), ink),
                None => self.add(plain, font.clone(), ink),
            }
            self.add(PADDING, font.clone(), ink);
            let start = self.job.text.chars().count();
            self.add(&middle, style::bold(self.size.font - 1.0), middle_ink);
            self.pointers
                .extend(pointer.map(|it| (start..self.job.text.chars().count(), it.clone())));
            self.add(PADDING, font.clone(), ink);
        }
    }

    fn finish(self, ui: &Ui) -> Sentence {
        let galley = ui.painter().layout_job(self.job);
        Sentence { galley, pointers: self.pointers, size: self.size }
    }
}
