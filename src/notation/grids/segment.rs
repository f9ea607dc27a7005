//! Cuts a stretch of strips into blocks. Each way to do so has a cost, and the cheapest is taken.
//!
//! A block that another cheapest reading cuts differently is a tie, and is reported, not guessed.

use std::ops::Range;

use super::costs::{self, Candidate, Cost, FREE, LONGEST_BLOCK, UNEVEN};
use super::{Block, Role, Shape, Sheet};
use crate::notation::strips::Gap;

/// The blocks in `stretch`. `is_cut` says that the text goes on, so that its end shows nothing.
pub fn cut(sheet: &Sheet, stretch: Range<usize>, is_cut: bool) -> Vec<Block> {
    // Most texts have no slip. Supposing one is worth the time only if something speaks for it.
    let mut graph = Graph::new(sheet, stretch.clone(), is_cut, None);
    if !graph.needs_no_slip() {
        let ninths: Vec<usize> =
            stretch.clone().map(|at| costs::ninths_of_a_row(sheet, at)).collect();
        graph = Graph::new(sheet, stretch.clone(), is_cut, Some(&ninths));
    }
    let mut best = graph.cheapest(|cost| cost.damage + cost.doubt);
    let chosen = std::mem::take(&mut best[0].one);
    // A slip can be anywhere, so beside one, what is merely unusual decides nothing.
    let ends_in_scrap = stretch
        .clone()
        .next_back()
        .is_some_and(|last| sheet.roles[last] == Role::Scrap && sheet.strips[last].has_digit());
    if ends_in_scrap || chosen.iter().any(|block| sheet.cells(block.strips.clone()).is_none()) {
        best.extend(graph.cheapest(|cost| cost.damage));
    }
    with_ties(chosen, best.iter().flat_map(|readings| &readings.blocks_of_all))
}

/// Marks the blocks that one of `others` overlaps without being the same.
fn with_ties<'a>(
    mut blocks: Vec<Block>,
    others: impl Iterator<Item = &'a Range<usize>>,
) -> Vec<Block> {
    let mut rivals = vec![None; blocks.len()];
    for other in others {
        let first = blocks.partition_point(|block| block.strips.end <= other.start);
        let overlapped = blocks[first..].iter().take_while(|block| block.strips.start < other.end);
        for (block, rival) in
            overlapped.zip(&mut rivals[first..]).filter(|(block, _)| block.strips != *other)
        {
            *rival = rival.filter(|&start| start != block.strips.start).or(Some(other.start));
        }
    }
    let mut first = 0;
    for group in rivals.chunk_by(|one, next| one.is_some() && next.is_some()) {
        let tied = &mut blocks[first..first + group.len()];
        let stretch = tied[0].strips.start..tied[group.len() - 1].strips.end;
        for (block, rival) in tied.iter_mut().zip(group) {
            if let (&Shape::Rows(grids), &Some(other_start)) = (&block.shape, rival) {
                block.shape = Shape::Tied { grids, stretch: stretch.clone(), other_start };
            }
        }
        first += group.len();
    }
    blocks
}

/// Each strip has two nodes: a loose one, where it may be left out, and a firm one, where a block
/// must start. A reading is a path from the first node to the last.
struct Graph {
    start: usize,
    /// For each strip: the blocks that can start there, and the cost of leaving it out.
    candidates: Vec<Vec<Candidate>>,
    leaving_out: Vec<Option<Cost>>,
    /// For each strip and the end: whether a gap comes before the next sure row.
    is_parted: Vec<bool>,
    /// The numbers of strips that may regularly part two grids.
    spacings: Range<usize>,
    /// A path that gets to this node or beyond is complete.
    end: usize,
}

/// The cheapest readings.
struct Readings {
    cost: i32,
    one: Vec<Block>,
    blocks_of_all: Vec<Range<usize>>,
}

