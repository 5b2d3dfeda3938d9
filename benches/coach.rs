//! How long a proof takes in Expert games, and how often a step has no reason to give.
//!
//!     cargo bench --bench coach --no-default-features --features unstable-internals

use std::io::{self, Write};
use std::time::{Duration, Instant};

use minesweeper::board::{Action, Board, Cell, Level};
use minesweeper::internals::{DealRule, Hint, Reason, Tier, hint};
use minesweeper::solver::{Budget, analyze};

const GAMES: u64 = 4000;
const TIERS: [Tier; 4] = [Tier::Single, Tier::Pair, Tier::Group, Tier::Count];

/// One position, where a hint found a safe cell.
struct Sample {
    tier: Tier,
    proof: Duration,
    analysis: Duration,
    is_exhaustive: bool,
}

/// Plays by hints alone, guesses included. Every other board needs no guess.
fn play(seed: u64, samples: &mut Vec<Sample>) -> io::Result<()> {
    let (budget, mut cell) = (Budget::default(), Cell::new(3, 3));
    let rule = if seed.is_multiple_of(2) { DealRule::Ordinary } else { DealRule::NoGuess };
    let layout = rule.layout(Level::EXPERT, cell, seed, &budget).map_err(io::Error::other)?;
    let mut board = Board::with_layout(layout);
    while board.apply(Action::Reveal(cell)).ending().is_none() {
        let began = Instant::now();
        let hint = hint(board.position(), &[], Some(cell), &budget);
        let proved = Instant::now();
        analyze(board.position(), &budget).map_err(io::Error::other)?;
        let (time, analysis) = (proved - began, proved.elapsed());
        cell = match hint.map_err(io::Error::other)? {
            Some(Hint::Safe(proof) | Hint::WrongFlag(proof)) => {
                let step = proof.key_step();
                let is_exhaustive = step.reason == Reason::Exhaustive;
                samples.push(Sample { tier: step.tier(), proof: time, analysis, is_exhaustive });
                proof.cell
            }
            Some(Hint::Guess { cell, .. }) => cell,
            None => break,
        };
    }
    Ok(())
}

fn report<'a>(name: &str, samples: impl Iterator<Item = &'a Sample> + Clone) -> io::Result<()> {
    let spread = |time: fn(&Sample) -> Duration| {
        let mut times: Vec<_> = samples.clone().map(time).collect();
        times.sort();
        [500, 990, 1000].map(|per_mille| times[(times.len() - 1) * per_mille / 1000])
    };
    let ([median, slow, worst], [analysis, ..]) = (spread(|it| it.proof), spread(|it| it.analysis));
    let (count, bare) = (samples.clone().count(), samples.filter(|it| it.is_exhaustive).count());
    writeln!(
        io::stdout(),
        "{name:<7}{count:>7} proofs: median {median:.2?} ({:.1} analyses), p99 {slow:.2?}, worst \
         {worst:.2?}; {bare} with no reason ({:.1}%)",
        median.div_duration_f64(analysis),
        100.0 * bare as f64 / count as f64,
    )
}

fn main() -> io::Result<()> {
    let mut samples = Vec::new();
    (0..GAMES).try_for_each(|seed| play(seed, &mut samples))?;
    report("all", samples.iter())?;
    TIERS
        .into_iter()
        .try_for_each(|tier| report(tier.name(), samples.iter().filter(|it| it.tier == tier)))
}
