//! A process that is killed while it writes. It prints what it has been told is on disk.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::Instant;

use super::*;
use crate::board::Random;

const MOVES: u64 = 3;

/// Plays on from wherever the last process died, until it is killed too.
fn play_forever(profile: &Profile) -> ! {
    let store = profile.open();
    let confirm = |what: &str, id: u64, step: u64| {
        assert!(flush(&store));
        // This also ends the child, should its parent die first.
        io::stdout().write_all(format!("confirmed {what} {id} {step}\n").as_bytes()).unwrap();
    };
    let mut settings = profile.settings();
    let (mut id, mut step) = match claim(&store) {
        Some(game) => (game.id.0, game.time.0),
        None => (profile.recorded().len() as u64, 0),
    };
    loop {
        while step < MOVES {
            step += 1;
            store.write(Change::Save(after_moves(id, step)));
            confirm("save", id, step);
        }
        let before = settings.clone();
        settings.theme = id.to_string();
        store.write(Change::settings(&before, &settings));
        confirm("settings", id, 0);
        store.write(Change::Result(won(id, 1000), Some(replay())));
        confirm("result", id, 0);
        (id, step) = (id + 1, 0);
    }
}

/// Its clock shows the number of moves.
fn after_moves(id: u64, moves: u64) -> SavedGame {
    let mut game = saved(id, moves);
    let last = game.replay.events[1];
    game.replay.events.extend((0..moves).map(|_| last));
    game
}

/// The latest game and step that was confirmed, for each kind of write.
type Confirmed = BTreeMap<String, (u64, u64)>;

fn run_and_kill(profile: &Profile, random: &mut Random, confirmed: &mut Confirmed) {
    let mut program = Command::new(env::current_exe().unwrap());
    let mut child = profile.rerun(&mut program).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut note_next = || {
        let line = lines.find(|line| line.starts_with("confirmed "))?;
        let words: Vec<_> = line.split(' ').collect();
        confirmed
            .insert(words[1].to_owned(), (words[2].parse().unwrap(), words[3].parse().unwrap()));
        Some(())
    };
    // The kill falls anywhere in the next two writes, however fast the disk is.
    note_next().unwrap();
    let (start, writes) = (Instant::now(), 1 + random.below(5) as u32);
    (0..writes).for_each(|_| note_next().unwrap());
    let deadline = Instant::now() + start.elapsed() / writes * random.below(200) as u32 / 100;
    while Instant::now() < deadline {
        thread::yield_now();
    }
    child.kill().unwrap();
    child.wait().unwrap();
    while note_next().is_some() {}
}

fn check_launch(profile: &Profile, confirmed: &Confirmed) {
    let store = profile.open();
    let game = claim(&store);
    let offered = game.as_ref().map(|game| (game.id.0, game.time.0));
    assert_eq!(game, offered.map(|(id, moves)| after_moves(id, moves)));
    let seen = look(&store);
    let finished = seen.history.own().len() as u64;

    assert_eq!(seen.problems, []);
    assert_eq!(ids(&seen.history), (0..finished).collect::<Vec<_>>());
    let lines = fs::read_to_string(profile.path(HISTORY)).unwrap_or_default().lines().count();
    assert_eq!(lines as u64, finished, "a result was written twice");
    assert!(offered.is_none_or(|(id, _)| id == finished), "a finished game was offered");
    assert!(confirmed["save"].0 < finished || offered >= Some(confirmed["save"]));
    if let Some(&(id, _)) = confirmed.get("result") {
        assert!(id < finished);
        assert_eq!(look_for_replay(&store, id).replay, Some(replay()));
    }
    let theme = profile.settings().theme.parse().ok().map(|id| (id, 0));
    assert!(theme >= confirmed.get("settings").copied());
}

#[test]
fn kills_lose_nothing_confirmed_and_count_nothing_twice() {
    survive(20);
}

#[test]
#[ignore = "waits for the disk thousands of times"]
fn two_hundred_kills_do_no_worse() {
    assert!(survive(200) > 0, "no kill fell inside a write");
}

/// Returns how many kills caught a file half written.
fn survive(kills: usize) -> usize {
    if let Some(profile) = Profile::of_parent() {
        play_forever(&profile);
    }
    let profile = Profile::new();
    let mut random = Random::new(8);
    let mut confirmed = Confirmed::new();
    let mut caught_writing = BTreeSet::new();
    for _ in 0..kills {
        run_and_kill(&profile, &mut random, &mut confirmed);
        let drafts = drafts(&profile);
        assert!(drafts.len() <= 3, "drafts pile up: {drafts:?}");
        caught_writing.extend(drafts);
        check_launch(&profile, &confirmed);
    }
    caught_writing.len()
}

fn drafts(profile: &Profile) -> Vec<String> {
    let names = ["", "saves", "replays"].into_iter().flat_map(|name| names_in(&profile.path(name)));
    names.filter(|name| name.ends_with("draft")).collect()
}