impl Graph {
    fn new(sheet: &Sheet, stretch: Range<usize>, is_cut: bool, ninths: Option<&[usize]>) -> Self {
        let start = stretch.start;
        let candidates = |at: usize| {
            costs::candidates(sheet, at..stretch.end, ninths.map(|all| &all[at - start..]))
        };
        let leaving_out: Vec<_> =
            stretch.clone().map(|at| costs::of_leaving_out(sheet, at)).collect();
        // Only a sheet has room between its grids, and then the same room between all.
        let has_room = sheet.roles[stretch.clone()]
            .iter()
            .any(|role| matches!(role, Role::Blank | Role::Number));
        let mut is_parted = vec![true; stretch.len() + 1];
        for at in (0..stretch.len()).rev().filter(|_| has_room) {
            is_parted[at] = sheet.gap_before(start + at) > Gap::NONE
                || (leaving_out[at].is_some() && is_parted[at + 1]);
        }
        Self {
            start,
            candidates: stretch.clone().map(candidates).collect(),
            leaving_out,
            is_parted,
            spacings: 0..if has_room { 5 } else { 1 },
            end: 2 * stretch.len().saturating_sub(if is_cut {
                LONGEST_BLOCK.min(stretch.len() / 2)
            } else {
                0
            }),
        }
    }

    /// Whether some reading has no damage, and leaves out no solved grid.
    fn needs_no_slip(&self) -> bool {
        let blocks = self.candidates[..self.end / 2].iter().flatten();
        self.cheapest(|cost| cost.damage)[0].cost
            <= blocks.map(|block| block.cost.damage.min(0)).sum()
    }

    /// Gives each edge's end, its cost, and the block that it takes.
    fn edges(
        &self,
        node: usize,
        spacing: usize,
        visit: &mut dyn FnMut(usize, Cost, Option<Candidate>),
    ) {
        if node.is_multiple_of(2) {
            visit(node + 1, FREE, None);
            return self.leaving_out[node / 2]
                .into_iter()
                .for_each(|cost| visit(node + 2, cost, None));
        }
        for &block in &self.candidates[node / 2] {
            let end = block.end - self.start;
            visit(
                2 * end,
                block.cost + if self.is_parted[end] { FREE } else { UNEVEN },
                Some(block),
            );
            let room = self.leaving_out.get(end..=end + spacing).and_then(|room| {
                room[..spacing].iter().try_fold(FREE, |sum, cost| Some(sum + (*cost)?))
            });
            if let Some(room) = room {
                visit(2 * (end + spacing) + 1, block.cost + Cost { doubt: 0, ..room }, Some(block));
            }
        }
    }

    /// For each spacing that has the least cost. There is at least one.
    fn cheapest(&self, weigh: fn(Cost) -> i32) -> Vec<Readings> {
        let mut all: Vec<Readings> =
            self.spacings.clone().map(|spacing| self.readings(spacing, weigh)).collect();
        let least = all.iter().map(|readings| readings.cost).min();
        all.retain(|readings| Some(readings.cost) == least);
        all
    }

    fn readings(&self, spacing: usize, weigh: fn(Cost) -> i32) -> Readings {
        // The least that it costs to get from each node to the end.
        let mut rest = vec![0; 2 * self.candidates.len() + 1];
        for node in (0..self.end).rev() {
            let mut least = i32::MAX / 2;
            self.edges(node, spacing, &mut |to, cost, _| least = least.min(weigh(cost) + rest[to]));
            rest[node] = least;
        }

        let mut readings = Readings { cost: rest[0], one: Vec::new(), blocks_of_all: Vec::new() };
        let (mut is_reached, mut on_one) = (vec![false; rest.len()], 0);
        is_reached[0] = true;
        for node in 0..self.end {
            // In the reading that is shown, whole grids come first.
            let (start, mut first) = (self.start + node / 2, (i32::MAX, 0, None));
            if is_reached[node] {
                self.edges(node, spacing, &mut |to, cost, block| {
                    if weigh(cost) + rest[to] == rest[node] {
                        is_reached[to] = true;
                        readings.blocks_of_all.extend(block.map(|block| start..block.end));
                        first =
                            if weigh(cost) < first.0 { (weigh(cost), to, block) } else { first };
                    }
                });
            }
            if node == on_one {
                on_one = first.1;
                readings.one.extend(first.2.map(|block| Block {
                    strips: start..block.end,
                    shape: Shape::Rows(block.grids),
                }));
            }
        }
        readings
    }
}
