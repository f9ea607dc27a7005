//! Finds a board's boxes, or a jigsaw's regions, from its thick lines or else from its colours.

use std::collections::BTreeSet;

use crate::picture::reader::picture::brightness;
use crate::picture::reader::statistics::{median, quantile, share};
use crate::picture::reader::surface::{Border, Surface};
use crate::sudoku::{BoxShape, Partition};

/// How much stronger the borders around a region must be than those within it.
const THICKER: f32 = 1.35;
const MORE_COLOURED: f32 = 2.5;
/// Weaker borders are noise: a faint line's weight, and a step between two shades.
const FAINTEST_LINE: f32 = 0.002;
const FAINTEST_STEP: f32 = 0.02;
/// A jigsaw is suspected if so large a share of the lines that boxes have thin is thick, and the
/// other way round. A ring around the chosen cell, or around its row, makes no box line thin.
const OUT_OF_PLACE: f32 = 0.12;

/// The borders of a board, each with how strongly it parts its cells.
struct Walls {
    size: usize,
    walls: Vec<([usize; 2], f32)>,
    ratio: f32,
}

/// With whether that is sure. If not, it holds only the regions that are.
pub fn partition(surface: &Surface, has_cages: bool) -> (Partition, bool) {
    let size = surface.size;
    let thin = |lines: &[Border]| quantile(lines.iter().map(|it| it.weight), 0.3) + FAINTEST_LINE;
    let thin = surface.by_direction().map(thin);
    let weight = |it: &Border| (it.weight + FAINTEST_LINE) / thin[usize::from(it.is_upright())];
    let lines = Walls::of(surface, weight, THICKER);
    let colours = Walls::of(surface, |it| surface.step(it) + FAINTEST_STEP, MORE_COLOURED);
    let hues = Walls::of(surface, |it| surface.hue_step(it) + FAINTEST_STEP, MORE_COLOURED);

    let [by_lines, by_colours, by_hues] = [&lines, &colours, &hues].map(Walls::clear_regions);
    for labels in [&by_lines, &by_colours, &by_hues] {
        if !labels.contains(&Partition::NO_REGION) {
            return (Partition::of_labels(labels.clone(), size), true);
        }
    }
    let (shapes, usual) = (|| BoxShape::all(size), BoxShape::usual(size));
    // Shaded clues make a few regions by chance.
    for (labels, enough) in [(&by_lines, 2), (&by_colours, size / 2)] {
        if odd_regions(labels) >= enough {
            return (Partition::Regions(labels.clone()), false);
        }
    }
    // The outlines of cages add to the lines between them.
    let strays = || !has_cages && surface.by_direction().iter().all(|it| stray(surface, it, usual));
    match shapes().find(|shape| lines.mark(*shape)) {
        Some(shape) => (Partition::Boxes(shape), true),
        // On a 6 x 6 board, not even the boxes can be assumed: they lie either way.
        None if shapes().count() > 1 || strays() => (Partition::Regions(by_lines), false),
        None => (Partition::Boxes(usual), true),
    }
}

