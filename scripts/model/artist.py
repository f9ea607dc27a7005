"""What cells on paper and on screens have in common: digits, lines, and what spoils a cell."""

from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

import fonts
import mnist
import strokes
from canvas import Canvas
from cells import OTHER, Content, Ink, Writer

# Only those that no hand or font writes like a digit.
LETTERS = "ACDEFHKMNPRUVWXYacdehkmnprtuvwx0#@%&?+="
SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


class Artist:
    """Makes the choices for one cell after another."""

    def __init__(self, rng: Generator) -> None:
        self.rng = rng
        self.between = rng.uniform

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    def any_digit(self) -> int:
        return int(self.rng.integers(1, 10))

    def candidates(self, count: int) -> list[int]:
        return sorted(self.rng.permutation(9)[:count] + 1)

    def by_hand(self, digit: int) -> tuple[Ink, Writer]:
        choice, writer = self.rng.random(), Writer.HAND
        if choice < 0.18:
            # Puzzles are printed in such fonts too.
            ink, writer = (
                fonts.character(self.font(fonts.handwritten()), str(digit)),
                Writer.UNKNOWN,
            )
        elif choice < 0.48:
            ink = strokes.digit(digit, self.rng)
        else:
            ink = mnist.digit(digit, self.rng)
        grain = self.between(self.between(0.5, 1), 1, (6, 6)).astype(np.float32)
        return np.asarray(ink * cv2.resize(grain, ink.shape[::-1]), np.float32), writer

    def in_print(self, text: str | int) -> Ink:
        font, signs = self.font(fonts.printed()), str(text)
        return fonts.character(font, signs) if len(signs) == 1 else fonts.text(font, signs)

    def font(self, families: list[list[Path]]) -> Path:
        files = families[self.rng.integers(len(families))]
        return files[self.rng.integers(len(files))]

    def rule(self, canvas: Canvas, paper: float, black: float) -> None:
        thin = self.between(0.01, 0.05), paper - (paper - black) * self.between(0.08, 1)
        thick = self.between(0.04, 0.13), black
        has_thin_lines = self.chance(0.92)
        for is_upright in (True, False):
            for place in (-0.5, 0.5):
                is_thick = self.chance(0.3)
                if (is_thick or has_thin_lines) and self.chance(0.97):
                    width, shade = thick if is_thick else thin
                    canvas.line(place + self.rng.normal(0, 0.012), is_upright, width, shade)
        # What lies beyond the board.
        if self.chance(0.08):
            place = self.rng.choice([-0.75, 0.75])
            canvas.line(place, self.chance(0.5), 0.5, self.between(0, 255))

    def spoil(self, canvas: Canvas, ink: float) -> Content:
        """What is neither one digit nor empty."""
        between, choice = self.between, self.rng.random()
        if choice < 0.3:
            letter = self.rng.choice(list(LETTERS))
            canvas.write(self.in_print(letter), 0, 0, between(0.35, 0.7), ink)
        elif choice < 0.42:
            number = int(self.rng.integers(10, 26))
            canvas.write(self.in_print(number), 0, 0, between(0.45, 0.6), ink)
        elif choice < 0.64:
            canvas.write(self.by_hand(self.any_digit())[0], 0, 0, between(0.5, 0.8), ink)
            canvas.write(strokes.scribble(self.rng), 0, 0, between(0.5, 0.85), ink)
        elif choice < 0.74:
            x, y = self.rng.normal(0, 0.08, 2)
            canvas.tile(x, y, (size := between(0.4, 0.6)), size / 2, ink)
        else:
            self.straddle(canvas, ink)
        return Content(OTHER)

    def straddle(self, canvas: Canvas, ink: float) -> None:
        """Parts of two cells, as when the board was found beside its lines."""
        between, is_upright = self.between, self.chance(0.5)
        line, along = between(-0.12, 0.12), between(-0.25, 0.25)
        if self.chance(0.5):
            canvas.line(line, is_upright, between(0.02, 0.08), ink)
        for side in self.rng.permutation([-0.5, 0.5])[: self.rng.integers(1, 3)]:
            x, y = (line + side, along) if is_upright else (along, line + side)
            canvas.write(self.in_print(self.any_digit()), x, y, between(0.5, 0.7), ink)
