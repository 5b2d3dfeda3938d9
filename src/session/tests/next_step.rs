use std::collections::HashSet;
use std::mem::discriminant;

use super::driver::*;
use super::learner::Learner;
use crate::board::{Cell, Level, Random, Status};
use crate::play::lessons::{Goal, Lesson, NextStep, PATH};
use crate::play::record::{Category, Record};
use crate::play::testing::{BEGINNER, won};
use crate::play::{Settings, Standing, Tip};
use crate::solver::{Budget, Pattern, best_move};

/// Does what the next step has started, with every answer right. A goal's game takes `seconds`.
fn carry_out(learner: &mut Learner, step: NextStep, seconds: u64) {
    if let NextStep::Goal(goal) = step {
        learner.open(Cell::new(4, 4));
        assert_eq!(learner.session().current().category().rule, goal.rule());
        assert_eq!(learner.session().board().size(), goal.level().size());
        learner.driver.wait(1000 * seconds);
        learner.driver.win();
        return learner.settle();
    }
    if learner.session().view().advice_panel().unwrap().example_of.is_some() {
        learner.run(Command::NextPuzzle);
    }
    while !matches!(learner.topic(), Topic::RoundOver(_) | Topic::SprintOver(_)) {
        learner.solve_puzzle();
        if step == NextStep::Lesson(Lesson::Sprint) {
            learner.driver.wait(15_000);
            learner.settle();
        } else {
            learner.run(Command::NextPuzzle);
        }
    }
}

#[test]
fn the_next_step_leads_from_an_empty_profile_along_the_whole_path() {
    let mut learner = Learner::new(Driver::with(settings()));
    for stage in &PATH {
        let lessons = stage.lessons.iter().map(|&lesson| NextStep::Lesson(lesson));
        for step in lessons.chain(stage.goals.iter().map(|&goal| NextStep::Goal(goal))) {
            assert_eq!(learner.next_step(), step);
            learner.run(Command::NextStep);
            let seconds = match step {
                NextStep::Goal(Goal::ExpertUnder(limit)) => limit - 1,
                _ => 400,
            };
            carry_out(&mut learner, step, seconds);
        }
    }
    assert_eq!(learner.next_step(), NextStep::Lesson(Lesson::Sprint));
    // A goal's level and rule held for this run only.
    assert_eq!(learner.session().settings(), &settings());
}

#[test]
fn a_veteran_with_an_imported_archive_is_not_sent_to_win_beginner() {
    let mut learner = Learner::new(Driver::with(settings()));
    let category = Category { size: Level::EXPERT.size(), mines: 99, ..BEGINNER };
    learner.history.add(Record { category, is_imported: true, ..won(1, 160_000) });
    assert_eq!(learner.next_step(), NextStep::Lesson(Lesson::Mixed));
    let goals = learner.session().training().goals();
    assert_eq!(Goal::ALL.map(|goal| goals.is_mastered(goal)).iter().filter(|it| **it).count(), 6);
}

#[test]
fn a_win_with_hints_reaches_its_goal_but_outgrows_no_lesson() {
    let mut learner = Learner::new(Driver::with(settings()));
    learner.history.add(Record { standing: Standing::Assisted, ..won(1, 60_000) });
    assert_eq!(learner.next_step(), NextStep::Lesson(Lesson::Pattern(Pattern::OneNumber)));
    learner.history.add(won(2, 60_000));
    assert_eq!(learner.next_step(), NextStep::Lesson(Lesson::Pattern(Pattern::OneOne)));
}

#[test]
fn losses_lead_to_their_mistakes_then_to_the_costly_pattern_and_then_on() {
    let mut learner = Learner::new(Driver::with(settings()));
    learner.history.add(won(1, 60_000));
    for _ in 0..4 {
        learner.run(Command::NewGame);
        learner.open(Cell::new(4, 4));
        learner.open(*learner.driver.covered(true).last().unwrap());
    }
    let steps = [(); 3].map(|()| {
        let step = learner.next_step();
        learner.run(Command::NextStep);
        carry_out(&mut learner, step, 0);
        step
    });
    let [NextStep::Mistakes(due), NextStep::Remedy { pattern, lost, played }, last] = steps else {
        panic!("{steps:?}");
    };
    assert!(due >= lost && lost >= 2);
    assert_eq!((pattern, played), (Pattern::OneNumber, 5));
    assert_eq!(last, NextStep::Lesson(Lesson::Pattern(Pattern::OneOne)));
}

