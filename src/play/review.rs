//! Looking back on a game: its playback, the verdict on each risky move, and what slowed it down.

mod clicks;
mod habit;
mod pauses;
mod playback;
mod seconds;
mod study;
mod verdict;

pub use clicks::{MissedChord, WastedClicks, unused_flags};
pub use habit::{Costs, Habit};
pub use pauses::{LongPause, long_pauses};
pub use playback::Playback;
pub use seconds::{Jump, TimeParts, TimeSpent};
pub use study::{Exhibit, Study};
pub use verdict::{MoveCounts, Verdict, explain_all, judge_game};
