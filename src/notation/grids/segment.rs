//! Cuts a stretch of strips into blocks. Each way to do so has a cost, and the cheapest is taken.
//!
//! A block that another reading as cheap cuts differently is a tie, and is reported, not guessed.

use std::ops::Range;

use super::cells::values_of;
use super::costs::{self, Candidate, Cost, GOOD_FIT, LONGEST_BLOCK, Slips, UNEVEN};
use super::{Block, Lineup, Shape, Tie};
use crate::notation::alignment::{self, Alignment};
use crate::notation::strip::Gap;
use crate::notation::strips::Role;

/// A few grids can fit the wrong way by chance, so readings this close are as cheap.
const CHANCE: i32 = -GOOD_FIT * 7 / 2;

/// The blocks in `stretch`. `is_cut` says that the text goes on, so that its end shows nothing.
pub fn cut(lineup: &Lineup, stretch: Range<usize>, is_cut: bool) -> Vec<Block> {
    let values = |block: &Block| Some(values_of(&lineup.cells(block.strips.clone())?[0]));
    let is_shifted = |blocks: &[Block]| {
        blocks.len() > 1
            && Alignment::of(&blocks.iter().filter_map(values).collect::<Vec<_>>())
                == Alignment::Shifted
    };
    // Most texts have no slip. Supposing one is worth the time only if something speaks for it.
    let (mut graph, mut margin) = (Graph::new(lineup, stretch.clone(), is_cut, None), 0);
    let mut best = graph.cheapest(1, 0);
    // Damage that leaves every row in its place has no rival, unless rows could be room.
    let end = best.blocks.iter().try_fold(stretch.start, |end, block| {
        (block.strips.start == end).then_some(block.strips.end)
    });
    let is_in_place = graph.most_room == 0
        && end.is_some_and(|end| end == stretch.end || (is_cut && end > stretch.start));
    if (best.has_damage && !is_in_place) || best.blocks.chunks(alignment::GRIDS).any(is_shifted) {
        let slips = Slips::new(lineup, stretch.clone());
        graph = Graph::new(lineup, stretch.clone(), is_cut, Some(&slips));
        (best, margin) = (graph.cheapest(1, 0), if slips.weighs_fit { CHANCE } else { 0 });
    }
    // A slip can be anywhere, so beside one, what is merely unusual decides nothing.
    if best.has_damage && best.blocks.iter().any(|block| values(block).is_none()) {
        best.rivals.extend(graph.cheapest(0, margin).rivals);
    }
    with_ties(best.blocks, &best.rivals)
}

