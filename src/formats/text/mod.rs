//! Layouts and positions as people type them.

mod layout;
mod line;
mod position;
mod rows;

pub(super) use layout::{layout_lines, read_layout, resembles_layout};
pub use layout::{layout_rows, layout_text};
pub(super) use line::{Alphabet, Line, cells, is_space, lines, uncommented_lines};
pub(super) use position::{read_position, resembles_position};
pub(super) use rows::sample;
