//! MBF, its hex text, layouts and positions.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    minesweeper_fuzz::check(bytes, "mbf");
    minesweeper_fuzz::check(bytes, "mine");
});
