//! The two renderers beside each other.

use crate::MINESWEEPER;
use crate::desktop::{Desktop, key};

/// A fresh board, a lost game and a dialog, each drawn over the one before.
fn pictures(renderer: &'static str, scale: &str) -> [Vec<u8>; 3] {
    let mut desktop = Desktop::start(renderer);
    desktop.set_variable("WINIT_X11_SCALE_FACTOR", scale);
    desktop.write("settings.ron", "(end_dialogs: false, animations: false)");
    let rows = "*........\n".to_owned() + &"..*....*.\n".repeat(8);
    let _game = desktop.launch(MINESWEEPER, &[&desktop.write("board.txt", &rows)]);
    [&[][..], &[key::SPACE], &[key::F7]].map(|keys| {
        desktop.type_keys(keys);
        desktop.still_picture()
    })
}

#[test]
#[ignore = "needs a private X server"]
fn both_renderers_draw_the_same_pictures() {
    for scale in ["1", "1.5"] {
        let (ours, opengl) = (pictures("software", scale), pictures("opengl", scale));
        assert!(ours[0] != ours[1] && ours[1] != ours[2]);
        for (step, (ours, opengl)) in ours.iter().zip(&opengl).enumerate() {
            assert_eq!(ours.len(), opengl.len());
            let unlike = ours.iter().zip(opengl).filter(|(a, b)| a.abs_diff(**b) > 2).count();
            // An edge that passes a hair from a pixel's centre may fall on either side of it.
            assert!(unlike < ours.len() / 10_000, "{unlike} at scale {scale}, step {step}");
        }
    }
}
