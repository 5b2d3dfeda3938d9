//! One small game in each of the community's formats, built field by field from their descriptions.

/// Wider than it is high, so that swapped sides show.
pub(super) const ROWS: &[&str] = &["....*", "..*..", ".....", "....*"];
pub(super) const MBF: [u8; 10] = [5, 4, 0, 3, 4, 0, 2, 1, 4, 3];

/// Code, milliseconds, and pixels in cells of 16: a reveal, a flag, a chord and a fatal reveal.
const EVENTS: [(u8, u32, i16, i16); 9] = [
    (2, 500, 8, 56),
    (3, 500, 8, 56),
    (1, 520, 14, 50),
    (4, 800, 40, 24),
    (5, 850, 40, 24),
    (6, 1200, 24, 8),
    (7, 1250, 24, 8),
    (2, 70_000, 72, 56),
    (3, 70_250, 72, 56),
];

pub(super) fn replays() -> Vec<(&'static str, Vec<u8>)> {
    let mut samples = vec![("avf", avf()), ("rawvf", rawvf().into_bytes())];
    samples.extend([1, 2].map(|version| ("rmv", rmv(version, &[]))));
    samples.extend([0, 1, 2, 3, 4].map(|version| ("evf", evf(version, &EVENTS))));
    samples
}

fn u24(number: u32) -> [u8; 3] {
    let [_, bytes @ ..] = number.to_be_bytes();
    bytes
}

pub(super) fn rawvf() -> String {
    let board = ROWS.join("\n").replace('.', "0");
    let mut text =
        format!("RawVF_Version: Rev6\nWidth: 5\nHeight: 4\nMines: 3\nBoard:\n{board}\nEvents:\n");
    for (code, time, x, y) in EVENTS {
        let name = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"][usize::from(code) - 1];
        // Times before the start may be negative.
        let seconds = (f64::from(time) - 600.0) / 1000.0;
        text += &format!(
            "{seconds:.2} {name} {} {} ({x} {y}) (l)\nclosed 1 1\n",
            x / 16 + 1,
            y / 16 + 1
        );
    }
    text + "69.65 boom\n"
}

fn avf() -> Vec<u8> {
    let mut bytes = vec![52, 9, 9, 9, 9, 6, 4, 3, 0, 3, 1, 5, 2, 3, 4, 5];
    bytes.extend(b"a[b\x7f-[3|W5H4M3|1.1.2020.0:00:00:0|1.0:01:10:0|B6T70,75]\x07\x07\x07\x07\x07");
    for (code, time, x, y) in EVENTS {
        let kind = [1, 3, 5, 9, 17, 33, 65][usize::from(code) - 1];
        let (seconds, hundredths) = ((time / 1000 + 1) as u8, (time % 1000 / 10) as u8);
        bytes.extend([kind, 0, seconds, x as u8, hundredths, 0, 0, y as u8]);
    }
    bytes.extend([0; 8]);
    bytes.extend(b"cs=0123456789abcdefgRealTime: 69.75\rSkin: 1\r\xc4\xe3\rArbiter");
    bytes
}

/// Version 2 has cells of 32 pixels.
pub(super) fn rmv(version: u8, early_flags: &[u8]) -> Vec<u8> {
    let board = [&[0; 4], &MBF[..]].concat();
    let (text, player): (&[u8], &[u8]) = (b"text", &[0, 1, 1, b'P']);
    let sections: &[&[u8]] = match version {
        1 => &[b"LEVEL:3#", text, player, &board, early_flags, &[0, 0, 0, 3]],
        _ => &[text, player, &board, early_flags, &[0, 0, 0, 3, 6, 0, 32], &[0, 0]],
    };
    let mut events = if version == 1 { vec![0, 1, 2, 3, 4] } else { Vec::new() };
    for (code, time, x, y) in EVENTS.into_iter().skip(1) {
        if (version, code) == (2, 1) {
            // A short move of 7 and -8, then one of 5 and -4.
            events.extend([28, 10, 0x78, 28, 10, 0x5C]);
            continue;
        }
        let (x, y) = if version == 1 { (x + 12, y + 56) } else { (x * 2, y * 2) };
        events.extend([&[code], &u24(time)[..], &[0], &x.to_be_bytes(), &y.to_be_bytes()].concat());
        events.extend([11, 0, 0]);
    }
    events.extend([&[15], &u24(69_750)[..], &[0; 5]].concat());

    let mut bytes =
        [b"*rmv", &[0, version][..], &vec![0; if version == 1 { 4 } else { 6 }]].concat();
    bytes.extend(sections.iter().flat_map(|section| (section.len() as u16).to_be_bytes()));
    bytes.extend((events.len() as u32).to_be_bytes());
    [bytes, vec![0, 0], sections.concat(), events].concat()
}

pub(super) fn evf(version: u8, events: &[(u8, u32, i16, i16)]) -> Vec<u8> {
    let mut bytes = vec![version, if version == 4 { 0x08 } else { 0 }];
    bytes.extend((version >= 3).then_some(0));
    bytes.extend([4, 5, 0, 3, 16, 0, 0, 0, 6]);
    let bitmap = [0x09, 0x00, 0x10];
    if version < 4 {
        bytes.extend(u24(69_750));
        bytes.extend(b"text\0".repeat(if version < 2 { 7 } else { 8 }));
        bytes.extend(bitmap);
        for &(code, time, x, y) in events {
            bytes.extend([&[code], &u24(time)[..], &x.to_be_bytes(), &y.to_be_bytes()].concat());
        }
        bytes.extend(if version == 3 { &[0; 33][..] } else { &[255] });
        return bytes;
    }
    bytes.extend([&69_750_u32.to_be_bytes()[..], b"XX", &[0; 16], &b"text\0".repeat(6)].concat());
    bytes.extend([&[0, 2, 0, 0], &bitmap[..], b"\0\x01metric\0"].concat());
    let mut last = (0, 0, 0);
    for &(code, time, x, y) in events {
        for part in [(time - last.0) / 2, (time - last.0).div_ceil(2)] {
            bytes.extend([&[255], &(part as u16).to_be_bytes()[..]].concat());
        }
        bytes.extend([[code, 0], (x - last.1).to_be_bytes(), (y - last.2).to_be_bytes()].concat());
        last = (time, x, y);
    }
    bytes.extend([&[115, 0, 3, 4, 83, 0, 200, 0][..], &[9; 10], b"\xc9\0\x27\x10text\0"].concat());
    bytes.extend([0, 0, 2, 7, 7]);
    bytes
}
