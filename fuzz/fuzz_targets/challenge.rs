#![no_main]

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use minesweeper_fuzz::check;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(bytes, "challenge");
    // Changed at random, a code would never get past its checksum.
    let sealed = [bytes, &crc32fast::hash(bytes).to_be_bytes()].concat();
    check(format!("MSWP1-{}", BASE64.encode(sealed)).as_bytes(), "challenge");
});
