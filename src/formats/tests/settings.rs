use crate::board::{Level, Random};
use crate::formats::stored::StoredError;
use crate::formats::stored::settings::keys::KEYS;
use crate::formats::stored::settings::*;
use crate::play::{BoardKey, Settings, Style};

fn settings(text: &str) -> Settings {
    let (settings, bad_values) = read(text.as_bytes()).unwrap();
    assert_eq!(bad_values, [], "{text}");
    settings
}

fn muted() -> Settings {
    Settings { sounds: false, ..Settings::default() }
}

fn mute(text: &str) -> String {
    String::from_utf8(mute_bytes(text.as_bytes())).unwrap()
}

fn mute_bytes(bytes: &[u8]) -> Vec<u8> {
    rewrite(bytes, &Changes::between(&Settings::default(), &muted())).unwrap()
}

/// No `..`, so that a new setting cannot be left without a key.
fn nothing_default() -> Settings {
    Settings {
        level: Some(Level::new(20, 10, 30).unwrap()),
        custom: Level::new(255, 5, 1).unwrap(),
        no_guess: true,
        logic: Some(crate::solver::Grade::Hard),
        forgive: true,
        software_renderer: true,
        flag_win: true,
        question_marks: true,
        animations: false,
        sounds: false,
        volume: 35,
        tips: false,
        always_continue: true,
        always_save: true,
        confirm_new_game: false,
        confirm_hint: false,
        end_dialogs: false,
        clock_hundredths: true,
        single_click_chord: true,
        keys_follow_pointer: true,
        keys: [(BoardKey::Mark, "Q".to_owned()), (BoardKey::NextNumber, "Tab".to_owned())].into(),
        language: Some("zh-CN".to_owned()),
        theme: "夜 \"sky\"".to_owned(),
        style: Style::Flowers,
        random_appearance: true,
        cell_size: 48,
    }
}

#[test]
fn every_setting_survives_writing_and_changing_back() {
    let (default, changed) = (Settings::default(), nothing_default());
    let text = write(&changed);
    assert_eq!(settings(&text), changed);

    let restored = rewrite(text.as_bytes(), &Changes::between(&changed, &default)).unwrap();
    assert_eq!(restored, write(&default).as_bytes());
    assert_eq!(settings(&write(&default)), default);
}

#[test]
fn the_version_1_fixture_opens() {
    let fixture = include_str!("../../../tests/fixtures/settings-v1.ron");
    assert_eq!(
        settings(fixture),
        Settings { logic: None, forgive: false, software_renderer: false, ..nothing_default() }
    );
}

#[test]
fn the_manual_lists_every_key() {
    let manual = include_str!("../../../docs/storage.md");
    for key in KEYS {
        assert!(manual.contains(&format!("| `{}` |", key.name)), "{}", key.name);
    }
}

#[test]
fn missing_keys_take_their_defaults() {
    for text in ["", "// nothing yet", "()", "(version: 1)"] {
        assert_eq!(settings(text), Settings::default());
    }
}

#[test]
fn it_reads_the_same_however_it_was_typed() {
    for text in [
        "(sounds:false)",
        "(\u{3000}sounds:\u{a0}false)",
        "\u{feff}(\r\n\tsounds: false, // quiet\r\n)\r\n",
        "Settings( /* a /* b */ */ Sounds : false /* c */ ) // end",
        "#![enable(implicit_some)]\n(sounds: true, future: [A(b: 1)], sounds: false, version: 1)",
    ] {
        assert_eq!(settings(text), muted(), "{text}");
    }
    let utf16 = "\u{feff}(sounds: false)".encode_utf16().flat_map(u16::to_le_bytes);
    assert_eq!(read(&utf16.collect::<Vec<_>>()), Ok((muted(), vec![])));
}

#[test]
fn a_level_has_several_spellings() {
    let size = "(width: 30, height: 16, mines: 99)";
    for level in ["Expert", "Advanced", "Some(Expert)", size, &format!("Custom{size}")] {
        assert_eq!(settings(&format!("(level: {level})")).level, Some(Level::EXPERT));
    }
}

