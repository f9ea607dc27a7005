"""Draws labelled cells, on paper and on screens."""

from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

import fonts
import strokes
from canvas import PIXELS, Canvas
from cells import EMPTY, OTHER, Cells, Ink, Writer

# Only those that no hand or font writes like a digit.
LETTERS = "ACDEFHKMNPRUVWXYacdehkmnprtuvwx0#@%&?+="
SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


class Artist:
    def __init__(self, real_digits: list[tuple[int, Ink]], rng: Generator) -> None:
        self.rng = rng
        self.real_digits = [[ink for digit, ink in real_digits if digit == n] for n in range(10)]
        self.printed = [fonts.files(package) for package in fonts.PRINTED]
        self.handwritten = [fonts.files(package) for package in fonts.HANDWRITTEN]

    def cells(self, count: int) -> Cells:
        crops, classes, writers = zip(*(self.cell() for _ in range(count)))
        return Cells(np.stack(crops), np.array(classes), np.array(writers))

    def cell(self) -> tuple[NDArray[np.uint8], int, Writer]:
        return self.on_screen() if self.chance(0.25) else self.on_paper()

    def on_paper(self) -> tuple[NDArray[np.uint8], int, Writer]:
        between = self.rng.uniform
        paper = between(110, 255)
        black = paper * between(0.05, 0.5)
        canvas = Canvas(paper)
        if self.chance(0.12):
            canvas.box(-0.5, -0.5, 0.5, 0.5, paper := paper * between(0.7, 0.95))
        # A digit that was rubbed out, or that shows through from the back.
        if self.chance(0.3):
            ghost = self.by_hand(self.any_digit())[0][:, :: self.rng.choice([1, -1])].copy()
            x, y = self.rng.normal(0, 0.15, 2)
            canvas.write(
                ghost, x, y, between(0.4, 0.8), paper - (paper - black) * between(0.02, 0.11)
            )
            canvas.blur(between(0.005, 0.03))
        self.rule(canvas, paper, black)
        pen = paper - (paper - black) * between(0.42, 1)
        for across, down in SIDES:
            if self.chance(0.1):
                x, y = np.array([across, down]) * between(0.72, 0.95) + self.rng.normal(0, 0.04, 2)
                canvas.write(self.by_hand(self.any_digit())[0], x, y, between(0.5, 0.8), pen)
        kind, writer = self.fill_paper(canvas, black, pen)
        self.light(canvas)
        canvas.blur(between(0.02, 0.04) if self.chance(0.12) else between(0.004, 0.02))
        if self.chance(0.03):
            canvas.pixels = 255 - canvas.pixels
        return (
            canvas.crop(between(24, 70), between(0, 0.025) * (paper - pen) + 0.5, self.rng),
            kind,
            writer,
        )

    def fill_paper(self, canvas: Canvas, black: float, pen: float) -> tuple[int, Writer]:
        between, digit, choice = self.rng.uniform, self.any_digit(), self.rng.random()
        if choice < 0.66:
            ink, writer = self.by_hand(digit)
            height = between(0.34, 0.88)
            x, y = self.rng.normal(0, 0.065), self.rng.normal(0, 0.02 + (0.9 - height) / 10)
            canvas.write(ink, x, y, height, pen, between(0.8, 1.2))
            if height > 0.55 and self.chance(0.1):
                self.jot(canvas, pen, between(0.14, 0.24), int(self.rng.integers(1, 3)))
            return digit, writer
        if choice < 0.8:
            x, y = self.rng.normal(0, 0.03, 2)
            canvas.write(
                self.in_print(str(digit)), x, y, between(0.36, 0.78), black, between(0.85, 1.15)
            )
            return digit, Writer.PRINTER
        if choice < 0.9:
            count = int(self.rng.integers(1, 6))
            self.jot(canvas, pen, between(0.16, 0.46 if count == 2 else 0.34), count)
        elif choice < 0.95:
            for x, y in self.rng.uniform(-0.45, 0.45, (self.rng.integers(3), 2)):
                canvas.tile(x, y, (size := between(0.02, 0.08)), size / 2, pen)
        else:
            self.spoil(canvas, pen)
            return OTHER, Writer.UNKNOWN
        return EMPTY, Writer.UNKNOWN

    def on_screen(self) -> tuple[NDArray[np.uint8], int, Writer]:
        between = self.rng.uniform
        page, black = between(200, 255), between(0, 90)
        canvas = Canvas(page)
        shades = {side: page - between(0, 60) * self.chance(0.35) for side in [*SIDES, (0, 0)]}
        if self.chance(0.3):
            canvas.pixels[:] = between(60, 255)
            side, radius = between(0.8, 0.97), between(0.01, 0.25)
            for across, down in np.ndindex(3, 3):
                canvas.tile(
                    across - 1, down - 1, side, radius, shades.get((across - 1, down - 1), page)
                )
        else:
            for (across, down), shade in shades.items():
                canvas.box(across - 0.5, down - 0.5, across + 0.5, down + 0.5, shade)
            self.rule(canvas, page, black)
        under = shades[0, 0]
        ink = black + (under - black) * between(0, 0.6) * self.chance(0.5)
        # The chosen cell: filled, or ringed.
        if self.chance(0.25):
            side, radius, fill = (
                between(0.78, 1),
                self.rng.choice([0.01, 0.15, 0.39]),
                between(30, 210),
            )
            canvas.tile(0, 0, side, radius, fill)
            if self.chance(0.4):
                canvas.tile(0, 0, side - between(0.05, 0.14), radius * 0.85, under)
            else:
                ink = 255 if fill < 150 else black
        kind = self.fill_screen(canvas, ink)
        if self.chance(0.45):
            canvas.pixels = 255 - canvas.pixels
        canvas.blur(between(0.002, 0.014))
        return canvas.crop(between(20, 80), 0, self.rng), kind, Writer.PRINTER

    def fill_screen(self, canvas: Canvas, ink: float) -> int:
        between, digit, choice = self.rng.uniform, self.any_digit(), self.rng.random()
        if choice < 0.58:
            x, y = self.rng.normal(0, 0.02), self.rng.normal(0, 0.035)
            canvas.write(self.in_print(str(digit)), x, y, between(0.33, 0.74), ink)
            return digit
        if choice < 0.78:
            height, pitch, share = between(0.13, 0.26), between(0.25, 0.33), self.rng.random() ** 2
            for mark in range(9):
                if mark + 1 == digit or self.chance(share):
                    x, y = (mark % 3 - 1) * pitch, (mark // 3 - 1) * pitch
                    canvas.write(self.in_print(str(mark + 1)), x, y, height, ink)
        elif choice < 0.85:
            marks = "".join(
                map(str, sorted(self.rng.permutation(9)[: self.rng.integers(1, 5)] + 1))
            )
            x, y = (0, 0) if self.chance(0.5) else (0.07 * len(marks) - 0.33, -0.3)
            canvas.write(self.in_print(marks), x, y, between(0.14, 0.26), ink)
        elif choice < 0.9:
            self.spoil(canvas, ink)
            return OTHER
        return EMPTY

    def rule(self, canvas: Canvas, paper: float, black: float) -> None:
        between = self.rng.uniform
        thin = between(0.01, 0.05), paper - (paper - black) * between(0.12, 1)
        thick = between(0.04, 0.13), black
        for is_upright in (True, False):
            for place in (-0.5, 0.5):
                width, shade = thick if self.chance(0.3) else thin
                if self.chance(0.96):
                    canvas.line(place + self.rng.normal(0, 0.012), is_upright, width, shade)
        # What lies beyond the board.
        if self.chance(0.08):
            canvas.line(self.rng.choice([-0.75, 0.75]), self.chance(0.5), 0.5, between(0, 255))

    def jot(self, canvas: Canvas, pen: float, height: float, count: int) -> None:
        """Pencil marks, in a row along an edge or each in a corner."""
        edge = 0.44 - height / 2
        step = min(height * 0.8, 0.8 / count)
        start = self.rng.choice([-edge, edge - step * (count - 1), -step * (count - 1) / 2])
        y, in_row = edge * self.rng.choice([-1, -1, 1]), self.chance(0.65)
        for number in range(count):
            place = [start + number * step, y] if in_row else edge * self.rng.choice([-1, 1], 2)
            across, down = place + self.rng.normal(0, 0.02, 2)
            canvas.write(self.by_hand(self.any_digit())[0], across, down, height, pen)

    def spoil(self, canvas: Canvas, ink: float) -> None:
        """What is neither one digit nor empty."""
        between, choice = self.rng.uniform, self.rng.random()
        if choice < 0.35:
            canvas.write(
                self.in_print(self.rng.choice(list(LETTERS))), 0, 0, between(0.4, 0.7), ink
            )
        elif choice < 0.47:
            canvas.write(
                self.in_print(str(self.rng.integers(10, 26))), 0, 0, between(0.45, 0.6), ink
            )
        elif choice < 0.72:
            canvas.write(self.by_hand(self.any_digit())[0], 0, 0, between(0.5, 0.8), ink)
            canvas.write(strokes.scribble(self.rng), 0, 0, between(0.5, 0.85), ink)
        elif choice < 0.82:
            x, y = self.rng.normal(0, 0.08, 2)
            canvas.tile(x, y, (size := between(0.4, 0.6)), size / 2, ink)
        else:
            # The corners were set beside the lines.
            x, y = self.rng.uniform(-0.25, 0.25, 2)
            canvas.line(x, True, between(0.02, 0.08), ink)
            canvas.line(y, False, between(0.02, 0.08), ink)
            for across, down in self.rng.choice([-0.5, 0.5], (2, 2)):
                canvas.write(self.in_print(str(self.any_digit())), x + across, y + down, 0.55, ink)

    def light(self, canvas: Canvas) -> None:
        """Uneven light, and now and then the edge of a shadow."""
        steps = np.linspace(-0.7, 0.7, PIXELS, dtype=np.float32)
        angle = self.rng.uniform(0, 2 * np.pi)
        far = steps[None] * float(np.cos(angle)) + steps[:, None] * float(np.sin(angle))
        depth, blur = self.rng.uniform(0, 0.55) * self.chance(0.25), self.rng.uniform(0.03, 0.6)
        canvas.pixels *= 1 - depth * (0.5 + 0.5 * np.tanh((far - self.rng.normal(0, 0.3)) / blur))

    def by_hand(self, digit: int) -> tuple[Ink, Writer]:
        choice, real, writer = self.rng.random(), self.real_digits[digit], Writer.HAND
        if choice < 0.1:
            # Puzzles are printed in such fonts too.
            ink, writer = self.from_font(self.handwritten, str(digit)), Writer.UNKNOWN
        elif choice < 0.5 or not real:
            ink = strokes.digit(digit, self.rng)
        else:
            large = cv2.resize(
                real[self.rng.integers(len(real))], None, fx=3, fy=3, interpolation=cv2.INTER_CUBIC
            )
            ink = np.asarray(np.clip(large, 0, 1) ** self.rng.uniform(0.5, 2.2), np.float32)
        grain = self.rng.uniform(self.rng.uniform(0.55, 1), 1, (5, 5)).astype(np.float32)
        return np.asarray(ink * cv2.resize(grain, ink.shape[::-1]), np.float32), writer

    def in_print(self, text: str) -> Ink:
        return self.from_font(self.printed, text)

    def from_font(self, packages: list[list[Path]], text: str) -> Ink:
        files = packages[self.rng.integers(len(packages))]
        return fonts.character(files[self.rng.integers(len(files))], text)

    def any_digit(self) -> int:
        return int(self.rng.integers(1, 10))

    def chance(self, share: float) -> bool:
        return self.rng.random() < share
