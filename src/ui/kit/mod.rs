//! The Windows 7 look that both games share: text, controls, menus, dialogs and the window itself.
//!
//! It knows nothing of either game's rules.

pub mod dialog;
pub mod grid;
pub mod list;
pub mod menu;
pub mod native;
pub mod pacing;
pub mod paint;
pub mod raster;
pub mod room;
pub mod speech;
pub mod style;
pub mod svg;
pub mod text;
pub mod trouble;
pub mod widgets;
