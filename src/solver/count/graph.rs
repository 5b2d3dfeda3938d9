//! Every way to satisfy the clues, as the paths through a layered graph.
//!
//! A layer decides how many mines one group holds. A node is what the partly counted clues still
//! need, so all the beginnings that leave the same needs share one node and all that follows it.

use std::ops::Range;

use super::frontier::{Frontier, Group, MAX_OPEN_CLUES};
use crate::solver::SolveError;
use crate::solver::budget::Meter;
use crate::solver::places::Places;

// Together these keep a count under 512 MiB.
const MAX_LAYER_NODES: usize = 1 << 18;
const MAX_EDGES: usize = 3 << 20;
const MAX_WEIGHTS: usize = 8 << 20;

const STEPS_PER_EDGE: usize = 12;

/// Four bits for each open clue: the mines that it still needs.
type Needs = u128;

/// Where a node's weights are kept: one for each number of mines in `fewest..=most`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub(super) fewest: u32,
    pub(super) most: u32,
    start: u32,
}

impl Node {
    #[inline]
    pub(super) fn len(self) -> usize {
        (self.most - self.fewest) as usize + 1
    }

    #[inline]
    pub(super) fn weights(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len()
    }

    /// Where the weight for `mines` is kept.
    #[inline]
    pub(super) fn weight_for(self, mines: u32) -> usize {
        (self.start + mines - self.fewest) as usize
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) from: u32,
    pub(super) to: u32,
    pub(super) group: u16,
    pub(super) size: u8,
    pub(super) mines: u8,
}

/// A clue during the sweep.
#[derive(Clone, Copy, Debug)]
struct Tracked {
    /// Where in [`Needs`] it is, once it is open.
    shift: Option<u8>,
    cells_left: u8,
}

/// What one layer does to the needs.
#[derive(Debug, Default)]
struct Layer {
    /// The needs of the clues that open here.
    opening: Needs,
    /// What each mine in the group takes off.
    per_mine: Needs,
    /// For each of the group's clues, its shift and the cells that it has left afterwards.
    clues: [(u8, u8); 8],
    clue_count: usize,
}

impl Layer {
    /// The numbers of mines in the group that neither exceed a clue nor leave it short.
    #[inline]
    fn choices(&self, needs: Needs, size: u8) -> Range<u8> {
        let (mut fewest, mut most) = (0, size);
        for &(shift, cells_left) in &self.clues[..self.clue_count] {
            let need = (needs >> shift) as u8 & 0xf;
            fewest = fewest.max(need.saturating_sub(cells_left));
            most = most.min(need);
        }
        fewest..most + 1
    }
}

#[derive(Debug, Default)]
pub(super) struct Graph {
    pub(super) nodes: Vec<Node>,
    /// Every edge into a node comes before any edge out of it.
    pub(super) edges: Vec<Edge>,
    /// The first node of each region: groups that no clue links to any other.
    pub(super) sources: Vec<usize>,
    /// A product tree. It begins with an empty region and each region's last node, and goes on
    /// with one node for each two before it, up to the whole frontier.
    pub(super) tree: Vec<usize>,
    pub(super) weight_count: usize,
    /// The multiplications in one pass over the edges and the tree.
    pub(super) products: usize,
    tracked: Vec<Tracked>,
    slots_in_use: u32,
    needs: Vec<Needs>,
    next_needs: Vec<Needs>,
    /// A hash table of one more than the indexes in `next_needs`.
    table: Vec<u32>,
}

impl Graph {
    pub(super) fn build(
        &mut self,
        frontier: &Frontier,
        places: &Places,
        meter: &mut Meter,
    ) -> Result<(), SolveError> {
        self.clear(frontier);
        self.start_region();
        self.tree.push(0);
        for &(group, clue) in &frontier.order {
            if self.slots_in_use == 0 {
                self.start_region();
            }
            let layer = self.plan_layer(frontier, frontier.groups[group])?;
            let edges = self.add_layer(&layer, group, frontier.groups[group].size);
            if edges == 0 {
                return Err(SolveError::Contradiction(places.cell(frontier.clues[clue].place)));
            }
            meter.spend(edges * STEPS_PER_EDGE)?;
            self.check_memory()?;
            if self.slots_in_use == 0 {
                self.tree.push(self.nodes.len() - 1);
            }
        }
        self.join_regions();
        self.check_memory()
    }

    /// The nodes of the product tree, each as two factors and their product, leaves first.
    pub(super) fn joins(&self) -> impl DoubleEndedIterator<Item = [Node; 3]> {
        let leaves = self.sources.len();
        (0..leaves - 1).map(move |join| {
            [2 * join, 2 * join + 1, leaves + join].map(|index| self.nodes[self.tree[index]])
        })
    }

    /// The node for the whole frontier.
    pub(super) fn root(&self) -> Node {
        self.nodes[self.nodes.len() - 1]
    }

