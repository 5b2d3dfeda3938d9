//! The window keeps still, and the board fills it.

use std::time::Duration;

use minesweeper::board::{Cell, Layout, Level};

use crate::MINESWEEPER;
use crate::desktop::{Desktop, LEFT, RIGHT, key, wait_for};
use crate::games::{desktop, press};
use crate::player::{Field, Moves};
use crate::reader::Reader;
use crate::words::{LANGUAGES, message};

const START: Cell = Cell::new(0, 8);

with_each_renderer! {
    a_double_click_on_a_level_gives_a_fresh_board,
    a_panel_slides_out_under_a_board_that_stays_put,
}

fn small_desktop(screen: &str, scale: &str) -> (Desktop, Reader) {
    let mut desktop = Desktop::with_screen("software", screen);
    desktop.set_variable("WINIT_X11_SCALE_FACTOR", scale);
    let reader = Reader::start(&mut desktop);
    (desktop, reader)
}

#[test]
#[ignore = "needs a private X server"]
fn on_beginner_no_game_and_no_dialog_moves_or_resizes_the_window_in_any_language() {
    for language in LANGUAGES {
        let (desktop, reader) = small_desktop("1366x768x24", "1");
        let _game = desktop.launch(MINESWEEPER, &["--language", language, "--seed", "1"]);
        desktop.still_picture();
        let area = desktop.watch_window_area();
        let tour = Tour { desktop: &desktop, reader: &reader, language };
        tour.press("beginner");
        tour.lose_after_every_question();
        tour.win();
        tour.open_every_dialog();
        assert_eq!(area[2..], [400, 460], "{language}");
        assert!(!desktop.window_area_has_changed(), "{language}");
    }
}

/// A player who finds each control by its message id.
struct Tour<'a> {
    desktop: &'a Desktop,
    reader: &'a Reader,
    language: &'a str,
}

impl Tour<'_> {
    fn press(&self, id: &str) {
        press(self.desktop, self.reader, &message(self.language, id));
    }

    /// Waits for a dialog with this message in it, and leaves it.
    fn see(&self, id: &str) {
        let node = self.reader.find(&message(self.language, id));
        self.desktop.type_keys(&[key::ESCAPE]);
        wait_for("the dialog to go", || self.reader.name(&node).is_none().then_some(()));
    }

    fn lose_after_every_question(&self) {
        let field = Field::find(self.reader, 9, 9);
        self.desktop.click(field.centre(START), &[LEFT]);
        field.wait_until(START, "empty");
        for (menu, entry, shown) in [
            ("menu-game", "new-game", "leave-quit"),
            ("menu-game", "restart", "leave-keep"),
            ("menu-game", "exit", "exit-discard"),
        ] {
            self.press(menu);
            self.press(entry);
            self.see(shown);
        }
        let mine = Layout::random(Level::BEGINNER, START, 1).mines().last().unwrap();
        self.desktop.click(Field::find(self.reader, 9, 9).centre(mine), &[LEFT]);
        self.see("show-why");
    }

    fn win(&self) {
        self.press("menu-game");
        self.press("no-guessing");
        let field = Field::find(self.reader, 9, 9);
        field.wait_until(START, "covered");
        let click = |cell: Cell, buttons: &[u8]| self.desktop.click(field.centre(cell), buttons);
        let moves = Moves {
            reveal: &|cell| click(cell, &[LEFT]),
            flag: &|cell| click(cell, &[RIGHT]),
            chord: &|cell| click(cell, &[LEFT, RIGHT]),
        };
        field.win(10, &moves);
        self.see("first-win-under-rule");
    }

    fn open_every_dialog(&self) {
        self.desktop.type_keys(&[key::F4]);
        self.press("reset");
        self.see("reset-note");
        self.see("best-times");
        self.desktop.type_keys(&[key::F5]);
        for tab in ["options-rules", "options-language", "options-controls"] {
            self.press(tab);
        }
        self.press("keys-open");
        self.see("keys-note");
        self.see("keys-open");
        for (menu, entry, shown) in [
            ("menu-game", "appearance", "appearance-random"),
            ("menu-game", "menu-custom", "width"),
            ("menu-share", "menu-export", "copy-board"),
            ("menu-share", "menu-import", "import-files"),
            ("menu-help", "how-to-play", "help-open-title"),
            ("menu-help", "about", "about-licence"),
        ] {
            self.press(menu);
            self.press(entry);
            self.see(shown);
        }
    }
}

fn cell_pixels(reader: &Reader) -> i16 {
    let x = |name: &str| reader.centre(&reader.find(name)).0;
    x("Row 1, column 2,*") - x("Row 1, column 1,*")
}

#[test]
#[ignore = "needs a private X server"]
fn experts_cells_are_large_on_a_low_screen() {
    for (screen, scale, is_maximised, least) in [
        ("1920x1080x24", "2", false, 44),
        ("1366x768x24", "1.25", false, 33),
        ("1366x768x24", "1", true, 37),
    ] {
        let (desktop, reader) = small_desktop(screen, scale);
        let _game = desktop.launch(MINESWEEPER, &["--level", "expert"]);
        if is_maximised {
            desktop.maximise_window();
        }
        let what = format!("cells of {least} pixels on {screen} at {scale}");
        wait_for(&what, || (cell_pixels(&reader) >= least).then_some(()));
    }
}

fn a_double_click_on_a_level_gives_a_fresh_board(renderer: &'static str) {
    let (desktop, reader) = desktop(renderer);
    let _game = desktop.launch(MINESWEEPER, &[]);
    desktop.still_picture();
    let place = reader.centre(&reader.find("Expert"));
    desktop.click(place, &[LEFT]);
    std::thread::sleep(Duration::from_millis(150));
    desktop.click(place, &[LEFT]);

    let (field, corner) = (Field::find(&reader, 30, 16), Cell::new(0, 0));
    desktop.still_picture();
    desktop.click(field.centre(corner), &[RIGHT]);
    field.wait_until(corner, "flag");
    assert_eq!(field.nodes.keys().filter(|&&cell| field.state(cell) == "covered").count(), 479);
}

fn a_panel_slides_out_under_a_board_that_stays_put(renderer: &'static str) {
    let (desktop, reader) = desktop(renderer);
    let _game = desktop.launch(MINESWEEPER, &["--level", "intermediate", "--seed", "1"]);
    let (field, cell) = (Field::find(&reader, 16, 16), Cell::new(15, 15));
    let (place, area) = (field.centre(cell), desktop.window_area());
    desktop.click(place, &[LEFT]);
    desktop.type_keys(&[key::H]);
    reader.find("Show me");
    wait_for("the window to grow", || (desktop.window_area()[3] > area[3]).then_some(()));
    assert_eq!(field.centre(cell), place);
    desktop.type_keys(&[key::ESCAPE]);
    wait_for("the window to go back", || (desktop.window_area() == area).then_some(()));
}
