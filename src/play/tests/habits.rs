use crate::board::{Action, Cell, Mark, WinRule, testing};
use crate::play::metrics::GameMetrics;
use crate::play::review::{
    Costs, Habit, MissedChord, Study, TimeSpent, WastedClicks, unused_flags,
};
use crate::play::testing::scripted::{Planted, play};
use crate::play::{Button, Event, Input, Millis, Pattern, Point, Replay};
use crate::solver::Budget;

/// Twenty games. A board that never asks for a 1-2 cannot show that a player is slow at it.
fn costs(planted: Planted) -> Vec<Costs> {
    let has_long_wait =
        |game: &Replay| game.events.windows(2).any(|pair| pair[1].at - pair[0].at > Millis(2000));
    let games = (0..).map(|seed| play(planted, seed));
    let games = games.filter(|game| planted != Planted::SlowAtOneTwo || has_long_wait(game));
    games.take(20).map(|game| Study::of(&game, &Budget::default()).unwrap().costs).collect()
}

fn is_right(planted: Planted, told: Option<Habit>) -> bool {
    matches!(
        (planted, told),
        (Planted::Nothing, None)
            | (Planted::FlagsWithNoChords, Some(Habit::NeverChorded { .. }))
            | (Planted::LongJumps, Some(Habit::LongJumps(_)))
            | (Planted::SlowAtOneTwo, Some(Habit::Patterns { slowest: Pattern::OneTwo, .. }))
            | (Planted::NeedlessGuesses, Some(Habit::Mistakes(_)))
    )
}

#[test]
fn a_planted_habit_gets_its_sentence_in_nineteen_games_of_twenty_and_over_all_of_them() {
    for planted in [
        Planted::Nothing,
        Planted::FlagsWithNoChords,
        Planted::LongJumps,
        Planted::SlowAtOneTwo,
        Planted::NeedlessGuesses,
    ] {
        let games = costs(planted);
        let told: Vec<_> = games.iter().map(Costs::habit).collect();
        let right = told.iter().filter(|&&habit| is_right(planted, habit)).count();
        assert!(right >= 19, "{planted:?}: {told:?}");
        assert!(is_right(planted, Costs::mean(&games).unwrap().habit()), "{planted:?}");
    }
}

#[test]
fn the_parts_of_the_bar_and_the_shading_each_add_up_to_the_games_time() {
    for planted in [Planted::LongJumps, Planted::SlowAtOneTwo, Planted::Sloppiness] {
        for seed in 0..5 {
            let replay = play(planted, seed);
            let TimeSpent { parts, by_cell, .. } = TimeSpent::of(&replay, &Budget::default());
            let bar =
                [parts.ordinary(), parts.jumps, parts.patterns(), parts.guesses, parts.pauses];
            assert_eq!(bar.iter().map(|part| part.0).sum::<u64>(), replay.duration().0);
            assert_eq!(by_cell.values().map(|time| time.0).sum::<u64>(), replay.duration().0);
            assert!((250..400).contains(&parts.pace.0), "{parts:?}");
        }
    }
}

/// The game with the events at `needless` left out, and each chord made at its moment.
fn played_out(replay: &Replay, needless: &[usize], chords: &[MissedChord]) -> Replay {
    let mut events = Vec::new();
    for (index, &event) in replay.events.iter().enumerate() {
        for chord in chords.iter().filter(|chord| chord.event == index) {
            let flags = chord.to_flag.iter().map(|&mine| Action::Mark(mine, Mark::Flag));
            let actions = flags.chain([Action::Chord(chord.number)]);
            events.extend(actions.map(|action| Event { action: Some(action), ..event }));
        }
        if !needless.contains(&index) && chords.iter().all(|it| !it.replaces.contains(&index)) {
            events.push(event);
        }
    }
    Replay { events, ..replay.clone() }
}

#[track_caller]
fn assert_saves(replay: &Replay, better: &Replay, saving: usize) {
    let [before, after] = [replay, better].map(|it| GameMetrics::of(it).clicks.total());
    assert_eq!(better.final_board().position(), replay.final_board().position());
    assert_eq!(before - after, saving);
}

