//! Puts the game's values into the player's language.

mod advice;
mod errors;
mod explanation;
mod guess;
mod notices;
mod pattern;
mod proof;
mod puzzle;
mod result;
mod values;
mod verdict;

pub use advice::explain;
pub use errors::{bad_file, board_error};
pub use explanation::{Explanation, Line, Pointer};
pub use notices::{message_line, tip, warning};
pub use pattern::{lesson, pattern_name, proof_summary};
pub use result::{challenge_line, challenge_result, result_line};
pub use values::*;
pub use verdict::verdict;

use crate::toolkit::text::{Messages, messages};

pub static MESSAGES: Messages = messages!("minesweeper", "coach", "formats");