#[test]
fn a_bad_value_costs_only_its_key_and_names_what_is_allowed() {
    for (key, value, allowed) in [
        ("level", "Custom(width: 9, height: 9, mines: 73)", "from 1 to 72"),
        ("level", "Custom(width: 9, height: 9, mines: 81)", "from 1 to 72"),
        ("custom", "(width: 9, height: 9, mines: 999)", "from 1 to 72"),
        ("custom", "(width: 300, height: 9, mines: 9)", "from 5 to 255"),
        ("volume", "300", "from 0 to 100"),
        ("volume", "-1", "from 0 to 100"),
        ("cell_size", "12.5", "from 16 to 128"),
        ("tips", "no", "true or false"),
        ("theme", "green", "double quotes"),
        ("style", "Roses", "Flowers"),
    ] {
        let (settings, bad) = read(format!("({key}: {value}, sounds: false)").as_bytes()).unwrap();
        assert_eq!(settings, muted());
        assert!(
            matches!(&bad[..], [bad] if bad.key == key && bad.cause.contains(allowed)),
            "{bad:?}"
        );
    }
}

#[test]
fn broken_syntax_is_placed_by_line_and_column() {
    let error = read(b"(\n    tips: true,\n    sounds = false,\n)").unwrap_err();
    assert!(error.to_string().starts_with("line 3, column 12: "), "{error}");
}

#[test]
fn a_newer_version_is_refused_whatever_follows() {
    for text in ["(version: 2, <not RON>", "(tips: true, version: 999)"] {
        assert_eq!(read(text.as_bytes()), Err(StoredError::Newer));
    }
}

#[test]
fn a_rewrite_keeps_comments_and_unknown_keys() {
    let text = "// Mine\n(version: 1, future: Some(A), sounds: /* ) */ true // loud\n)\n";
    assert_eq!(mute(text), text.replace("true", "false"));
}

#[test]
fn a_rewrite_keeps_the_line_ends() {
    let file = |sounds: &str| format!("// звук\r\n(version: 1,\r\n{sounds})\r\n").into_bytes();
    assert_eq!(mute_bytes(&file("sounds: true")), file("sounds: false"));
}

#[test]
fn a_rewrite_of_utf_16_keeps_its_comments() {
    let text = "(version: 1, sounds: true) // звук\n";
    let utf16: Vec<_> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(mute_bytes(&utf16), text.replace("true", "false").as_bytes());
    assert_eq!(mute_bytes(&[0xFE, 0xFF]), mute_bytes(b""));
}

#[test]
fn a_typo_costs_only_its_own_line() {
    let whole = write(&nothing_default());
    for (typed, volume) in [
        (whole.replacen('(', "", 1), 35),
        (whole.trim_end().trim_end_matches(')').to_owned(), 35),
        (whole.replace("volume: 35,", "volume: 35"), 35),
        (whole.replace("volume: 35", "volume = 35"), 70),
    ] {
        assert!(read(typed.as_bytes()).is_err(), "{typed}");
        assert_eq!(read_sound_lines(typed.as_bytes()), Settings { volume, ..nothing_default() });
    }
    assert_eq!(read_sound_lines(b"(version: 1, sounds: false"), muted());
    assert_eq!(read_sound_lines(b"version: 1,\nsounds: false)"), muted());
}

#[test]
fn a_misspelt_key_is_named_with_its_spelling() {
    for (typed, meant) in [("sound", "sounds"), ("Tehme", "theme"), ("always_saved", "always_save")]
    {
        let cause = format!("it is spelled `{meant}`");
        let bad_values = read(format!("({typed}: false)").as_bytes()).unwrap().1;
        assert_eq!(bad_values, [BadValue { key: typed.to_owned(), cause }]);
    }
}

#[test]
fn a_new_key_goes_before_the_closing_bracket() {
    assert_eq!(
        mute("(version: 1 // (one)\n) /* :) */"),
        "(version: 1, // (one)\n    sounds: false,\n) /* :) */\n"
    );
    assert_eq!(mute("()"), "(\n    version: 1,\n    sounds: false,\n)\n");
}

#[test]
fn whatever_can_be_read_can_be_rewritten() {
    let pieces = [
        "(",
        ")",
        ",",
        ":",
        " ",
        "\n",
        "/*",
        "*/",
        "//",
        "\"",
        "é",
        "\u{200e}",
        "[",
        "]",
        "tips: true",
        "a: (1, \")\")",
        "b: B",
        "1",
        "-",
        "r#",
        "'",
        "..",
    ];
    let mut random = Random::new(1);
    let mut readable = 0;
    for _ in 0..10_000 {
        let inside: String =
            (0..random.below(7)).map(|_| pieces[random.below(pieces.len())]).collect();
        let text = format!("({inside})");
        if let Ok((before, _)) = read(text.as_bytes()) {
            let changes = Changes::between(&Settings::default(), &muted());
            let rewritten = rewrite(text.as_bytes(), &changes).expect(&text);
            assert_eq!(read(&rewritten).unwrap().0, Settings { sounds: false, ..before });
            readable += 1;
        }
    }
    assert!(readable > 500);
}
