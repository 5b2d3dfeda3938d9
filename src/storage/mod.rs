//! Every read and write on disk.

mod files;

pub use files::{read_limited, write_atomically};