/// Whether they are thick within boxes, and thin between them. A line between two shades is left
/// out, since it seems lighter than it is.
fn stray(surface: &Surface, lines: &[Border], shape: BoxShape) -> bool {
    let lines: Vec<_> = lines.iter().filter(|it| surface.is_in_one_shade(it)).collect();
    let weight = |line: &Border| line.weight + FAINTEST_LINE;
    let [light, heavy] = [0.3, 0.85].map(|rank| quantile(lines.iter().map(|it| weight(it)), rank));
    let is_heavy = |line: &Border| weight(line) > (light * heavy).sqrt();

    let boxes = Vec::from_iter(shape.labels());
    let misfits = [false, true].map(|is_between| {
        let own =
            lines.iter().filter(|it| (boxes[it.cells[0]] != boxes[it.cells[1]]) == is_between);
        share(own.map(|it| is_heavy(it) != is_between))
    });
    // A browser rounds whole lines up or down to pixels, where a jigsaw's change along the way.
    let changes = share(lines.iter().filter_map(|line| {
        let onward = line.cells[0] + if line.is_upright() { surface.size } else { 1 };
        Some(is_heavy(lines.iter().find(|it| it.cells[0] == onward)?) != is_heavy(line))
    }));
    // White lines seem heavy between an app's grey clues, and vanish between its white cells.
    let [by_light, by_heavy] = [false, true].map(|wants_heavy| {
        let own = lines.iter().filter(|it| is_heavy(it) == wants_heavy);
        median(own.map(|it| brightness(surface.shades[it.cells[0]])))
    });
    heavy > THICKER * light
        && misfits[0].min(misfits[1]).min(changes) > OUT_OF_PLACE
        && (by_light - by_heavy).abs() < 0.15 * by_light.max(by_heavy)
}

/// How many are no rectangle. An app may shade a box, a row or a column.
fn odd_regions(labels: &[usize]) -> usize {
    let size = labels.len().isqrt();
    let is_odd = |first: &usize| {
        let cells = || (0..labels.len()).filter(|&at| labels[at] == *first);
        let span = |line: &dyn Fn(usize) -> usize| BTreeSet::from_iter(cells().map(line)).len();
        labels[*first] == *first && span(&|at| at / size) * span(&|at| at % size) > size
    };
    (0..labels.len()).filter(is_odd).count()
}

impl Walls {
    fn of(surface: &Surface, strength: impl Fn(&Border) -> f32, ratio: f32) -> Self {
        let mut walls: Vec<_> = surface.borders.iter().map(|it| (it.cells, strength(it))).collect();
        walls.sort_by(|a, b| a.1.total_cmp(&b.1));
        Self { size: surface.size, walls, ratio }
    }

    /// A label for each cell: one of its region's cells, if the region is whole and stands out.
    fn clear_regions(&self) -> Vec<usize> {
        let labels = self.joined();
        let is_clear = |label: usize| {
            let with = |count: usize| {
                let has = move |cells: &[usize; 2], labels: &[usize]| {
                    cells.iter().filter(|&&at| labels[at] == label).count() == count
                };
                let labels = &labels;
                self.walls.iter().filter(move |(cells, _)| has(cells, labels)).map(|(_, it)| *it)
            };
            let (within, around) = (median(with(2)), median(with(1)));
            let middle = (within * around).sqrt();
            let misfits =
                with(2).filter(|it| *it > middle).chain(with(1).filter(|it| *it < middle));
            labels.iter().filter(|it| **it == label).count() == self.size
                && around > self.ratio * within
                && misfits.count() <= 1
        };
        labels
            .iter()
            .map(|&label| if is_clear(label) { label } else { Partition::NO_REGION })
            .collect()
    }

    /// Kruskal's algorithm: the weakest walls go first, as long as no region grows too large.
    fn joined(&self) -> Vec<usize> {
        let mut labels = Vec::from_iter(0..self.size * self.size);
        for (cells, _) in &self.walls {
            let both = cells.map(|at| labels[at]);
            if labels.iter().filter(|label| both.contains(label)).count() <= self.size {
                let joined = labels.iter_mut().filter(|label| both.contains(label));
                joined.for_each(|label| *label = both[0].min(both[1]));
            }
        }
        labels
    }

    /// Whether nearly all that boxes of this shape have thick are stronger than most others.
    fn mark(&self, shape: BoxShape) -> bool {
        let boxes = Vec::from_iter(shape.labels());
        let [thin, thick] = [false, true].map(|is_between| {
            let walls =
                self.walls.iter().filter(|([a, b], _)| (boxes[*a] != boxes[*b]) == is_between);
            Vec::from_iter(walls.map(|(_, strength)| *strength))
        });
        quantile(thick, 0.08) > quantile(thin, 0.75)
    }
}
