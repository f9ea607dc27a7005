//! Finds a screen's board by its tiles, where they are round or too far apart to leave lines.

use super::mesh::Mesh;
use super::pyramid::Point;
use super::shapes::Shape;

/// Of the 81. A chosen or shaded tile may not stand out as the others do.
const ENOUGH_TILES: usize = 68;
/// More tiles in line with the board are the rest of a larger one.
const MOST_KEYS: usize = 12;
/// Fewer in a row or column are a keypad's.
const ENOUGH_IN_LINE: usize = 5;
/// How far sizes and places may differ and still be the same, as a share of a tile's side.
const TOLERANCE: f32 = 0.1;

struct Tile {
    middle: Point,
    side: f32,
}

pub fn board(shapes: &[Shape]) -> Option<Mesh> {
    let mut tiles: Vec<_> = shapes.iter().filter_map(as_tile).collect();
    tiles.sort_by(|a, b| b.side.total_cmp(&a.side));
    let sizes =
        tiles.chunk_by(|larger, smaller| smaller.side > larger.side * (1.0 - TOLERANCE / 2.0));
    sizes.filter(|tiles| tiles.len() >= ENOUGH_TILES).find_map(board_of)
}

fn as_tile(shape: &Shape) -> Option<Tile> {
    let corner = |pick: fn(&Point, &Point) -> Point| {
        shape.outline.iter().fold(shape.outline[0], |a, b| pick(&a, b))
    };
    let (first, last) = (corner(Point::inf), corner(Point::sup));
    let size = last - first;
    (size.min() > 0.8 * size.max() && shape.area > 0.7 * size.product())
        .then(|| Tile { middle: (first + last) / 2.0, side: size.mean() })
}

fn board_of(tiles: &[Tile]) -> Option<Mesh> {
    let tolerance = TOLERANCE * tiles.first()?.side;
    let [columns, rows] = [0, 1]
        .map(|axis| nine_lines(tiles.iter().map(|tile| tile.middle[axis]).collect(), tolerance));
    let (columns, rows) = (columns?, rows?);
    let is_on =
        |lines: &[f32; 9], place: f32| lines.iter().any(|line| (line - place).abs() < tolerance);
    let on_lines = |count: u8| {
        let lines = |tile: &Tile| {
            u8::from(is_on(&columns, tile.middle.x)) + u8::from(is_on(&rows, tile.middle.y))
        };
        tiles.iter().filter(|tile| lines(tile) == count).count()
    };
    let corner =
        |(across, down)| Point::new(edge(&columns, across as usize), edge(&rows, down as usize));
    (on_lines(2) >= ENOUGH_TILES && on_lines(1) <= MOST_KEYS).then(|| Mesh::from_fn(9, corner))
}

/// The middles of the rows, or the columns. `None` unless just one run of nine is spaced in threes.
fn nine_lines(mut middles: Vec<f32>, tolerance: f32) -> Option<[f32; 9]> {
    middles.sort_by(f32::total_cmp);
    let lines = middles
        .chunk_by(|one, next| next - one < tolerance)
        .filter(|it| it.len() >= ENOUGH_IN_LINE);
    let lines: Vec<_> = lines.map(|line| line[line.len() / 2]).collect();
    let mut runs = lines.windows(9).filter(|run| {
        let step = |line: usize| run[line + 1] - run[line];
        let is_like = |line, other| (step(line) - step(other)).abs() < tolerance;
        [1, 3, 4, 6, 7].into_iter().all(|line| is_like(line, 0))
            && is_like(2, 5)
            && (step(0) - tolerance..1.7 * step(0)).contains(&step(2))
    });
    runs.next().filter(|_| runs.next().is_none())?.try_into().ok()
}

fn edge(middles: &[f32; 9], line: usize) -> f32 {
    let half = (middles[1] - middles[0]) / 2.0;
    match line {
        0 => middles[0] - half,
        9 => middles[8] + half,
        _ => middles[line - 1].midpoint(middles[line]),
    }
}
