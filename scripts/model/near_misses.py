"""Draws the cells that lie closest to the line between two classes."""

import numpy as np
from numpy.typing import NDArray

from canvas import Canvas
from cells import EMPTY, Writer
from drawn import Artist


class NearMissArtist(Artist):
    def cell(self) -> tuple[NDArray[np.uint8], int, Writer]:
        if self.chance(0.6):
            return super().cell()
        between = self.rng.uniform
        paper = between(110, 255)
        black = paper * between(0.05, 0.4)
        canvas = Canvas(paper)
        self.rule(canvas, paper, black)
        kind, writer = self.fill_closely(canvas, paper, black)
        self.light(canvas)
        canvas.blur(between(0.004, 0.022))
        return canvas.crop(between(34, 70), between(0.5, 3), self.rng), kind, writer

    def fill_closely(self, canvas: Canvas, paper: float, black: float) -> tuple[int, Writer]:
        between, digit, choice = self.rng.uniform, self.any_digit(), self.rng.random()
        ink, writer = self.by_hand(digit)
        x, y = self.rng.normal(0, 0.07, 2)
        strength = paper - black
        if choice < 0.4:
            # Small, with a pen so broad that its loops fill up.
            canvas.write(
                ink ** between(0.35, 1), x, y, between(0.32, 0.56), black, between(0.8, 1.2)
            )
            return digit, writer
        if choice < 0.6:
            # Pencil that shines in the light.
            canvas.write(ink, x, y / 2, between(0.55, 0.88), paper - strength * between(0.2, 0.45))
            return digit, writer
        if choice < 0.85:
            # A pencil mark as large as a small digit, which only its corner tells from one.
            height = between(0.3, 0.5)
            width = height * ink.shape[1] / ink.shape[0]
            x = (between(0.38, 0.47) - width / 2) * self.rng.choice([-1, -1, 1])
            y = height / 2 - between(0.42, 0.48)
            canvas.write(ink, x, y, height, paper - strength * between(0.5, 1))
        else:
            # Badly rubbed out.
            canvas.write(ink, x, y / 2, between(0.5, 0.85), paper - strength * between(0.06, 0.15))
        return EMPTY, Writer.UNKNOWN
