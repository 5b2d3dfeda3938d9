use std::ops::ControlFlow;

use super::*;
use crate::board::testing::covered;
use crate::board::{Action, Board, Cell, Level};
use crate::formats::{self, Details, Document, FileFormat};
use crate::play::record::Facts;
use crate::storage::replays::peek_at_replay;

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
    formats::write(format, &Document::Replay(game(seed)), &Details::default()).unwrap()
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

#[test]
fn importing_twice_or_after_a_break_gives_what_importing_once_does() {
    let (archive, once) = (archive(), Profile::new());
    let paths = [archive.folder.clone()];
    let report = run(&once, &paths, usize::MAX);
    assert_eq!((report.games.len(), report.duplicates, report.skipped.len()), (300, 100, 1));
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
        assert_eq!(games(&profile), games(&once));
        assert_eq!(names_in(&profile.path("imported")), names_in(&once.path("imported")));
    }

    drop(archive);
    let (history, _) = read_history(&once.folders()).unwrap();
    assert!(history.own().is_empty());
    assert_eq!(peek_at_replay(&once.folders(), report.games[0]).unwrap().0.layout, game(0).layout);
}

#[test]
fn a_game_that_was_played_here_is_a_duplicate_and_a_named_file_with_no_game_is_skipped() {
    let (profile, replay) = (Profile::new(), game(1));
    let bbbv = crate::play::metrics::BoardMetrics::of(&replay.layout).bbbv as u32;
    profile.open().write(Change::Result(
        Record { bbbv, solved_bbbv: bbbv, ..won(1, replay.duration().0) },
        Some(replay),
    ));
    profile.write("export.evf", file(1, FileFormat::Evf));
    profile.write("board.txt", "..*\n...");
    let report = run(
        &profile,
        &["export.evf", "board.txt", "missing"].map(|it| profile.path(it)),
        usize::MAX,
    );
    assert_eq!((report.games.len(), report.duplicates), (0, 1));
    assert!(matches!(report.skipped[..], [(_, BadFile::Unreadable(_)), (_, BadFile::NoGame)]));
}

#[test]
fn each_format_carries_the_standing_the_rule_and_the_date() {
    use {DealRule::*, Standing::*};
    for format in [FileFormat::Ron, FileFormat::Evf, FileFormat::Rawvf] {
        for (standing, rule) in [
            (Counted, Ordinary),
            (Counted, NoGuess),
            (Counted, Forgiving),
            (Assisted, Ordinary),
            (Unknown, Ordinary),
            (Practice, Ordinary),
        ] {
            let (profile, facts) = (Profile::new(), Facts { standing, rule, ..won(1, 0).facts() });
            let bytes = formats::write(format, &Document::Replay(game(1)), &facts.into()).unwrap();
            profile.write("game", bytes);
            run(&profile, &[profile.path("game")], usize::MAX);
            let [game] = games(&profile)[..] else { panic!("one file, one game") };
            let found = (game.standing, game.category.rule, game.unix_seconds);
            assert_eq!(found, (standing, rule, won(1, 0).unix_seconds), "{format}");
        }
    }
}

#[test]
fn another_programs_no_guess_game_is_one_here_and_can_be_removed() {
    let (profile, text) = (Profile::new(), String::from_utf8(file(1, FileFormat::Rawvf)).unwrap());
    profile.write("a.rawvf", text.replace("Board:", "Mode: No Guess\nBoard:"));
    profile.write("b.evf", file(2, FileFormat::Evf));
    let [a, b] = ["a.rawvf", "b.evf"].map(|name| [profile.path(name)]);
    run(&profile, &a, usize::MAX);
    assert_eq!(games(&profile)[0].category.rule, DealRule::NoGuess);
    let other = run(&profile, &b, usize::MAX).games;

    remove_imported(&profile.folders(), &a, |_| ControlFlow::Continue(())).unwrap();
    assert_eq!(Vec::from_iter(games(&profile).iter().map(|it| it.id)), other);
    remove_all_imported(&profile.folders()).unwrap();
    assert_eq!((games(&profile), names_in(&profile.path("imported"))), (vec![], vec![]));
    assert_eq!(run(&profile, &a, usize::MAX).games.len(), 1);
}

#[test]
fn a_game_in_progress_is_not_imported() {
    let profile = Profile::new();
    profile.open().write(Change::Save(saved(1, 5)));
    assert_eq!(run(&profile, std::slice::from_ref(&profile.folder), usize::MAX).skipped, []);
    let report = run(&profile, &[profile.path(SAVE_1)], usize::MAX);
    assert_eq!((games(&profile), &report.skipped[0].1), (vec![], &BadFile::InProgress));
}

#[cfg(unix)]
#[test]
fn folders_that_link_to_one_another_are_visited_once() {
    let archive = Profile::new();
    (0..8).for_each(|it| archive.write(&format!("{it}/game.evf"), file(it, FileFormat::Evf)));
    for (from, to) in (0..8).flat_map(|from| (0..8).map(move |to| (from, to))) {
        let link = archive.path(&format!("{from}/to {to}"));
        std::os::unix::fs::symlink(archive.path(&to.to_string()), link).unwrap();
    }
    let report = run(&Profile::new(), std::slice::from_ref(&archive.folder), usize::MAX);
    assert_eq!((report.files, report.games.len(), report.skipped), (8, 8, vec![]));
}
