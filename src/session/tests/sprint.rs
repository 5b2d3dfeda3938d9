use super::driver::*;
use super::learner::Learner;
use crate::play::lessons::Lesson;
use crate::solver::Pattern;

fn result(learner: &Learner) -> SprintResult {
    let &Topic::SprintOver(result) = learner.topic() else { panic!("{:?}", learner.topic()) };
    result
}

#[test]
fn a_sprint_gets_harder_ends_after_three_minutes_and_names_the_slowest_pattern() {
    let (mut learner, mut patterns) = (Learner::in_lesson(Lesson::Sprint), Vec::new());
    for _ in 0..24 {
        let pattern = learner.puzzle().proof().unwrap().key_step().shown_pattern();
        learner.driver.wait(if pattern == Pattern::OneNumber { 9000 } else { 1000 });
        learner.solve_puzzle();
        patterns.push(pattern);
    }
    assert!(patterns[0] == Pattern::OneNumber && patterns[20] > Pattern::OneTwo, "{patterns:?}");
    learner.driver.wait(learner.session().view().time().0);
    learner.settle();
    let result = result(&learner);
    assert_eq!((result.score, result.slowest.unwrap().0), (24, Pattern::OneNumber));
    assert_eq!(learner.driver.moment.steady.0, 180_000);
    assert_eq!(learner.session().training().scores().best_sprint, 24);
}

#[test]
fn three_wrong_answers_end_a_sprint_and_each_is_gone_through() {
    let (mut learner, mut misses) = (Learner::in_lesson(Lesson::Sprint), Vec::new());
    for _ in 0..3 {
        let mine = learner.driver.covered(true)[0];
        // A move in the first instant was meant for the board before.
        learner.open(mine);
        learner.driver.wait(500);
        misses.push((learner.driver.picture(), mine));
        learner.open(mine);
    }
    assert_eq!((result(&learner).score, result(&learner).wrong), (0, 3));
    for (picture, mine) in misses {
        learner.run(Command::NextPuzzle);
        assert!(matches!(learner.topic(), Topic::Miss(cell, _) if *cell == mine));
        assert_eq!(learner.driver.picture(), picture);
    }
    learner.run(Command::NextPuzzle);
    assert_eq!(result(&learner).wrong, 3);
}
