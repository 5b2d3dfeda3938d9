mod game;
mod metrics;
mod mouse;
mod obeying;
mod progress;
mod review;
mod statistics;
