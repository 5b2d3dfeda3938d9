//! One step of a proof: what it reads, how it reasons, and what it proves.

use crate::board::Cell;

/// How much a step reads, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// One number. The counter is one too, once it is 0 or equals the unknown cells.
    Single,
    /// Two numbers that share a cell.
    Pair,
    /// Three or more numbers, without the mine total.
    Group,
    /// Any numbers, and the mine total.
    Count,
}

impl Tier {
    /// As in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::Pair => "pair",
            Self::Group => "group",
            Self::Count => "count",
        }
    }
}

/// The name that players know a step by, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    OneNumber,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    Hole,
    Triangle,
    Corner,
    Chain,
    MineCount,
}

impl Pattern {
    pub const ALL: [Self; 10] = [
        Self::OneNumber,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Hole,
        Self::Triangle,
        Self::Corner,
        Self::Chain,
        Self::MineCount,
    ];

    /// As in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::OneNumber => "one-number",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::Hole => "hole",
            Self::Triangle => "triangle",
            Self::Corner => "corner",
            Self::Chain => "chain",
            Self::MineCount => "mine-count",
        }
    }

    pub fn tier(self) -> Tier {
        match self {
            Self::OneNumber => Tier::Single,
            Self::Corner | Self::Chain => Tier::Group,
            Self::MineCount => Tier::Count,
            _ => Tier::Pair,
        }
    }
}

/// An open number or the mine total, with the cells that are settled taken away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Number {
    /// `None` for the mine total.
    pub cell: Option<Cell>,
    /// The mines among `unknown`.
    pub need: usize,
    /// These three are its covered cells, each in reading order.
    pub unknown: Vec<Cell>,
    pub known_mines: Vec<Cell>,
    pub known_safe: Vec<Cell>,
}

impl Number {
    /// What it shows.
    pub fn value(&self) -> usize {
        self.need + self.known_mines.len()
    }

    pub fn touches(&self, cell: Cell) -> bool {
        self.unknown.binary_search(&cell).is_ok()
    }

    /// Whether it settles all its cells by itself.
    pub(super) fn is_decided(&self) -> bool {
        self.need == 0 || self.need == self.unknown.len()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub pattern: Pattern,
    pub reason: Reason,
    /// None can be left out.
    pub numbers: Vec<Number>,
    /// These two are in reading order.
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
}

impl Step {
    pub fn tier(&self) -> Tier {
        self.pattern.tier()
    }

    /// A counter at 0 is one number to the solver, but is the mine count to a player.
    pub fn shown_pattern(&self) -> Pattern {
        if self.uses_total() { Pattern::MineCount } else { self.pattern }
    }

    pub fn uses_total(&self) -> bool {
        self.numbers.iter().any(|number| number.cell.is_none())
    }

    pub fn proved(&self) -> impl Iterator<Item = Cell> + Clone {
        self.safe.iter().chain(&self.mines).copied()
    }

    pub fn proves(&self, cell: Cell) -> bool {
        self.safe.binary_search(&cell).is_ok() || self.mines.binary_search(&cell).is_ok()
    }

    /// In reading order.
    pub fn known_mines(&self) -> Vec<Cell> {
        Cell::sorted(self.numbers.iter().flat_map(|number| &number.known_mines).copied())
    }

    /// The settled cells that it leans on. Some may come twice.
    pub fn known(&self) -> impl Iterator<Item = Cell> {
        self.numbers.iter().flat_map(|it| it.known_mines.iter().chain(&it.known_safe)).copied()
    }
}

/// Indexes are into the step's numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The number needs no more mines.
    Complete,
    /// The number needs all of its cells.
    Full,
    /// The first `needy` numbers need all the mines that the others allow in the cells which they
    /// share, and one in each cell of their own. No two numbers on one side share a cell.
    Compare { needy: usize },
    /// The numbers are in a line, and each 1 forces a mine on the far side of the 2 beside it.
    /// Those two mines complete them all.
    Line,
    /// Each link narrows down an area, and the last one settles its own.
    Links(Vec<Link>),
    /// If the proved cell were the opposite, each link would settle its area, and the `broken`
    /// number would then have too many mines or too few.
    Suppose { links: Vec<Link>, broken: usize, has_too_many: bool },
    /// Every way to satisfy the numbers agrees, and no plainer reason was found.
    Exhaustive,
}

/// What one number says about some of its cells, given earlier links about others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub number: usize,
    /// The indexes of those earlier links.
    pub given: Vec<usize>,
    pub area: Vec<Cell>,
    pub bound: Bound,
    pub mines: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtLeast,
    AtMost,
    Exactly,
}