#[test]
fn each_saving_can_be_played_out_and_opens_the_same_cells_in_that_many_fewer_clicks() {
    let mut with_new_flags = 0;
    for planted in [Planted::FlagsWithNoChords, Planted::Sloppiness] {
        for seed in 0..12 {
            let mut replay = play(planted, seed);
            // Half of the games are left unfinished.
            replay.events.truncate(if seed % 2 == 0 { usize::MAX } else { 150 });
            let waste = WastedClicks::of(&replay);
            for chord in &waste.missed_chords {
                assert!(chord.saving() >= 2);
                let better = played_out(&replay, &[], std::slice::from_ref(chord));
                assert_saves(&replay, &better, chord.saving());
                with_new_flags += usize::from(!chord.to_flag.is_empty());
            }
            let with_all = played_out(&replay, &[], &waste.missed_chords);
            assert_saves(&replay, &with_all, waste.chord_savings());
            let unused = &waste.unused_flags;
            if planted == Planted::FlagsWithNoChords {
                assert_saves(&replay, &played_out(&replay, unused, &[]), waste.flags);
            }
        }
    }
    assert!(with_new_flags > 20, "{with_new_flags}");
}

#[test]
fn a_player_with_no_flags_is_not_told_to_set_any() {
    let mut replay = play(Planted::Nothing, 1);
    assert_eq!(WastedClicks::of(&replay), WastedClicks::default());
    let slip = Action::Mark(replay.layout.mines().next().unwrap(), Mark::Flag);
    replay.events.insert(1, Event { action: Some(slip), ..replay.events[0] });
    assert_eq!(WastedClicks::of(&replay).missed_chords, []);
}

fn on_a_corner(events: &[(Input, Option<Action>)]) -> Replay {
    let event = |&(input, action)| Event { at: Millis::ZERO, input, action };
    let layout = testing::layout(&["*...*", ".....", "....*"]);
    Replay { layout, win_rule: WinRule::Open, events: events.iter().map(event).collect() }
}

#[test]
fn a_flag_is_used_only_by_a_chord_that_opens_something_while_it_stands() {
    let (mine, number, far) = (Cell::new(0, 0), Cell::new(1, 0), Cell::new(4, 0));
    let actions = [
        Action::Reveal(number),
        Action::Mark(mine, Mark::Flag),
        Action::Mark(mine, Mark::None),
        Action::Mark(far, Mark::Flag),
        Action::Mark(mine, Mark::Flag),
        Action::Chord(number),
    ];
    assert_eq!(unused_flags(&on_a_corner(&actions.map(|it| (Input::Key, Some(it))))), [1, 3]);
}

#[test]
fn the_first_half_of_a_chord_is_no_idle_click_but_a_refused_chord_is() {
    let (number, point) = (Cell::new(1, 0), Point::centre_of(Cell::new(1, 0)));
    let click = |action| {
        [
            (Input::Press(Button::Left, point), None),
            (Input::Release(Button::Left, point), Some(action)),
        ]
    };
    let (reveal, chord) = (click(Action::Reveal(number)), click(Action::Chord(number)));
    let flag = [(Input::Key, Some(Action::Mark(Cell::new(0, 0), Mark::Flag)))];
    let idle = |parts: &[&[_]]| WastedClicks::of(&on_a_corner(&parts.concat())).idle;
    assert_eq!(idle(&[&reveal, &flag, &reveal, &chord]), []);
    assert_eq!(idle(&[&reveal, &reveal, &chord]), [number]);
    assert_eq!(idle(&[&reveal, &reveal, &flag, &chord]), [number]);
}

#[test]
fn a_long_stop_before_an_easy_move_is_named() {
    let mut replay = play(Planted::Nothing, 1);
    replay.events[2..].iter_mut().for_each(|event| event.at = event.at + Millis(20_000));
    let habit = Study::of(&replay, &Budget::default()).unwrap().costs.habit();
    assert!(
        matches!(habit, Some(Habit::Pauses(time)) if time.0.abs_diff(20_000) < 200),
        "{habit:?}"
    );
}
