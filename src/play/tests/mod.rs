mod game;
mod metrics;
mod mouse;
mod review;
mod statistics;
