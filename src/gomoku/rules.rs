//! The rules of five in a row. They know nothing of files or drawing.

pub const SIDE: u8 = 15;
const WINNING_LENGTH: usize = 5;
const POINTS: usize = SIDE as usize * SIDE as usize;

/// A crossing of the board's lines. It is always on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    x: u8,
    y: u8,
}

impl Point {
    pub const CENTRE: Self = Self { x: SIDE / 2, y: SIDE / 2 };

    /// Returns `None` off the board.
    pub fn new(x: i32, y: i32) -> Option<Self> {
        let within = |place: i32| u8::try_from(place).ok().filter(|&place| place < SIDE);
        Some(Self { x: within(x)?, y: within(y)? })
    }

    pub fn x(self) -> u8 {
        self.x
    }

    pub fn y(self) -> u8 {
        self.y
    }

    pub fn moved(self, dx: i32, dy: i32) -> Option<Self> {
        Self::new(i32::from(self.x) + dx, i32::from(self.y) + dy)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    #[default]
    Red,
    Blue,
}

impl Player {
    fn other(self) -> Self {
        if self == Self::Red { Self::Blue } else { Self::Red }
    }
}

/// Games won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub red: u16,
    pub blue: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    ToMove(Player),
    Won(Player),
    Draw,
}

/// Why a stone was not placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Occupied,
    GameOver,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    first: Player,
    /// From the games before this one.
    earlier: Score,
    moves: Vec<Point>,
    stones: [[Option<Player>; SIDE as usize]; SIDE as usize],
    /// Each from end to end. One stone can complete several.
    winning_lines: Vec<Vec<Point>>,
}

impl Game {
    pub fn new(first: Player, earlier: Score) -> Self {
        Self { first, earlier, ..Self::default() }
    }

    /// The next game of the match. After a finished game, the other player starts.
    pub fn next(&self) -> Self {
        Self::new(if self.is_over() { self.first.other() } else { self.first }, self.score())
    }

    pub fn first(&self) -> Player {
        self.first
    }

    pub fn earlier_score(&self) -> Score {
        self.earlier
    }

    /// With this game's result, which undoing its last move takes away again.
    pub fn score(&self) -> Score {
        let add =
            |wins: u16, player| wins.saturating_add((self.status() == Status::Won(player)).into());
        Score {
            red: add(self.earlier.red, Player::Red),
            blue: add(self.earlier.blue, Player::Blue),
        }
    }

    pub fn clear_earlier_score(&mut self) {
        self.earlier = Score::default();
    }

    pub fn is_over(&self) -> bool {
        !matches!(self.status(), Status::ToMove(_))
    }

    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    pub fn stone(&self, point: Point) -> Option<Player> {
        self.stones[usize::from(point.y)][usize::from(point.x)]
    }

    pub fn winning_lines(&self) -> &[Vec<Point>] {
        &self.winning_lines
    }

    pub fn status(&self) -> Status {
        let player_of =
            |turn: usize| if turn.is_multiple_of(2) { self.first } else { self.first.other() };
        match self.moves.len() {
            made if !self.winning_lines.is_empty() => Status::Won(player_of(made - 1)),
            POINTS => Status::Draw,
            made => Status::ToMove(player_of(made)),
        }
    }

    pub fn in_progress(&self) -> bool {
        !self.moves.is_empty() && !self.is_over()
    }

    /// Places the stone of the player whose turn it is.
    pub fn place(&mut self, point: Point) -> Result<(), Refusal> {
        let Status::ToMove(player) = self.status() else { return Err(Refusal::GameOver) };
        if self.stone(point).is_some() {
            return Err(Refusal::Occupied);
        }
        self.stones[usize::from(point.y)][usize::from(point.x)] = Some(player);
        self.moves.push(point);
        let lines =
            [(1, 0), (0, 1), (1, 1), (1, -1)].map(|(dx, dy)| self.run_through(point, dx, dy));
        self.winning_lines =
            lines.into_iter().filter(|line| line.len() >= WINNING_LENGTH).collect();
        Ok(())
    }

    /// Takes back the last stone, even a winning one, and returns where it was.
    pub fn undo(&mut self) -> Option<Point> {
        let point = self.moves.pop()?;
        self.stones[usize::from(point.y)][usize::from(point.x)] = None;
        self.winning_lines.clear();
        Some(point)
    }

    fn run_through(&self, point: Point, dx: i32, dy: i32) -> Vec<Point> {
        let walk = |from: Point, sign: i32| {
            std::iter::successors(Some(from), move |at| at.moved(sign * dx, sign * dy))
                .take_while(move |&at| self.stone(at) == self.stone(point))
        };
        walk(walk(point, -1).last().unwrap_or(point), 1).collect()
    }
}
