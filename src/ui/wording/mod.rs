//! Puts the game's values into the player's language.

mod advice;
mod errors;
mod notices;
mod values;

pub use advice::{Advice, hint, verdict};
pub use errors::board_error;
pub use notices::{message_line, tip, warning};
pub use values::*;

use crate::toolkit::text::{Messages, messages};

pub static MESSAGES: Messages = messages!("minesweeper", "formats");
