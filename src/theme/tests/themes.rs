use eframe::egui::Rgba;

use crate::theme::*;

/// As WCAG 2 defines it.
fn contrast(a: Color32, b: Color32) -> f32 {
    let luminance = |colour: Color32| {
        let linear = Rgba::from(colour);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    };
    luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
}

#[test]
fn every_digit_stands_out_on_the_lightest_and_darkest_open_cell() {
    for theme in Themes::built_in().all() {
        let least = if theme.id == "high-contrast" { 7.0 } else { 3.0 };
        for (number, &digit) in (1..).zip(&theme.digits) {
            for &open in &theme.open {
                let ratio = contrast(digit, open);
                assert!(ratio >= least, "{number} in {}: {ratio}", theme.id);
            }
        }
    }
}

#[test]
fn the_counters_and_the_message_line_are_legible() {
    for theme in Themes::built_in().all() {
        assert!(
            theme.panel.iter().all(|&it| contrast(theme.panel_text, it) >= 4.0),
            "{}",
            theme.id
        );
        assert!(theme.frame.iter().all(|&it| contrast(theme.message, it) >= 4.5), "{}", theme.id);
    }
}

#[test]
fn the_text_of_menus_dialogs_and_panels_stands_out_on_all_that_it_is_written_on() {
    for theme in Themes::built_in().all() {
        let least = if theme.id == "high-contrast" { 7.0 } else { 4.5 };
        let it = theme.menus.palette();
        let inks = [it.text, it.faint, it.heading, it.link, it.error, it.success, it.caution];
        let grounds = [it.surface, it.footer, it.field, it.hover];
        let faces = [
            it.menu_bar,
            it.title_bar,
            it.button,
            it.default_button,
            it.hovered_button,
            it.pressed_button,
        ];
        let on_faces = faces.into_iter().flat_map(|face| face.fill).chain([it.bubble]);
        let pairs = (inks.into_iter().flat_map(|ink| grounds.map(|ground| (ink, ground))))
            .chain(on_faces.map(|ground| (it.text, ground)))
            .chain(inks[..3].iter().flat_map(|&ink| it.highlight.fill.map(|ground| (ink, ground))));
        for (ink, ground) in pairs {
            assert!(contrast(ink, ground) >= least, "{ink:?} on {ground:?} in {}", theme.id);
        }
    }
}

#[test]
fn a_theme_of_either_version_opens_and_one_of_release_1_keeps_its_light_menus_and_glossy_tiles() {
    let read = |source| file::read("own.ron", source, &Themes::built_in().find("blue")).unwrap();
    let old = read(include_str!("../../../tests/fixtures/theme-v1.ron"));
    assert_eq!((old.menus, old.tiles, old.gloss), (Scheme::Light, Tiles::Glossy, 0.25));
    let new = read(include_str!("../../../tests/fixtures/theme-v2.ron"));
    assert_eq!((new.menus, new.tiles), (Scheme::Dark, Tiles::Bevelled));
}

fn themes_folder(files: &[(&str, &[u8])]) -> (tempfile::TempDir, Folders) {
    let data = tempfile::tempdir().unwrap();
    let folders = Folders::locate(Some(data.path().to_owned()));
    std::fs::create_dir_all(folders.themes().unwrap()).unwrap();
    for (name, bytes) in files {
        std::fs::write(folders.themes().unwrap().join(name), bytes).unwrap();
    }
    (data, folders)
}

#[test]
fn a_players_theme_takes_what_it_omits_from_blue() {
    let source = "\u{feff}// Mine\r\n(covered: [\"#f80\", \"803000\"], gloss: 1)\r\n";
    let utf16: Vec<u8> = source.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (_data, folders) =
        themes_folder(&[("dark.ron", source.as_bytes()), ("sunset.ron", &utf16)]);
    let mut themes = Themes::built_in();
    assert_eq!(themes.reload(&folders), []);
    for theme in [themes.find("dark.ron"), themes.find("sunset")] {
        assert_eq!(theme.covered, [Color32::from_rgb(255, 136, 0), Color32::from_rgb(128, 48, 0)]);
        assert_eq!(theme.digits, themes.find("blue").digits);
    }
    assert_eq!(themes.find("dark").name, "Dark");
}

#[test]
fn a_bad_theme_is_refused_with_its_line() {
    for (line, cause) in [
        ("grid: \"#12345\"", "no colour"),
        ("grid: \"#éé\"", "no colour"),
        ("open: []", "at least one"),
        ("digits: [\"#000\"]", "8 colours"),
        ("gloss: 2.0", "from 0 to 1"),
        ("gird: \"#000\"", "gird"),
    ] {
        let source = format!("(\n  name: \"Bad\",\n  {line},\n)");
        let error = file::read("bad.ron", &source, &Theme::default()).unwrap_err();
        assert!(error.line == Some(3) && error.cause.contains(cause), "{line}: {error:?}");
    }
    let newer = file::read("new.ron", "(version: 3, aura: 1)", &Theme::default()).unwrap_err();
    assert!(newer.cause.contains("version 3"));
}

#[test]
fn a_theme_that_goes_bad_stays_as_it_was() {
    let (_data, folders) = themes_folder(&[("own.ron", b"(gloss: 0.25)")]);
    let mut themes = Themes::built_in();
    themes.reload(&folders);
    std::fs::write(folders.themes().unwrap().join("own.ron"), "(gloss: ").unwrap();
    assert_eq!(themes.reload(&folders).len(), 1);
    assert_eq!(themes.find("own.ron").gloss, 0.25);
}
