//! What should count, in plain values. It uses nothing of the product.

use std::collections::{BTreeMap, HashSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Dealt,
    Code,
    /// A restart, a take-back or a layout from a file.
    Chosen,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub id: u64,
    board: String,
    origin: Origin,
    /// The day whose board it is, if that was today somewhere when it was asked for or ended.
    day: Option<i64>,
    pub was_known: bool,
    pub had_help: bool,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won { milliseconds: u64 },
    Lost,
    Quit,
}

impl Game {
    pub fn winning_time(&self) -> Option<u64> {
        if let Some(Ending::Won { milliseconds }) = self.ending { Some(milliseconds) } else { None }
    }

    pub fn is_in_statistics(&self) -> bool {
        self.origin == Origin::Dealt && !self.was_known
    }

    pub fn record_time(&self) -> Option<u64> {
        self.winning_time().filter(|_| self.is_in_statistics() && !self.had_help)
    }
}

#[derive(Default)]
pub struct Model {
    pub today: i64,
    pub daily_boards: BTreeMap<String, i64>,
    pub finished: Vec<Game>,
    unfinished: Vec<Game>,
    known_boards: HashSet<String>,
    reset_at: usize,
}

impl Model {
    pub fn is_unfinished(&self, id: u64) -> bool {
        self.unfinished.iter().any(|game| game.id == id)
    }

    pub fn day_of(&self, board: &str) -> Option<i64> {
        self.daily_boards.get(board).copied().filter(|day| (day - self.today).abs() <= 1)
    }

    pub fn begin(&mut self, id: u64, board: String, origin: Origin, day: Option<i64>) {
        let mut is_known = self.known_boards.contains(&board);
        for other in self.unfinished.iter_mut().filter(|other| other.board == board) {
            is_known = true;
            other.was_known |= other.origin == Origin::Code;
        }
        let was_known = origin == Origin::Chosen || (origin == Origin::Code && is_known);
        let game = Game { id, board, origin, day, was_known, had_help: false, ending: None };
        self.unfinished.push(game);
    }

    pub fn help(&mut self, id: u64) {
        self.unfinished.iter_mut().filter(|it| it.id == id).for_each(|it| it.had_help = true);
    }

    pub fn show_mines(&mut self, board: &str) {
        self.known_boards.insert(board.to_owned());
        self.unfinished
            .iter_mut()
            .filter(|it| it.board == board)
            .for_each(|it| it.was_known = true);
    }

    pub fn end(&mut self, id: u64, ending: Ending) {
        let place = self.unfinished.iter().position(|game| game.id == id).unwrap();
        let game = self.unfinished.remove(place);
        self.show_mines(&game.board);
        let day = game.day.or(self.day_of(&game.board));
        self.finished.push(Game { ending: Some(ending), day, ..game });
    }

    pub fn reset(&mut self) {
        self.reset_at = self.finished.len();
    }

    fn since_reset(&self) -> impl Iterator<Item = &Game> {
        self.finished[self.reset_at..].iter()
    }

    /// Games won and played.
    pub fn score(&self) -> (usize, usize) {
        let games: Vec<_> = self.since_reset().filter(|game| game.is_in_statistics()).collect();
        (games.iter().filter_map(|game| game.winning_time()).count(), games.len())
    }

    pub fn best_times(&self) -> Vec<u64> {
        let mut times: Vec<_> = self.since_reset().filter_map(Game::record_time).collect();
        times.sort_unstable();
        times.truncate(5);
        times
    }

    pub fn losses(&self) -> Vec<u64> {
        let is_real_loss = |game: &&Game| game.ending == Some(Ending::Lost) && !game.was_known;
        self.since_reset().filter(is_real_loss).map(|game| game.id).collect()
    }

    pub fn streak(&self) -> usize {
        let first_tries = self.finished.iter().filter(|game| !game.was_known);
        let won: HashSet<_> =
            first_tries.filter(|it| it.winning_time().is_some()).filter_map(|it| it.day).collect();
        let last = [1, 0, -1].map(|gap| self.today + gap).into_iter().find(|it| won.contains(it));
        last.map_or(0, |last| (0..).take_while(|back| won.contains(&(last - back))).count())
    }
}
