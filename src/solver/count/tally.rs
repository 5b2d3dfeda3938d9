//! Counts the paths through the graph: forward to each node, and backward from it.
//!
//! The layouts that use an edge are the ways to reach it times the ways to finish from it, so two
//! passes give every group's chance.

use std::collections::HashMap;

use super::Rest;
use super::graph::{Edge, Graph, Node};
use super::weight::{Weight, Wide};
use crate::board::Random;
use crate::solver::SolveError;
use crate::solver::budget::Meter;

/// `CHOOSE[n][k]` ways to put `k` mines in a group of `n` cells.
const CHOOSE: [[f64; 9]; 9] = {
    let mut table = [[0.0; 9]; 9];
    let mut index = 0;
    while index < 81 {
        let (n, k) = (index / 9, index % 9);
        table[n][k] = match (n, k) {
            (_, 0) => 1.0,
            (0, _) => 0.0,
            _ => table[n - 1][k - 1] + table[n - 1][k],
        };
        index += 1;
    }
    table
};

/// The weight of the layouts with a mine on some cell, and of those without.
#[derive(Clone, Copy, Debug)]
struct Split<W> {
    mine: W,
    safe: W,
}

impl<W: Weight> Split<W> {
    fn empty() -> Self {
        Self { mine: W::of(0.0), safe: W::of(0.0) }
    }

    #[inline]
    fn add(&mut self, layouts: W, mines: usize, cells: usize) {
        self.mine = self.mine + layouts * W::of(mines as f64);
        self.safe = self.safe + layouts * W::of((cells - mines) as f64);
    }

