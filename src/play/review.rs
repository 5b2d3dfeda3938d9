//! Looking back on a game: its playback, its pauses, and the verdict on each risky move.

mod pauses;
mod playback;
mod verdict;

pub use pauses::{LongPause, long_pauses};
pub use playback::Playback;
pub use verdict::{MoveCounts, Verdict, explain_all, judge_game};
