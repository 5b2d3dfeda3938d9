//! The two renderers beside each other, and on systems that lack something.

use crate::MINESWEEPER;
use crate::desktop::{Desktop, key, wait_for};

/// A fresh board, a lost game and a dialog, each drawn over the one before.
fn pictures(renderer: &'static str, scale: &str) -> [Vec<u8>; 3] {
    let mut desktop = Desktop::start(renderer);
    desktop.set_variable("WINIT_X11_SCALE_FACTOR", scale);
    desktop.write("settings.ron", "(end_dialogs: false, animations: false)");
    let rows = "*........\n".to_owned() + &"..*....*.\n".repeat(8);
    let _game = desktop.launch(MINESWEEPER, &[&desktop.write("board.txt", &rows)]);
    let mut picture = Vec::new();
    [&[][..], &[key::SPACE], &[key::F7]].map(|keys| {
        desktop.type_keys(keys);
        picture = desktop.next_picture(&picture);
        picture.clone()
    })
}

#[test]
#[ignore = "needs a private X server"]
fn both_renderers_draw_the_same_pictures() {
    for scale in ["1", "1.5"] {
        let (ours, opengl) = (pictures("software", scale), pictures("opengl", scale));
        for (step, (ours, opengl)) in ours.iter().zip(&opengl).enumerate() {
            assert_eq!(ours.len(), opengl.len());
            let unlike = ours.iter().zip(opengl).filter(|(a, b)| a.abs_diff(**b) > 2).count();
            // An edge that passes a hair from a pixel's centre may fall on either side of it.
            assert!(unlike < ours.len() / 10_000, "{unlike} at scale {scale}, step {step}");
        }
    }
}

#[test]
#[ignore = "needs a private X server"]
fn with_no_opengl_the_game_opens_unless_opengl_is_asked_for() {
    let mut desktop = Desktop::start("opengl");
    desktop.break_libraries(&["libGL.so.1", "libGL.so", "libEGL.so.1", "libEGL.so"]);
    let (status, message) = desktop.run(MINESWEEPER);
    assert!(status == Some(1) && message.contains("no driver offers OpenGL 2"), "{message}");

    desktop.renderer = "auto";
    let _game = desktop.launch(MINESWEEPER, &["--level", "beginner"]);
    assert_eq!(desktop.still_picture().len(), 400 * 460 * 3);
}

#[test]
#[ignore = "needs a private X server"]
fn a_missing_library_is_named() {
    for library in ["libxkbcommon-x11.so", "libXcursor.so", "libXi.so"] {
        let mut desktop = Desktop::start("auto");
        let names = ["", ".0", ".1", ".6"].map(|version| format!("{library}{version}"));
        desktop.break_libraries(&names.each_ref().map(String::as_str));
        let (status, message) = desktop.run(MINESWEEPER);
        let is_plain = message.lines().count() == 1 && message.contains(library);
        assert!(status == Some(1) && is_plain, "{status:?}: {message}");
    }
}

#[test]
#[ignore = "needs a private X server"]
fn the_game_opens_on_a_screen_of_sixteen_bit_colour() {
    let desktop = Desktop::with_screen("auto", "1024x768x16");
    let mut game = desktop.launch(MINESWEEPER, &[]);
    desktop.still_picture();
    desktop.close_window();
    assert!(wait_for("the exit", || game.0.try_wait().unwrap()).success());
}