    fn clear(&mut self, frontier: &Frontier) {
        self.nodes.clear();
        self.nodes.reserve(4 * frontier.groups.len());
        self.edges.clear();
        self.edges.reserve(6 * frontier.groups.len());
        self.sources.clear();
        self.tree.clear();
        (self.weight_count, self.products, self.slots_in_use) = (0, 0, 0);
        self.tracked.clear();
        self.tracked.extend(
            (frontier.clues.iter())
                .map(|clue| Tracked { shift: None, cells_left: clue.unknown.count_ones() as u8 }),
        );
    }

    fn start_region(&mut self) {
        self.sources.push(self.nodes.len());
        self.nodes.push(Node { fewest: 0, most: 0, start: 0 });
        self.allot_weights(self.nodes.len() - 1);
        self.needs.clear();
        self.needs.push(0);
    }

    #[inline]
    fn plan_layer(&mut self, frontier: &Frontier, group: Group) -> Result<Layer, SolveError> {
        let mut layer = Layer::default();
        let mut closing = 0;
        for clue in group.clues.iter() {
            let tracked = &mut self.tracked[clue];
            let shift = match tracked.shift {
                Some(shift) => shift,
                None => {
                    let slot = self.slots_in_use.trailing_ones() as u8;
                    if usize::from(slot) == MAX_OPEN_CLUES {
                        return Err(SolveError::TooComplex);
                    }
                    self.slots_in_use |= 1 << slot;
                    layer.opening |= (frontier.clues[clue].need as Needs) << (4 * slot);
                    *tracked.shift.insert(4 * slot)
                }
            };
            tracked.cells_left -= group.size;
            closing |= u32::from(tracked.cells_left == 0) << (shift / 4);
            layer.per_mine |= 1 << shift;
            layer.clues[layer.clue_count] = (shift, tracked.cells_left);
            layer.clue_count += 1;
        }
        self.slots_in_use &= !closing;
        Ok(layer)
    }

    /// Returns the number of new edges.
    #[inline]
    fn add_layer(&mut self, layer: &Layer, group: usize, size: u8) -> usize {
        let (first_edge, first_new) = (self.edges.len(), self.nodes.len());
        let first_old = first_new - self.needs.len();
        self.next_needs.clear();
        self.table.clear();
        self.table.resize((2 * self.needs.len() * (usize::from(size) + 1)).next_power_of_two(), 0);
        for from in first_old..first_new {
            let needs = self.needs[from - first_old] + layer.opening;
            let source = self.nodes[from];
            for mines in layer.choices(needs, size) {
                let to = first_new + self.intern(needs - layer.per_mine * Needs::from(mines));
                let (fewest, most) =
                    (source.fewest + u32::from(mines), source.most + u32::from(mines));
                match self.nodes.get_mut(to) {
                    Some(node) => {
                        (node.fewest, node.most) = (node.fewest.min(fewest), node.most.max(most));
                    }
                    None => self.nodes.push(Node { fewest, most, start: 0 }),
                }
                let (from, to, group) = (from as u32, to as u32, group as u16);
                self.edges.push(Edge { from, to, group, size, mines });
                self.products = self.products.saturating_add(source.len());
            }
        }
        self.allot_weights(first_new);
        std::mem::swap(&mut self.needs, &mut self.next_needs);
        self.edges.len() - first_edge
    }

    /// The index of `needs` in the new layer, which it joins if it is not yet there.
    #[inline]
    fn intern(&mut self, needs: Needs) -> usize {
        const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
        let folded = needs as u64 ^ ((needs >> 64) as u64).wrapping_mul(MIXER);
        let mut slot = (folded.wrapping_mul(MIXER) >> (64 - self.table.len().ilog2())) as usize;
        while let Some(index) = (self.table[slot] as usize).checked_sub(1) {
            if self.next_needs[index] == needs {
                return index;
            }
            slot = (slot + 1) & (self.table.len() - 1);
        }
        self.next_needs.push(needs);
        self.table[slot] = self.next_needs.len() as u32;
        self.next_needs.len() - 1
    }

    fn join_regions(&mut self) {
        for join in 0..self.sources.len() - 1 {
            let [a, b] = [2 * join, 2 * join + 1].map(|index| self.nodes[self.tree[index]]);
            self.tree.push(self.nodes.len());
            self.nodes.push(Node { fewest: a.fewest + b.fewest, most: a.most + b.most, start: 0 });
            self.allot_weights(self.nodes.len() - 1);
            self.products = self.products.saturating_add(a.len() * b.len());
        }
    }

    #[inline]
    fn allot_weights(&mut self, first_node: usize) {
        for node in &mut self.nodes[first_node..] {
            node.start = self.weight_count as u32;
            self.weight_count = self.weight_count.saturating_add(node.len());
        }
    }

    #[inline]
    fn check_memory(&self) -> Result<(), SolveError> {
        let fits = self.needs.len() <= MAX_LAYER_NODES
            && self.edges.len() <= MAX_EDGES
            && self.weight_count <= MAX_WEIGHTS;
        if fits { Ok(()) } else { Err(SolveError::TooComplex) }
    }
}
