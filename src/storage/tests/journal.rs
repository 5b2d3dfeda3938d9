//! A save as it grows.

use super::*;
use crate::board::Random;
use crate::play::Point;

fn game() -> Game {
    let mut game = Game::restore(SavedGame { standing: Standing::Counted, ..saved(1, 5) });
    game.resume(Millis(5));
    game
}

/// A quarter of a second from `start`, with the pointer moving and a flag at its end.
fn make_move(game: &mut Game, start: u64) -> SavedGame {
    for step in 1..=15 {
        let _ =
            game.play(Input::Move(Point { x: step, y: 9 }), None, Millis(start + step as u64 * 16));
    }
    let _ = game.play(Input::Key, Some(flag(2, 2)), Millis(start + 250));
    game.saved(Millis(start + 250)).unwrap()
}

/// Saves `game`, and returns what that added to the file.
fn added_by(profile: &Profile, store: &Store, game: SavedGame) -> String {
    let before = fs::read_to_string(profile.path(SAVE_1)).unwrap_or_default();
    store.write(Change::Save(game));
    assert!(flush(store));
    profile.read(SAVE_1).strip_prefix(&before).expect("the file was rewritten").to_owned()
}

/// A journal of four lines, and the game as of each.
fn journal() -> (Profile, Vec<SavedGame>) {
    let (profile, mut game) = (Profile::new(), game());
    let mut states = vec![make_move(&mut game, 250), make_move(&mut game, 500)];
    states.extend(game.saved(Millis(1750)));
    game.lower_standing(Standing::Assisted);
    states.push(make_move(&mut game, 2000));
    let store = profile.open();
    states.iter().for_each(|state| drop(added_by(&profile, &store, state.clone())));
    drop(store);
    (profile, states)
}

#[test]
fn a_move_in_minute_thirty_adds_what_one_in_minute_one_does_even_after_a_relaunch() {
    let (profile, mut game) = (Profile::new(), game());
    let store = profile.open();
    added_by(&profile, &store, make_move(&mut game, 250));
    let early = added_by(&profile, &store, make_move(&mut game, 500));
    added_by(&profile, &store, make_move(&mut game, 1_800_000));
    drop(store);

    let store = profile.open();
    assert_eq!(claim(&store), game.saved(Millis(1_800_250)));
    assert_eq!(added_by(&profile, &store, make_move(&mut game, 1_800_250)), early);
}

#[test]
fn the_saves_of_versions_2_and_3_open_and_3_is_what_is_written() {
    let (profile, states) = journal();
    assert_eq!(profile.read(SAVE_1), include_str!("../../../tests/fixtures/save-v3.ron"));
    assert_eq!(claim(&profile.open()).as_ref(), states.last());
    profile.write(SAVE_1, include_str!("../../../tests/fixtures/save-v2.ron"));
    assert_eq!(claim(&profile.open()).as_ref(), states.last());
}

#[test]
fn a_torn_last_line_costs_only_itself_and_the_game_is_saved_on() {
    let (profile, states) = journal();
    let whole = profile.read(SAVE_1);
    let mut random = Random::new(2);
    for length in (whole.find('\n').unwrap()..whole.len()).step_by(7) {
        let zeros = "\0".repeat(random.below(2) * 100);
        profile.write(SAVE_1, format!("{}{zeros}", &whole[..length]));
        let store = profile.open();

        let whole_lines = whole[..=length].matches('\n').count();
        assert_eq!(claim(&store).as_ref(), Some(&states[whole_lines - 1]), "{length}");
        store.write(Change::Save(states[3].clone()));

        assert_eq!(look(&store).problems, []);
        drop(store);
        assert_eq!(claim(&profile.open()).as_ref(), states.last());
    }
}

#[test]
fn a_journal_saved_by_notepad_reads_the_same() {
    let (profile, mut states) = journal();
    let text = format!("\u{feff}{}", profile.read(SAVE_1).replace('\n', "\r\n\r\n"));
    profile.write(SAVE_1, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(claim(&profile.open()), states.pop());
}

#[test]
fn a_damaged_step_is_named_and_the_file_is_set_aside() {
    let (profile, _) = journal();
    profile.write(SAVE_1, profile.read(SAVE_1).replace("(milliseconds:1000)", "(1000"));
    let store = profile.open();
    assert_eq!(claim(&store), None);
    let problems = look(&store).problems;
    assert!(
        matches!(&problems[..], [Problem::SetAside { cause, .. }] if cause.starts_with("line 3"))
    );
}

#[test]
fn a_save_that_is_deleted_in_mid_game_is_written_again() {
    let (profile, states) = journal();
    let store = profile.open();
    let mut game = claim(&store).unwrap();
    fs::remove_file(profile.path(SAVE_1)).unwrap();
    game.time = states[3].time + Millis(1000);
    store.write(Change::Save(game.clone()));
    drop(store);
    assert_eq!(claim(&profile.open()), Some(game));
}

#[test]
fn a_journal_opens_as_a_replay_and_its_game_is_then_practice() {
    let (profile, states) = journal();
    let last = states[3].clone();
    let document = crate::formats::read(profile.read(SAVE_1).as_bytes(), Some("ron"));
    assert_eq!(document, Ok(crate::formats::Document::Replay(last.replay.clone())));

    let other = crate::board::testing::layout(&["..*"]);
    for (shown, standing) in
        [(other, last.standing), (last.replay.layout.clone(), Standing::Practice)]
    {
        let store = profile.open();
        store.write(Change::Entry(Entry::Seen(shown.fingerprint())));
        assert_eq!(claim(&store), Some(SavedGame { standing, ..last.clone() }));
    }
}
