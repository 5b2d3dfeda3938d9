mod game;
mod metrics;
mod mouse;
mod obeying;
mod progress;
mod puzzles;
mod review;
mod statistics;
