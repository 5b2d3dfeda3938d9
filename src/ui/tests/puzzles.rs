use eframe::egui::Key;

use super::window::*;
use crate::board::Cell;
use crate::play::lessons::Lesson;
use crate::play::puzzle::Puzzle;
use crate::solver::Pattern;
use crate::ui::dialogs::picture;
use crate::ui::view::diagram::Sign;

fn puzzle(window: &Window) -> &Puzzle {
    window.session().puzzle().unwrap()
}

fn open_by_keys(window: &mut Window, cell: Cell) {
    window.keys(&[Key::Home, Key::PageUp]);
    window.keys(&vec![Key::ArrowRight; cell.x().into()]);
    window.keys(&vec![Key::ArrowDown; cell.y().into()]);
    window.key(Key::Space);
}

#[test]
fn each_patterns_picture_shows_what_its_framed_numbers_prove() {
    for pattern in Pattern::ALL {
        let (board, diagram) = picture::of_lesson(Lesson::Pattern(pattern));
        let (position, layout) = (board.position(), board.layout().unwrap());
        let cells = |is: fn(Sign) -> bool| -> Vec<_> {
            diagram.signs.iter().filter(|it| is(*it.1)).map(|it| *it.0).collect()
        };
        let (framed, known) =
            (cells(|it| matches!(it, Sign::Frame { .. })), cells(|it| it == Sign::KnownMine));
        let covered: Vec<_> = board.size().cells().filter(|&it| !position.is_open(it)).collect();
        for bits in 0..1_u32 << covered.len() {
            let mines: Vec<_> = covered
                .iter()
                .zip(0..)
                .filter(|it| bits >> it.1 & 1 == 1)
                .map(|it| *it.0)
                .collect();
            let near = |cell: Cell| mines.iter().filter(|mine| mine.touches(cell)).count() as u8;
            if framed.iter().all(|&cell| Some(near(cell)) == position.number(cell))
                && known.iter().all(|it| mines.contains(it))
                && (pattern != Pattern::MineCount || mines.len() == layout.mine_count())
            {
                assert!(
                    cells(|it| it == Sign::Safe).iter().all(|it| !mines.contains(it)),
                    "{pattern:?}"
                );
                assert!(
                    cells(|it| it == Sign::Mine).iter().all(|it| mines.contains(it)),
                    "{pattern:?}"
                );
            }
        }
    }
}

#[test]
fn a_puzzle_is_played_by_keys_and_its_score_is_there_at_the_next_launch() {
    let profile = Profile::new();
    let mut window = profile.launch();
    window.menu("Learn", "Lessons");
    window.press("1-2-1, not tried yet");
    window.expect("Example: 1-2-1");
    window.key(Key::Enter);
    window.expect("1-2-1 · 1 of 10");
    let mine = window.covered(true)[0];
    open_by_keys(&mut window, mine);
    window.expect("Not quite");
    window.key(Key::Space);
    for _ in 0..2 {
        let safe = puzzle(&window).proof().unwrap().cell;
        open_by_keys(&mut window, safe);
        window.expect("Correct: the 1-2-1 pattern");
        window.key(Key::Enter);
    }
    window.expect("3 of 10");
    window.key(Key::Escape);
    assert!(window.session().is_in_play());
    drop(window);

    let mut window = profile.launch();
    window.menu("Learn", "Lessons");
    window.expect("1-2-1, 1 of the last 2 right");
    assert_eq!(profile.score(), (0, 0));
}

#[test]
fn a_loss_links_to_its_patterns_puzzles_and_comes_back_as_one() {
    let mut window = Profile::new().launch();
    window.begin();
    let before = window.picture();
    window.lose();
    window.press("Show me why");
    window.press("Practise this pattern");
    window.press("Start");
    window.expect("Open a cell that must be safe");
    let safe = puzzle(&window).proof().unwrap().cell;
    open_by_keys(&mut window, safe);
    window.menu("Learn", "Lessons");
    window.expect("Next step: Solve the position that cost you a game.");
    window.press("Your mistakes (1 due)");
    assert_eq!(window.picture(), before);
}
