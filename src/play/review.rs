//! Judges the moves of a recorded game.
