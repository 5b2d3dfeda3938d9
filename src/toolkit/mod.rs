//! The Windows 7 look that both games share: text, controls, menus, dialogs and window sizing.
//!
//! It knows nothing of either game.

pub mod dialog;
pub mod double_click;
pub mod error_text;
pub mod grid;
pub mod list;
pub mod menu;
pub mod pacing;
pub mod paint;
pub mod palette;
pub mod shortcut;
pub mod speech;
pub mod style;
pub mod svg;
pub mod tabs;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
pub mod text;
pub mod tooltip;
pub mod unwritten;
pub mod widgets;
mod window_manager;
pub mod window_size;
