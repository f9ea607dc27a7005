"""Handwriting, drawn as a pen would: each digit's usual forms, with a different hand each time."""

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from cells import Ink, trimmed

# A point is two digits: how far right, and how far down. A curve runs through its points. After
# `,` the pen turns sharply, and after `/` it is set down anew.
FORMS = {
    1: ["50 54 59", "60 54 49", "23 42 60, 65 69", "06 33 60, 65 69", "32 50, 55 59 / 29 59 89",
        "22 41 50, 55 59 / 19 59 99", "41 50, 55 59", "50 45 49", "07 44 60, 75 89",
        "15 42 70, 64 59", "18 44 70, 65 69"],
    2: ["12 30 60 82 65 19, 59 99", "12 40 72 66 29 08 26 58 99", "11 40 71 55 19, 48 98",
        "10 40 80, 45 19, 59 99", "23 11 40 71 74 47 19 17 47 79 98", "21 50 72 56 19 58 99",
        "31 50 72 56 28 07 26 57 99", "11 30 51 45 19, 49 98", "33 21 40 61 44 18 39 88",
        "12 42 60 71 44 17 29 78"],
    3: ["11 40 71 63 34, 75 87 59 18", "10 50 80, 34, 74 87 59 18", "21 50 72 44, 65 77 49 19",
        "12 30 60 72 54 35 54 86 78 49 17", "20 60 62 34 64 86 68 29"],
    4: ["30 23 06, 56 96 / 72 75 79", "60 33 06, 56 96 / 60 65 69", "10 13 15, 45 85 / 80 84 89",
        "10 03 25 55 73 80, 75 79", "50 23 07, 57 97 / 55 57 59", "69 65 60, 33 06, 46 96",
        "20 13 05 45 94 / 70 65 59", "50 33 16 46 96 / 64 57 59", "20 12 14 44 72 80, 65 49",
        "40 13 06 46 85 / 65 67 69"],
    5: ["20 22 14, 43 75 77 49 18 / 20 50 90", "80 50 20, 22 14, 54 86 68 39 08",
        "90 50 21 23 55 77 49 18", "30 24, 54 76 58 29 18 / 41 70 90", "21 24 64 86 69 28 / 21 50 90",
        "90 61 32 34 66 58 19", "41 33 56 48 19 / 41 70 90"],
    6: ["70 31 14 17 49 77 75 45 17", "60 33 16 39 68 86 55 26", "81 50 22 16 39 78 76 44 15",
        "40 23 16 39 78 85 56 49", "70 33 17 39 67 45 26", "50 23 15 37 77 95 74 46 39",
        "40 12 05 27 66 85 64 46 49", "60 32 15 28 68 86 65 37 19", "30 14 17 49 87 65 37",
        "90 61 34 27 49 68 55 34", "80 51 24 17 39 67 55 35"],
    7: ["10 50 90, 64 39", "10 50 80, 65 49 / 25 55 95", "12 10, 50 80, 65 59", "11 41 80, 64 59",
        "03 10, 40 80, 75 69", "01 20 51 80, 55 39 / 15 55 84", "11 40 71 74 59",
        "20 50 80, 54 29 / 15 45 85", "12 21 50 80, 55 49 / 26 55 94", "21 41 70, 65 69 / 36 66 95"],
    8: ["71 40 12 44 77 49 17 44 72 60", "81 40 21 44 67 49 27 54 90", "54 22 50 72 54 / 54 17 49 87 54",
        "44 12 40 71 44 17 49 77 44", "60 21 33 66 58 29 26 53 81", "50 21 44 67 39 17 53 80",
        "71 50 22 45 68 39 17 44 92", "62 40 11 23 66 78 59 46 63 90"],
    9: ["71 40 12 24 54 81, 75 79", "81 40 12 34 73 81, 85 68 39 18", "71 40 12 24 63 71, 55 39",
        "74 35 12 40 72 75 58 29", "70 31 13 34 62 71, 66 69", "81 50 22 34 73 81, 76 79 98",
        "70 41 23 44 72, 66 48 19", "71 50 22 43 71, 75 68 39 17", "70 41 22 43 72, 85 67 39 18",
        "81 60 31 33 62 74 67 39 08"],
}  # fmt: skip

PIXELS = 96
Points = NDArray[np.float64]


def digit(number: int, rng: Generator) -> Ink:
    forms = FORMS[number]
    bend, unsteady = rng.normal(0, 0.07, (5, 2)), rng.uniform(0.01, 0.04)
    strokes = []
    for stroke in forms[rng.integers(len(forms))].split("/"):
        slip, path = rng.normal(0, 0.02, 2), list[Points]()
        for part in stroke.split(","):
            points = np.array([[int(x), int(y)] for x, y in map(tuple, part.split())]) / 9 - 0.5
            points += slip + rng.normal(0, unsteady, points.shape)
            path.append(curve(np.concatenate([path[-1][-1:], points]) if path else points))
        strokes.append(np.concatenate(path))
    shape = np.array([[rng.uniform(0.45, 0.95), 0], [rng.normal(-0.08, 0.13), 1]])
    return written([bent(stroke, bend) @ shape for stroke in strokes], rng)


def scribble(rng: Generator) -> Ink:
    """What crosses a digit out."""
    turns = rng.integers(5, 12)
    zigzag = np.stack([np.resize([-0.4, 0.4], turns), np.linspace(-0.4, 0.4, turns)], axis=1)
    points = zigzag[:, :: rng.choice([1, -1])] + rng.normal(0, 0.09, zigzag.shape)
    return written([curve(points)], rng)


def bent(points: Points, bend: Points) -> Points:
    x, y = points.T
    terms = np.stack(
        [2 * x * y, 2 * x * x, 2 * y * y, np.sin(6 * x) / 3, np.sin(6 * y) / 3], axis=1
    )
    return np.asarray(points + terms @ bend, np.float64)


def curve(points: Points) -> Points:
    """A smooth line through the points, by the four-point scheme."""
    for _ in range(3):
        ends = np.concatenate(
            [2 * points[:1] - points[1:2], points, 2 * points[-1:] - points[-2:-1]]
        )
        middles = (9 * (ends[1:-2] + ends[2:-1]) - ends[:-3] - ends[3:]) / 16
        finer = np.empty((2 * len(points) - 1, 2))
        finer[::2], finer[1::2] = points, middles
        points = finer
    return points


def written(strokes: list[Points], rng: Generator) -> Ink:
    picture = np.zeros((PIXELS, PIXELS), np.uint8)
    lines = [((stroke * 0.62 + 0.5) * PIXELS * 16).astype(np.int32) for stroke in strokes]
    width = int(rng.choice([2, 2, 3, 3, 4, 4, 5, 6, 7, 9]))
    cv2.polylines(picture, lines, False, [255], width, cv2.LINE_AA, shift=4)
    return trimmed((picture / 255).astype(np.float32))
