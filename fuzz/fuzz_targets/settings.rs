#![no_main]

use minesweeper::internals::Settings;
use minesweeper::internals::stored::settings::{Changes, read, read_sound_lines, rewrite};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok((before, _)) = read(bytes) else { return drop(read_sound_lines(bytes)) };
    let muted = |settings| Settings { sounds: false, ..settings };
    let changes = Changes::between(&Settings::default(), &muted(Settings::default()));
    assert_eq!(read(&rewrite(bytes, &changes).unwrap()).unwrap().0, muted(before));
});
