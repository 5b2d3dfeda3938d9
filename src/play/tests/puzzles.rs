use crate::board::{Action, Board, Cell, Status};
use crate::play::lessons::Lesson;
use crate::play::puzzle::{ChordStep, Marking, Puzzle, PuzzleKind, Recipe};
use crate::play::review::Verdict;
use crate::solver::{
    Budget, Choice, Guess, GuessKind, Judgement, Pattern, Prover, Tier, best_move,
};

fn puzzles(lesson: Lesson, count: u64) -> impl Iterator<Item = Puzzle> {
    let recipe = move |seed| Recipe::Lesson { lesson, is_reduced: seed % 2 == 1 };
    (0..count).map(move |seed| Puzzle::of(recipe(seed), seed, &Budget::default()).unwrap())
}

fn covered(board: &Board) -> Vec<Cell> {
    board.size().cells().filter(|&cell| board.can_open(cell)).collect()
}

fn judge(puzzle: &Puzzle, cell: Cell) -> Judgement {
    Verdict::of_cell(&puzzle.board, cell, &Budget::default()).judgement
}

/// The patterns by which the prover finds each safe cell, and whether that cell is an answer.
fn ways_in(puzzle: &Puzzle) -> Vec<(Pattern, bool)> {
    let budget = Budget::default();
    let mut prover = Prover::new(puzzle.board.position(), &budget).unwrap();
    let mut ways = Vec::new();
    for cell in covered(&puzzle.board) {
        let marking = puzzle.mark(Action::Reveal(cell), &puzzle.board);
        assert_eq!(
            matches!(marking, Marking::Right(_) | Marking::Elsewhere(_)),
            puzzle.analysis.is_safe(cell)
        );
        if let Marking::Right(proof) = &marking {
            assert_eq!(proof.cell, cell);
            ways.push((proof.key_step().shown_pattern(), true));
        } else if puzzle.analysis.is_safe(cell) {
            ways.push((prover.cell(cell).unwrap().unwrap().key_step().shown_pattern(), false));
        }
    }
    ways
}

#[test]
fn a_patterns_puzzle_needs_that_pattern_and_only_that_pattern_earns_credit() {
    for pattern in Pattern::ALL {
        for puzzle in puzzles(Lesson::Pattern(pattern), 12) {
            let ways = ways_in(&puzzle);
            assert!(ways.contains(&(pattern, true)));
            for (way, is_answer) in ways {
                assert_eq!(is_answer, way == pattern, "{pattern:?}, {way:?}");
                assert!(way.tier() >= pattern.tier(), "{pattern:?}, {way:?}");
            }
        }
    }
}

#[test]
fn no_single_number_solves_a_mixed_puzzle_or_one_of_known_mines() {
    for lesson in [Lesson::Mixed, Lesson::KnownMines] {
        for puzzle in puzzles(lesson, 30) {
            assert!(ways_in(&puzzle).iter().all(|(way, _)| way.tier() > Tier::Single));
        }
    }
}

#[test]
fn every_answer_to_a_puzzle_of_known_mines_takes_some_away() {
    for puzzle in puzzles(Lesson::KnownMines, 30) {
        for cell in covered(&puzzle.board) {
            if let Marking::Right(proof) = puzzle.mark(Action::Reveal(cell), &puzzle.board) {
                assert!(!proof.key_step().known_mines().is_empty());
            }
        }
    }
}

/// Whether a player who knew the mines could, with no more left clicks than this.
fn can_clear_by_reveals(board: &Board, clicks: usize) -> bool {
    let is_safe = |cell: &Cell| !board.layout().unwrap().is_mine(*cell);
    let Some(cell) = covered(board).into_iter().find(is_safe) else { return true };
    // Whatever opens this cell is a click on it, or on an empty cell that spreads to it.
    let openers = covered(board).into_iter().filter(is_safe).filter_map(|opener| {
        let mut after = board.clone();
        after.apply(Action::Reveal(opener)).opened().contains(&cell).then_some(after)
    });
    let most_open = openers.min_by_key(|after| covered(after).len()).unwrap();
    clicks > 0
        && (most_open.status() == Status::Won || can_clear_by_reveals(&most_open, clicks - 1))
}

#[test]
fn a_chording_board_can_be_cleared_in_its_limit_only_with_a_chord() {
    for puzzle in puzzles(Lesson::Chording, 60) {
        let PuzzleKind::Chording { limit, without_chords } = puzzle.kind else { panic!() };
        assert!(ChordStep::clicks_to_clear(&puzzle.board, limit).is_some());
        assert!(!can_clear_by_reveals(&puzzle.board, limit));
        assert!(can_clear_by_reveals(&puzzle.board, without_chords));
    }
}

#[test]
fn the_judge_marks_every_cell_of_a_guess_puzzle_and_about_half_have_no_safe_cell() {
    let mut without_safe_cell = 0;
    for puzzle in puzzles(Lesson::SafeOrGuess, 24) {
        let mut judgements = Vec::new();
        for cell in covered(&puzzle.board) {
            assert_eq!(
                puzzle.mark(Action::Reveal(cell), &puzzle.board),
                Marking::ForTheJudge(cell)
            );
            judgements.push(judge(&puzzle, cell));
        }
        assert!(!judgements.contains(&Judgement::Unknown));
        let best = best_move(puzzle.board.position(), &Budget::default()).unwrap().unwrap();
        assert!(!judge(&puzzle, best).is_at_fault());
        assert!(judgements.iter().any(Judgement::is_at_fault), "any cell would do");
        without_safe_cell += usize::from(!judgements.contains(&Judgement::Sound));
    }
    assert!((7..=17).contains(&without_safe_cell), "{without_safe_cell}");
}

#[test]
fn of_a_puzzles_even_choices_the_judge_calls_only_the_answer_unavoidable() {
    for puzzle in puzzles(Lesson::FiftyFifties, 20) {
        let PuzzleKind::FiftyFifty(choices) = &puzzle.kind else { panic!() };
        assert!(choices.len() >= 2);
        assert_eq!(choices.iter().filter(|choice| choice.witnesses.is_empty()).count(), 1);
        for choice in choices {
            let judgement = judge(&puzzle, choice.cells[0]);
            let is_final = matches!(
                judgement,
                Judgement::ForcedGuess(Guess {
                    kind: GuessKind::Unavoidable(Choice::FiftyFifty(_)),
                    ..
                })
            );
            assert_eq!(is_final, choice.witnesses.is_empty());
            assert!((judgement.risk().unwrap() - 0.5).abs() < 1e-9);
        }
    }
}
