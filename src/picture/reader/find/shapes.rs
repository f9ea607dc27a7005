//! Finds the shapes that lines or gaps enclose. Some of them are cells.

use image::GrayImage;
use imageproc::contours::{BorderType, find_contours};
use imageproc::filter::box_filter;
use imageproc::geometry::{contour_area, convex_hull};

use super::frame::Ink;
use super::pyramid::{Level, Point};

/// In the level's pixels.
const SMALLEST_AREA: f32 = 120.0;
const SHORTEST_OUTLINE: usize = 30;
/// The radius within which a line must stand out, and by how many grey levels.
const SURROUNDINGS: u32 = 6;
const CONTRAST: i16 = 3;
/// Bounds the work on patterned backgrounds.
const MOST_SHAPES: usize = 3000;

/// In full-size pixels.
pub struct Shape {
    /// Its convex hull, which is never empty.
    pub outline: Vec<Point>,
    pub area: f32,
}

pub fn shapes(level: &Level) -> [(Ink, Vec<Shape>); 2] {
    let surroundings = box_filter(&level.image, SURROUNDINGS, SURROUNDINGS);
    [Ink::Dark, Ink::Light]
        .map(|ink| (ink, enclosed(&lines(&level.image, &surroundings, ink), level.scale)))
}

fn lines(image: &GrayImage, surroundings: &GrayImage, ink: Ink) -> GrayImage {
    let sign = if ink == Ink::Dark { 1 } else { -1 };
    let mut lines = image.clone();
    for (pixel, &around) in lines.iter_mut().zip(surroundings.iter()) {
        *pixel = u8::from(sign * (i16::from(around) - i16::from(*pixel)) >= CONTRAST);
    }
    lines
}

fn enclosed(lines: &GrayImage, scale: f32) -> Vec<Shape> {
    let holes =
        find_contours::<i32>(lines).into_iter().filter(|it| it.border_type == BorderType::Hole);
    let shapes = holes.filter(|hole| hole.points.len() >= SHORTEST_OUTLINE).filter_map(|hole| {
        // The hull's sorting is not a total order on repeated points, and so may panic on them.
        let mut points = hole.points;
        points.sort_by_key(|point| (point.x, point.y));
        points.dedup();
        let hull = convex_hull(points);
        let area = Some(contour_area(&hull) as f32).filter(|area| *area >= SMALLEST_AREA)?;
        let outline =
            hull.iter().map(|at| Point::new(at.x as f32 + 0.5, at.y as f32 + 0.5) * scale);
        Some(Shape { outline: outline.collect(), area: area * scale * scale })
    });
    shapes.take(MOST_SHAPES).collect()
}
