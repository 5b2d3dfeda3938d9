//! Five in a row.

fn main() {}
