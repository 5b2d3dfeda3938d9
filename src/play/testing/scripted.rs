//! A scripted Expert player who never loses, and who can be given one bad habit.

use crate::board::{Action, Board, Cell, Level, Mark, Random, Status};
use crate::play::puzzle::ChordStep;
use crate::play::{Event, Input, Millis, Pattern, Replay};
use crate::solver::{Budget, Prover, analyze, no_guess_layout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Planted {
    Nothing,
    FlagsWithNoChords,
    LongJumps,
    SlowAtOneTwo,
    NeedlessGuesses,
    /// Wrong flags, flags taken off, refused chords and clicks on nothing.
    Sloppiness,
}

struct Player {
    habit: Planted,
    board: Board,
    /// The mines that the player has worked out, flagged or not.
    mines: Vec<Cell>,
    events: Vec<Event>,
    last: Cell,
    random: Random,
}

/// A won game on a board that needs no guess.
pub fn play(habit: Planted, seed: u64) -> Replay {
    let start = Cell::new(3, 3);
    let layout = no_guess_layout(Level::EXPERT, start, seed, &Budget::default()).unwrap();
    let (board, random) = (Board::with_layout(layout.clone()), Random::new(seed));
    let mut player = Player { habit, board, mines: vec![], events: vec![], last: start, random };
    player.act(Action::Reveal(start), 0);
    while player.board.status() == Status::Playing {
        player.indulge();
        player.take_turn();
    }
    Replay { layout, win_rule: player.board.win_rule(), events: player.events }
}

impl Player {
    /// A move takes 200 to 400 ms, and a little more for each cell that the pointer travels.
    fn act(&mut self, action: Action, thought: u64) {
        if self.board.status().is_over() {
            return;
        }
        let cells = f64::from(self.last.distance(action.cell())).sqrt() as u64;
        let travel = cells * if self.habit == Planted::LongJumps { 40 } else { 5 };
        let wait = 200 + self.random.below(200) as u64 + travel + thought;
        let at = self.events.last().map_or(Millis::ZERO, |event| event.at + Millis(wait));
        self.events.push(Event { at, input: Input::Key, action: Some(action) });
        let _ = self.board.apply(action);
        self.last = action.cell();
    }

    /// Each number that has all its mines, with the cells that this proves safe.
    fn easy_steps(&mut self) -> Vec<ChordStep> {
        let mut steps = Vec::new();
        let mines_before = self.mines.len();
        for number in self.board.size().cells() {
            let Some(value) = self.board.position().number(number).map(usize::from) else {
                continue;
            };
            let (own, rest): (Vec<Cell>, Vec<Cell>) = self
                .board
                .position()
                .covered_neighbours(number)
                .partition(|it| self.mines.contains(it));
            if own.len() + rest.len() == value {
                self.mines.extend(rest);
            } else if own.len() == value {
                let to_flag = own.into_iter().filter(|&mine| self.board.can_open(mine)).collect();
                steps.push(ChordStep { number, to_flag, to_open: rest });
            }
        }
        if self.mines.len() > mines_before { self.easy_steps() } else { steps }
    }

    fn take_turn(&mut self) {
        let mut steps = self.easy_steps();
        steps.sort_by_key(|step| self.last.distance(step.number));
        let wanders = self.habit == Planted::LongJumps && self.random.below(2) == 0;
        let Some(step) = (if wanders { steps.last() } else { steps.first() }) else {
            return self.use_pattern();
        };
        if self.habit == Planted::FlagsWithNoChords {
            step.to_flag.iter().for_each(|&mine| self.act(Action::Mark(mine, Mark::Flag), 0));
        }
        let chords = self.habit == Planted::Sloppiness && self.random.below(3) == 0;
        let actions = if chords { step.actions() } else { vec![Action::Reveal(step.to_open[0])] };
        actions.into_iter().for_each(|action| self.act(action, 0));
    }

    fn use_pattern(&mut self) {
        let (position, budget) = (self.board.position().clone(), Budget::default());
        let mut prover = Prover::new(&position, &budget).unwrap();
        let Some(proof) = prover.any_safe(Some(self.last)).unwrap() else { return };
        let is_slow = self.habit == Planted::SlowAtOneTwo
            && proof.key_step().shown_pattern() == Pattern::OneTwo;
        self.act(Action::Reveal(proof.cell), if is_slow { 6000 } else { 100 });
    }

    fn indulge(&mut self) {
        let size = self.board.size();
        let cell = size.cell_at(self.random.below(size.area()));
        match self.habit {
            Planted::NeedlessGuesses if self.events.len() % 15 == 14 => self.guess(),
            Planted::Sloppiness if self.random.below(6) == 0 && self.board.can_open(cell) => {
                self.act(Action::Mark(cell, Mark::Flag), 0);
                self.act(Action::Reveal(cell), 0);
                self.act(Action::Mark(cell, Mark::None), 0);
            }
            Planted::Sloppiness if self.random.below(6) == 0 => self.act(Action::Chord(cell), 0),
            _ => {}
        }
    }

    /// Opens the nearest uncertain cell that happens to be safe.
    fn guess(&mut self) {
        let analysis = analyze(self.board.position(), &Budget::default()).unwrap();
        let is_lucky = |&cell: &Cell| {
            analysis.probability(cell) > Some(0.0) && !self.board.layout().unwrap().is_mine(cell)
        };
        let lucky = self.board.size().cells().filter(is_lucky);
        if let Some(cell) = lucky.min_by_key(|&cell| self.last.distance(cell)) {
            self.act(Action::Reveal(cell), 0);
        }
    }
}
