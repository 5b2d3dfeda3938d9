mod game;
mod metrics;
mod mouse;
mod progress;
mod review;
mod statistics;
