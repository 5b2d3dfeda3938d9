//! Draws the game. It reads the state that it is handed, and changes none of it.

pub mod atlas;
pub mod board;
pub mod bubble;
pub mod camera;
pub mod diagram;
mod effects;
pub mod frame;
pub mod geometry;
pub mod marks;
pub mod motion;
pub mod scene;
pub mod signs;
mod tiles;
