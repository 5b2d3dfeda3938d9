use std::ops::ControlFlow;

use super::*;
use crate::board::testing::covered;
use crate::board::{Action, Board, Cell, Level};
use crate::formats::{self, Document, FileFormat};
use crate::play::statistics::{Record, Source};

/// A win that no other seed gives.
fn game(seed: u64) -> Replay {
    let mut game = Game::new(GameId(0), Board::new(Level::BEGINNER, seed), Standing::Counted);
    let _ = game.play(Input::Key, Some(Action::Reveal(Cell::new(4, 4))), Millis::ZERO);
    for (cell, step) in covered(game.board(), false).into_iter().zip(1..) {
        let _ = game.play(Input::Key, Some(Action::Reveal(cell)), Millis(step * 100));
    }
    game.replay().unwrap()
}

fn file(seed: u64, format: FileFormat) -> Vec<u8> {
    formats::write(format, &Document::Replay(game(seed)), None).unwrap()
}

/// 300 games, a third of them twice under another name and format, among other files.
fn archive() -> Profile {
    let archive = Profile::new();
    for seed in 0..300 {
        archive.write(&format!("{}/deep/{seed}.evf", seed % 7), file(seed, FileFormat::Evf));
    }
    for seed in 0..100 {
        let format = [FileFormat::Rawvf, FileFormat::Ron][seed as usize % 2];
        archive.write(&format!("copies/{seed}"), file(seed * 3, format));
    }
    archive.write("notes.txt", "my best games");
    archive.write("board.txt", "..*\n...");
    archive.write("0/._7.evf", [0, 5, 22, 7]);
    archive.write("cut.evf", &file(1, FileFormat::Evf)[..90]);
    archive
}

fn run(profile: &Profile, paths: &[PathBuf], stop_after: usize) -> ImportReport {
    let watch = |it: &ImportReport| {
        if it.files_done > stop_after { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    import(&profile.folders(), paths, watch).unwrap()
}

fn records(profile: &Profile) -> Vec<Record> {
    read_history(&profile.folders()).unwrap().0.records().to_vec()
}

#[test]
fn importing_twice_or_after_a_break_gives_what_importing_once_does() {
    let (archive, once) = (archive(), Profile::new());
    let paths = [archive.folder.clone()];
    let report = run(&once, &paths, usize::MAX);
    assert_eq!((report.imported, report.duplicates, report.skipped.len()), (300, 100, 1));
    assert_eq!(report.skipped[0].0, archive.path("cut.evf"));
    assert_eq!(run(&once, &paths, usize::MAX).duplicates, 400);

    for stop_after in [0, 150] {
        let profile = Profile::new();
        run(&profile, &paths, stop_after);
        // A kill leaves replays with no line, a line cut short, and a draft.
        let history = profile.read(HISTORY);
        profile.write(HISTORY, &history[..history.len() * 2 / 3]);
        profile.write("imported/1.minesweeper-draft", "");
        run(&profile, &paths, usize::MAX);
        assert_eq!(records(&profile), records(&once));
        assert_eq!(names_in(&profile.path("imported")), names_in(&once.path("imported")));
    }

    drop(archive);
    let (history, _) = read_history(&once.folders()).unwrap();
    assert!(
        history.categories().is_empty()
            && history.records().iter().all(|it| it.source == Source::Imported)
    );
    assert_eq!(
        peek_at_replay(&once.folders(), history.records()[0].id).unwrap().layout,
        game(0).layout
    );
}

#[test]
fn a_game_that_was_played_here_is_a_duplicate_and_a_named_file_with_no_game_is_skipped() {
    let (profile, replay) = (Profile::new(), game(1));
    let bbbv = crate::play::metrics::BoardMetrics::of(&replay.layout).bbbv as u32;
    profile.open().finish_game(Record { bbbv, ..won(1, replay.duration().0) }, Some(replay));
    profile.write("export.evf", file(1, FileFormat::Evf));
    profile.write("board.txt", "..*\n...");
    let report = run(
        &profile,
        &["export.evf", "board.txt", "missing"].map(|it| profile.path(it)),
        usize::MAX,
    );
    assert_eq!((report.imported, report.duplicates), (0, 1));
    assert!(matches!(report.skipped[..], [(_, BadFile::Unreadable(_)), (_, BadFile::NoGame)]));
}
