use super::replay_in;
use crate::board::testing::{RING, flag, reveal};
use crate::board::{Status, WinRule};
use crate::formats::testing::{RandomPlayer, keyed, random_game};
use crate::formats::{Details, Document, ExportError, FileFormat, read, write};
use crate::play::metrics::GameMetrics;
use crate::play::{Millis, Replay};

const GAMES: u64 = 500;
const COMMUNITY: [FileFormat; 2] = [FileFormat::Rawvf, FileFormat::Evf];

fn export(format: FileFormat, replay: &Replay) -> Result<Vec<u8>, ExportError> {
    write(format, &Document::Replay(replay.clone()), &Details::default())
}

#[test]
fn random_games_end_in_every_way() {
    for player in [RandomPlayer::PlainButtons, RandomPlayer::Everything] {
        for status in [Status::Won, Status::Lost, Status::Playing] {
            let games = (0..GAMES).map(|seed| random_game(seed, player, WinRule::Open));
            let count = games.filter(|game| game.board().status() == status).count();
            assert!(count >= 20, "{player:?}: {count} {status:?}");
        }
    }
}

#[test]
fn ron_keeps_the_whole_game() {
    for seed in 0..GAMES {
        let rule = [WinRule::Open, WinRule::OpenOrFlag][seed as usize % 2];
        let game = random_game(seed, RandomPlayer::Everything, rule);
        let replay = game.replay().unwrap();
        let copy = replay_in(export(FileFormat::Ron, &replay).unwrap());

        assert_eq!(copy, replay);
        assert_eq!(&copy.final_board(), game.board());
        if game.board().status().is_over() {
            assert_eq!(copy.duration(), game.time(Millis(u64::MAX)));
        }
    }
}

#[test]
fn rawvf_and_evf_keep_the_layout_open_cells_result_and_time() {
    for seed in 0..GAMES {
        let replay = random_game(seed, RandomPlayer::Everything, WinRule::Open).replay().unwrap();
        let essence = |replay: &Replay| {
            let board = replay.final_board();
            (replay.layout.clone(), board.position().clone(), board.status(), replay.duration())
        };
        for format in COMMUNITY {
            let bytes = export(format, &replay).unwrap_or_else(|error| panic!("{seed}: {error}"));
            assert_eq!(essence(&replay_in(bytes)), essence(&replay), "{seed} {format:?}");
        }
    }
}

#[test]
fn rawvf_and_evf_keep_the_counts_of_plain_button_play() {
    for seed in 0..GAMES {
        let replay = random_game(seed, RandomPlayer::PlainButtons, WinRule::Open).replay().unwrap();
        for format in COMMUNITY {
            let copy = replay_in(export(format, &replay).unwrap());
            assert_eq!(GameMetrics::of(&copy), GameMetrics::of(&replay), "{seed} {format:?}");
        }
    }
}

#[test]
fn mbf_and_text_keep_the_layout() {
    for seed in 0..GAMES {
        let replay = random_game(seed, RandomPlayer::Everything, WinRule::Open).replay().unwrap();
        for format in [FileFormat::Mbf, FileFormat::Text] {
            let copy = read(&export(format, &replay).unwrap(), None);
            assert_eq!(copy, Ok(Document::Layout(replay.layout.clone())));
        }
    }
}

#[test]
fn a_win_by_flags_is_refused_where_it_would_be_unfinished() {
    let replay =
        Replay { win_rule: WinRule::OpenOrFlag, ..keyed(RING, &[reveal(0, 0), flag(1, 1)]) };
    for format in COMMUNITY {
        assert_eq!(export(format, &replay), Err(ExportError::WonByFlags));
    }
}

#[test]
fn evf_holds_long_waits_up_to_its_limit() {
    let mut replay = keyed(RING, &[reveal(0, 0), reveal(1, 1)]);
    for time in [255, 256, 65_535, 65_536, 65_791, u32::MAX.into()] {
        replay.events[1].at = Millis(time);
        assert_eq!(replay_in(export(FileFormat::Evf, &replay).unwrap()).duration(), Millis(time));
    }
    replay.events[1].at = Millis(1 << 32);
    assert_eq!(export(FileFormat::Evf, &replay), Err(ExportError::TooLong));
}

#[test]
fn an_evf_export_is_not_official_and_names_nobody() {
    let bytes = export(FileFormat::Evf, &keyed(&[".*"], &[reveal(0, 0)])).unwrap();
    // Won, with no flags; neither official nor fair.
    assert_eq!(bytes[1], 0x90);
    let after_program = 34 + crate::formats::PROGRAM.len() + 1;
    assert_eq!(bytes[after_program..][..5], [0; 5]);
}
