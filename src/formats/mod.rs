//! Bytes to values and back: our versioned RON, text that people type, and the community's files.

pub mod stored;
