//! The session alone: no window, thread, file or clock.

mod asking;
mod counting;
mod dealing;
mod driver;
mod help;
mod keeping;
mod leaving;
mod notices;
mod review;
mod time;