    /// Rounding never turns a near certainty into 0 or 1.
    fn chance(self) -> f64 {
        match (self.mine.is_zero(), self.safe.is_zero()) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => self.mine.over(self.mine + self.safe).clamp(f64::MIN_POSITIVE, 1f64.next_down()),
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Tally<W> {
    /// For each node and number of mines so far, the ways to get there.
    before: Vec<W>,
    /// Likewise, the ways to fill the rest of the board.
    after: Vec<W>,
    groups: Vec<Split<W>>,
}

impl<W: Weight> Tally<W> {
    /// Fills in each group's chance, and returns the interior's and the number of layouts.
    pub(super) fn run(
        &mut self,
        graph: &Graph,
        interior: Rest,
        chances: &mut [f64],
        meter: &mut Meter,
    ) -> Result<(f64, Wide), SolveError> {
        meter.spend(graph.products.saturating_mul(3 * W::STEPS) + interior.cells / 4)?;
        for weights in [&mut self.before, &mut self.after] {
            weights.clear();
            weights.resize(graph.weight_count, W::of(0.0));
        }
        self.count_forward(graph, meter)?;
        let (layouts, interior) = self.fill_interior(graph.root(), interior);
        self.groups.clear();
        self.groups.resize(chances.len(), Split::empty());
        if !layouts.is_zero() {
            self.count_backward(graph, meter)?;
        }
        for (chance, split) in chances.iter_mut().zip(&self.groups) {
            *chance = split.chance();
        }
        Ok((interior.chance(), layouts.widen()))
    }

    /// Fills in each group's mines along one path, which is as likely as it has layouts. It walks
    /// back through the weights that [`Self::run`] left.
    pub(super) fn draw(&self, graph: &Graph, random: &mut Random, by_group: &mut [usize]) {
        let ways = |node: Node, mines: u32| {
            (node.fewest..=node.most).contains(&mines).then(|| self.before[node.weight_for(mines)])
        };
        let root = graph.root();
        let totals = (root.fewest..=root.most)
            .filter_map(|it| Some((it, ways(root, it)? * self.after[root.weight_for(it)])));
        // The mines up to each node that the path passes, by where the node's weights begin.
        let mut path = HashMap::from([(root.weights().start, pick(totals, random))]);
        for [a, b, product] in graph.joins().rev() {
            let mines = path[&product.weights().start];
            let splits = (a.fewest..=a.most.min(mines))
                .filter_map(|in_a| Some((in_a, ways(a, in_a)? * ways(b, mines - in_a)?)));
            let in_a = pick(splits, random);
            path.extend([(a.weights().start, in_a), (b.weights().start, mines - in_a)]);
        }
        for layer in graph.edges.chunk_by(|a, b| a.group == b.group).rev() {
            let edges = layer.iter().filter_map(|edge| {
                let after = path.get(&graph.nodes[edge.to as usize].weights().start)?;
                let ((from, _, own), before) =
                    (ends(graph, edge), after.checked_sub(edge.mines.into())?);
                Some(((edge, from, before), ways(from, before)? * W::of(own)))
            });
            let (edge, from, before) = pick(edges, random);
            by_group[usize::from(edge.group)] = edge.mines.into();
            path.insert(from.weights().start, before);
        }
    }

    fn count_forward(&mut self, graph: &Graph, meter: &mut Meter) -> Result<(), SolveError> {
        for &source in &graph.sources {
            self.before[graph.nodes[source].weight_for(0)] = W::of(1.0);
        }
        for edge in &graph.edges {
            let (from, to, ways) = ends(graph, edge);
            add_scaled(&mut self.before, from, to, W::of(ways));
        }
        for [a, b, product] in graph.joins() {
            meter.spend(0)?;
            for mines in a.fewest..=a.most {
                let ways = self.before[a.weight_for(mines)];
                add_scaled(&mut self.before, b, product.weight_for(mines + b.fewest), ways);
            }
        }
        Ok(())
    }

    /// Weighs each number of mines on the frontier by the ways to put the others in the interior.
    fn fill_interior(&mut self, root: Node, Rest { cells, mines }: Rest) -> (W, Split<W>) {
        let (mut layouts, mut split) = (W::of(0.0), Split::empty());
        let Some(mines) = mines else {
            self.after[root.weights()].fill(W::of(1.0));
            split.add(W::of(1.0), 1, 2);
            return (self.before[root.weights()].iter().fold(layouts, |sum, &it| sum + it), split);
        };
        let mut last_ways = None;
        for on_frontier in (root.fewest..=root.most).rev() {
            let inside = usize::try_from(mines - on_frontier as isize).ok();
            let Some(inside) = inside.filter(|&inside| inside <= cells) else { continue };
            let ways = match last_ways {
                None => choose(cells, inside),
                Some(ways) => ways * choose_ratio::<W>(cells, inside),
            };
            last_ways = Some(ways);
            let index = root.weight_for(on_frontier);
            self.after[index] = ways;
            layouts = layouts + self.before[index] * ways;
            split.add(self.before[index] * ways, inside, cells);
        }
        (layouts, split)
    }

    fn count_backward(&mut self, graph: &Graph, meter: &mut Meter) -> Result<(), SolveError> {
        for [a, b, product] in graph.joins().rev() {
            meter.spend(0)?;
            for (factor, other) in [(a, b), (b, a)] {
                for mines in factor.fewest..=factor.most {
                    let finishes = &self.after[product.weight_for(mines + other.fewest)..];
                    let ways = dot(&self.before[other.weights()], finishes);
                    self.after[factor.weight_for(mines)] = ways;
                }
            }
        }
        for edge in graph.edges.iter().rev() {
            let (from, to, ways) = ends(graph, edge);
            let (earlier, later) = self.after.split_at_mut(to);
            let (ways, mut layouts) = (W::of(ways), W::of(0.0));
            let weights = earlier[from.weights()].iter_mut().zip(&self.before[from.weights()]);
            for ((after, &before), &finishes) in weights.zip(&*later) {
                *after = *after + finishes * ways;
                layouts = layouts + finishes * ways * before;
            }
            self.groups[usize::from(edge.group)].add(layouts, edge.mines.into(), edge.size.into());
        }
        Ok(())
    }
}

/// One of `choices`, each as likely as its weight. They must not all be zero.
fn pick<T: Copy, W: Weight>(choices: impl Iterator<Item = (T, W)>, random: &mut Random) -> T {
    let (mut chosen, mut total) = (None, W::of(0.0));
    for (choice, weight) in choices.filter(|(_, weight)| !weight.is_zero()) {
        total = total + weight;
        if random.fraction() < weight.over(total) {
            chosen = Some(choice);
        }
    }
    chosen.expect("a path with layouts goes on")
}

/// An edge's first node, where that node's weights land in the second, and the edge's own ways.
#[inline]
fn ends(graph: &Graph, edge: &Edge) -> (Node, usize, f64) {
    let from = graph.nodes[edge.from as usize];
    let to = graph.nodes[edge.to as usize].weight_for(from.fewest + u32::from(edge.mines));
    (from, to, CHOOSE[usize::from(edge.size)][usize::from(edge.mines)])
}

#[inline]
fn add_scaled<W: Weight>(weights: &mut [W], from: Node, to: usize, factor: W) {
    let (earlier, later) = weights.split_at_mut(to);
    for (sum, &weight) in later.iter_mut().zip(&earlier[from.weights()]) {
        *sum = *sum + weight * factor;
    }
}

#[inline]
fn dot<W: Weight>(a: &[W], b: &[W]) -> W {
    a.iter().zip(b).fold(W::of(0.0), |sum, (&a, &b)| sum + a * b)
}

fn choose<W: Weight>(n: usize, k: usize) -> W {
    (1..=k.min(n - k)).fold(W::of(1.0), |ways, k| ways * choose_ratio(n, k))
}

/// `choose(n, k) / choose(n, k - 1)`.
#[inline]
fn choose_ratio<W: Weight>(n: usize, k: usize) -> W {
    W::of(f64::from((n - k + 1) as u32) / f64::from(k as u32))
}