/// Marks the blocks that a rival overlaps without being the same.
fn with_ties(mut blocks: Vec<Block>, rivals: &[Range<usize>]) -> Vec<Block> {
    let mut other_starts = vec![None; blocks.len()];
    for rival in rivals {
        let first = blocks.partition_point(|block| block.strips.end <= rival.start);
        let overlapped = blocks[first..].iter().take_while(|block| block.strips.start < rival.end);
        for (block, other) in
            overlapped.zip(&mut other_starts[first..]).filter(|(block, _)| block.strips != *rival)
        {
            *other = other.filter(|&start| start != block.strips.start).or(Some(rival.start));
        }
    }
    let mut marked: Vec<_> = blocks.iter_mut().zip(other_starts).collect();
    for tied in marked.chunk_by_mut(|one, next| one.1.is_some() && next.1.is_some()) {
        let stretch = tied[0].0.strips.start..tied[tied.len() - 1].0.strips.end;
        for (block, other_start) in tied {
            if let (&Shape::Rows(grids), Some(other_start)) = (&block.shape, *other_start) {
                block.shape = Shape::Tied(grids, Tie { stretch: stretch.clone(), other_start });
            }
        }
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
    /// Only a sheet has rows between its grids, and then as many between all.
    most_room: usize,
    /// A path that gets to this node or beyond is complete.
    end: usize,
}

/// Its end, its cost, and the block that it takes.
type Edge = (usize, Cost, Option<Candidate>);

#[derive(Default)]
struct Reading {
    blocks: Vec<Block>,
    has_damage: bool,
    /// The blocks of all readings as cheap.
    rivals: Vec<Range<usize>>,
}

impl Graph {
    fn new(lineup: &Lineup, stretch: Range<usize>, is_cut: bool, slips: Option<&Slips>) -> Self {
        let (start, length) = (stretch.start, stretch.len());
        let leaving_out: Vec<_> =
            stretch.clone().map(|at| costs::of_leaving_out(lineup, at)).collect();
        let (mut candidates, mut is_reached) = (vec![Vec::new(); length], vec![false; length + 1]);
        for at in 0..length {
            if at == 0 || is_reached[at] {
                candidates[at] = costs::candidates(lineup, start + at..stretch.end, slips);
                candidates[at].iter().for_each(|block| is_reached[block.end - start] = true);
                is_reached[at + 1] |= leaving_out[at].is_some();
            }
        }
        let has_room =
            lineup.roles[stretch].iter().any(|role| matches!(role, Role::Blank | Role::Number));
        let mut is_parted = vec![true; length + 1];
        for at in (0..length).rev().filter(|_| has_room) {
            is_parted[at] = lineup.gap_before(start + at) > Gap::NONE
                || (leaving_out[at].is_some() && is_parted[at + 1]);
        }
        let end = 2 * (length - if is_cut { LONGEST_BLOCK.min(length / 2) } else { 0 });
        let most_room = if has_room { 4 } else { 0 };
        Self { start, candidates, leaving_out, is_parted, most_room, end }
    }

    fn edges(&self, node: usize, room: usize, mut visit: impl FnMut(Edge)) {
        if node.is_multiple_of(2) {
            visit((node + 1, Cost::default(), None));
            return self.leaving_out[node / 2]
                .iter()
                .for_each(|&cost| visit((node + 2, cost, None)));
        }
        for &block in &self.candidates[node / 2] {
            let end = block.end - self.start;
            let with = |more: i32| Cost { damage: block.cost.damage + more, ..block.cost };
            visit((2 * end, with(if self.is_parted[end] { 0 } else { UNEVEN }), Some(block)));
            let rows = self.leaving_out.get(end..=end + room).filter(|_| self.most_room > 0);
            let left_out =
                |rows: &[Option<Cost>]| rows.iter().map(|cost| Some((*cost)?.damage)).sum();
            if let Some(damage) = rows.and_then(|rows| left_out(&rows[..room])) {
                visit((2 * (end + room) + 1, with(damage), Some(block)));
            }
        }
    }

    /// Doubts are weighed by 1, or not at all. Readings within `margin` of the cheapest are its rivals.
    fn cheapest(&self, doubts: i32, margin: i32) -> Reading {
        const NO_WAY: i32 = i32::MAX / 4;
        let weigh = |cost: Cost| cost.damage + cost.doubt * doubts;
        // The least that it costs to get from each node to the end.
        let costs_to_end = |room: usize| {
            let mut rest = vec![0; 2 * self.candidates.len() + 1];
            for node in (0..self.end).rev() {
                rest[node] = NO_WAY;
                self.edges(node, room, |(to, cost, _)| {
                    rest[node] = rest[node].min(weigh(cost) + rest[to])
                });
            }
            rest
        };
        let all: Vec<Vec<i32>> = (0..=self.most_room).map(costs_to_end).collect();
        let least = all.iter().map(|rest| rest[0]).min().unwrap_or(0);
        let mut reading = Reading { has_damage: least > NO_WAY / 2, ..Reading::default() };
        let mut shown = (!reading.has_damage).then_some(0);
        let is_cheap = |rest: &[i32]| rest[0] <= (least + margin).min(NO_WAY / 2);
        for (room, rest) in all.iter().enumerate().filter(|(_, rest)| is_cheap(rest)) {
            // How much more than the least it costs to go by each node.
            let mut excess = vec![NO_WAY; rest.len()];
            excess[0] = rest[0] - least;
            for node in 0..self.end {
                let (start, before, mut first) = (self.start + node / 2, excess[node], None);
                if before > margin {
                    continue;
                }
                self.edges(node, room, |(to, cost, block)| {
                    let after = before + weigh(cost) + rest[to] - rest[node];
                    excess[to] = excess[to].min(after);
                    let rival = block.filter(|_| after <= margin);
                    reading.rivals.extend(rival.map(|block| start..block.end));
                    // In the reading that is shown, whole grids come first.
                    if after == 0 && first.is_none_or(|(_, best, _)| weigh(cost) < weigh(best)) {
                        first = Some((to, cost, block));
                    }
                });
                if let Some((to, cost, block)) = first.filter(|_| shown == Some(node)) {
                    (shown, reading.has_damage) = (Some(to), reading.has_damage || cost.damage > 0);
                    if let Some(Candidate { end, grids, .. }) = block {
                        reading
                            .blocks
                            .push(Block { strips: start..end, shape: Shape::Rows(grids) });
                    }
                }
            }
        }
        reading
    }
}