#[test]
fn a_newcomers_mistakes_wait_for_the_first_lesson() {
    let mut learner = Learner::new(Driver::playing());
    learner.open(*learner.driver.covered(true).last().unwrap());
    let step = learner.next_step();
    assert_eq!((learner.mistakes().len(), step), (1, NextStep::Lesson(Lesson::FIRST)));
    learner.run(Command::NextStep);
    carry_out(&mut learner, step, 0);
    let links = learner.session().view().advice_panel().unwrap().links;
    assert_eq!(links, [Offer::AnotherRound(Lesson::FIRST)]);
    assert_eq!(learner.next_step(), NextStep::Mistakes(1));
}

#[test]
fn a_game_in_progress_goes_on_if_it_serves_the_goal() {
    let mut learner = Learner::new(Driver::playing());
    let id = learner.session().current().game().id();
    learner.run(Command::lesson(Lesson::Chording));
    learner.run(Command::Goal(Goal::Intermediate));
    let (session, current) = (learner.session(), learner.session().current());
    assert!(session.is_in_play() && session.question().is_none());
    assert_eq!((current.game().id(), current.goal()), (id, Some(Goal::Intermediate)));
    learner.run(Command::Goal(Goal::Expert));
    assert!(matches!(learner.session().question(), Some(Question::Leave(_))));
}

#[test]
fn bad_luck_brings_no_offer_of_a_rule_under_which_a_win_would_miss_the_goal() {
    for (start, is_offered) in
        [(Command::Level(Level::EXPERT), true), (Command::Goal(Goal::Expert), false)]
    {
        let mut learner = Learner::new(Driver::with(settings()));
        while learner.session().board().status() != Status::Lost {
            if !learner.session().current().game().in_progress() {
                learner.run(start);
            }
            let best = best_move(learner.session().board().position(), &Budget::default());
            learner.open(best.unwrap().unwrap());
        }
        learner.run(Command::Hint);
        let links = learner.session().view().advice_panel().unwrap().links.clone();
        assert!(links.contains(&Offer::TakeBack));
        assert_eq!(links.contains(&Offer::Forgiving), is_offered);
    }
}

#[test]
fn after_any_games_and_lessons_there_is_a_next_step_and_it_starts() {
    let mut kinds = HashSet::new();
    for seed in 0..12 {
        let (mut learner, mut random) = (Learner::new(Driver::with(settings())), Random::new(seed));
        for _ in 0..8 {
            let lesson = Lesson::all().nth(random.below(3)).unwrap();
            match random.below(5) {
                0 => learner.sleep_a_night(),
                1 => {
                    learner.run(Command::lesson(lesson));
                    carry_out(&mut learner, NextStep::Lesson(lesson), 0);
                }
                choice => {
                    learner.run(Command::Goal(Goal::ALL[random.below(4).min(seed as usize % 4)]));
                    learner.open(Cell::new(4, 4));
                    if choice == 2 {
                        learner.driver.win()
                    } else {
                        learner.driver.lose()
                    }
                    learner.settle();
                }
            }
            let step = learner.next_step();
            kinds.insert(discriminant(&step));
            learner.run(Command::NextStep);
            let session = learner.session();
            match step {
                NextStep::Goal(goal) => assert_eq!(session.board().size(), goal.level().size()),
                _ => assert!(session.puzzle().is_some(), "seed {seed}: {step:?}"),
            }
            if matches!(step, NextStep::Mistakes(_)) || random.below(2) == 0 {
                carry_out(&mut learner, step, 400);
            }
        }
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn a_player_who_is_stuck_is_told_of_hints_once() {
    let mut driver = Driver::with(Settings { tips: true, ..settings() }).begun();
    driver.wait(19_000);
    assert_ne!(driver.session.notices().tip(), Some(Tip::Hint));
    driver.wait(2000);
    assert_eq!(driver.session.notices().tip(), Some(Tip::Hint));
    driver.run(Command::DismissNotices);
    driver.flag_a_mine();
    driver.wait(21_000);
    assert_ne!(driver.session.notices().tip(), Some(Tip::Hint));
}
