//! The session alone: no window, thread, file or clock.

mod asking;
mod buttons;
mod challenge;
mod counting;
mod dealing;
mod driver;
mod forgiving;
mod help;
mod keeping;
mod learner;
mod leaving;
mod mistakes;
mod next_step;
mod notices;
mod puzzles;
mod records;
mod review;
mod sprint;
mod time;
