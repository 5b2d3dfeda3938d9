//! Puts the game's values into the player's language.

mod advice;
mod errors;
mod explanation;
mod notices;
mod pattern;
mod proof;
mod puzzle;
mod result;
mod values;

pub use advice::{explain, offers_fairer_rules, verdict};
pub use errors::{bad_file, board_error};
pub use explanation::{Explanation, Pointer};
pub use notices::{message_line, tip, warning};
pub use pattern::{lesson, pattern_name, proof_pattern};
pub use result::{challenge_line, challenge_result, result_line};
pub use values::*;

use crate::toolkit::text::{Messages, messages};

pub static MESSAGES: Messages = messages!("minesweeper", "coach", "formats");
