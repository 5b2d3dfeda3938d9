//! Puts the game's values into the player's language.

mod advice;
mod errors;
mod explanation;
mod guess;
mod habit;
mod lessons;
mod notices;
mod pattern;
mod proof;
mod puzzle;
mod result;
mod round;
mod values;
mod verdict;

pub use advice::explain;
pub use errors::{bad_file, board_error};
pub use explanation::{Explanation, Line, Pointer};
pub use habit::{habit, rough_seconds};
pub use lessons::{goal_name, lesson_name, lesson_rule, next_step, practise};
pub use notices::{message_line, tip, warning};
pub use pattern::{pattern_name, proof_summary};
pub use result::{challenge_line, challenge_result, furthest_yet, goal_reached, result_line};
pub use values::*;
pub use verdict::verdict;

use crate::toolkit::text::{Messages, messages};

pub static MESSAGES: Messages = messages!("minesweeper", "coach", "lessons", "formats");
