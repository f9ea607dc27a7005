"""Draws what a cell shows of a killer's cages, or of a diagonal."""

import numpy as np

from artist import SIDES, Artist
from canvas import Canvas
from cells import Signs


def sign(artist: Artist, canvas: Canvas, paper: float, black: float) -> Signs:
    choice = artist.rng.random()
    if choice < 0.1:
        return cage(artist, canvas, paper, black)
    if choice < 0.14:
        return diagonals(artist, canvas, paper - (paper - black) * artist.between(0.15, 1))
    return Signs()


def cage(artist: Artist, canvas: Canvas, paper: float, black: float) -> Signs:
    between = artist.between
    # Some show their cages by colour alone.
    has_outline = artist.chance(0.78)
    has_sum = not has_outline or artist.chance(0.42)
    edge, shade = 0.5 - between(0.05, 0.13), paper - (paper - black) * between(0.2, 1)
    pen = between(0.008, 0.028), shade, between(0.07, 0.2) * artist.chance(0.9)
    if has_outline:
        closed = {side for side in SIDES if artist.chance(0.65)} or {SIDES[0]}
        # A sum stands in its cage's first cell.
        closed |= {(-1, 0), (0, -1)} if has_sum else set()
        left, right, top, bottom = (sum(side) * (edge if side in closed else 0.7) for side in SIDES)
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        for side, start, end in zip([2, 1, 3, 0], corners, corners[1:] + corners[:1]):
            if SIDES[side] in closed:
                canvas.stroke(start, end, *pen)
                # The next cage's.
                beyond = np.array(SIDES[side]) * (1 - 2 * edge)
                canvas.stroke(tuple(start + beyond), tuple(end + beyond), *pen)
    if has_sum:
        ink, height = artist.in_print(int(artist.rng.integers(3, 36))), between(0.12, 0.26)
        width = height * ink.shape[1] / ink.shape[0]
        left, top = -between(0.34, 0.46, 2)
        if artist.chance(0.6):
            canvas.box(left - 0.02, top - 0.02, left + width + 0.02, top + height + 0.02, paper)
        colour = paper - (paper - black) * between(0.45, 1)
        canvas.write(ink, left + width / 2, top + height / 2, height, colour)
    return Signs(cage_outline=has_outline, cage_sum=has_sum)


def diagonals(artist: Artist, canvas: Canvas, shade: float) -> Signs:
    falls, rises = [(True, False), (False, True), (True, True)][artist.rng.choice([0, 0, 1, 1, 2])]
    pen = artist.between(0.01, 0.045), shade, artist.between(0.08, 0.25) * artist.chance(0.35)
    if falls:
        canvas.stroke((-0.7, -0.7), (0.7, 0.7), *pen)
    if rises:
        canvas.stroke((-0.7, 0.7), (0.7, -0.7), *pen)
    return Signs(falling_diagonal=falls, rising_diagonal=rises)
