"""Draws a cell as a screenshot shows it.

One small digit in the middle counts as a digit. Only the rest of its board can show that it is a
pencil mark, and src/picture/reader/pencil_marks.rs sees to that.
"""

import numpy as np

import fonts
import variants
from artist import SIDES, Artist
from canvas import STEPS, Canvas
from cells import EMPTY, Cell, Content, Writer

CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1)]


def cell(artist: Artist) -> Cell:
    between, chance = artist.between, artist.chance
    page, black = between(190, 255), between(0, 100)
    canvas = Canvas(page)
    under = lay_out(artist, canvas, page, black)
    ink = black + (under - black) * between(0, 0.7) * chance(0.5)
    if chance(0.08):
        decorate(artist, canvas, under, under - (under - ink) * between(0.05, 0.3))
    # The chosen cell: filled, or ringed.
    if chance(0.22):
        side, radius = between(0.78, 1), artist.rng.choice([0.01, 0.15, 0.39])
        canvas.tile(0, 0, side, radius, chosen := between(30, 210))
        if chance(0.4):
            canvas.tile(0, 0, side - between(0.05, 0.14), radius * 0.85, under)
        else:
            is_light = chosen < 110 or (chosen < 190 and chance(0.4))
            under, ink = chosen, 255 if is_light else chosen * between(0, 0.6)
    signs = variants.sign(artist, canvas, under, ink)
    content = fill(artist, canvas, under, ink, signs.cage_sum)
    if chance(0.03):
        point(artist, canvas, ink)
    if chance(0.45):
        canvas.pixels = 255 - canvas.pixels
    height = np.nan_to_num(content.place.height, nan=0.5)
    canvas.blur(between(0.002, 0.028 * height))
    width = max(between(16, 80), 7 / height)
    return Cell(canvas.crop(width, between(0, 3) * chance(0.1), artist.rng), content, signs)


def lay_out(artist: Artist, canvas: Canvas, page: float, black: float) -> float:
    """Tiles or lines. Gives the cell's shade."""
    between = artist.between
    shades = {side: page - between(0, 70) * artist.chance(0.35) for side in [*SIDES, (0, 0)]}
    if artist.chance(0.3):
        canvas.pixels[:] = between(60, 255)
        side, radius = between(0.76, 0.97), between(0.01, 0.25)
        for across, down in [*SIDES, *CORNERS, (0, 0)]:
            canvas.tile(across, down, side, radius, shades.get((across, down), page))
    else:
        for (across, down), shade in shades.items():
            canvas.box(across - 0.5, down - 0.5, across + 0.5, down + 0.5, shade)
        artist.rule(canvas, page, black)
    return shades[0, 0]


def decorate(artist: Artist, canvas: Canvas, under: float, shade: float) -> None:
    """A gradient, a diamond, a disc or a frame."""
    across, down, choice = abs(STEPS[None]), abs(STEPS[:, None]), artist.rng.random()
    inside = np.maximum(across, down) < 0.47
    if choice < 0.3:
        canvas.cover(inside * (STEPS[:, None] * artist.rng.choice([-1, 1]) + 0.5), shade)
    elif choice < 0.6:
        outside = across + down > artist.between(0.45, 0.55)
        canvas.cover(inside * (outside if artist.chance(0.5) else ~outside), shade)
    else:
        side = artist.between(0.6, 0.9)
        radius = side * artist.rng.choice([0.1, 0.5])
        canvas.tile(0, 0, side, radius, shade)
        if artist.chance(0.3):
            canvas.tile(0, 0, side - 0.08, radius * 0.85, under)


def fill(artist: Artist, canvas: Canvas, under: float, ink: float, has_sum: bool) -> Content:
    choice = artist.rng.random()
    if choice < 0.6:
        return enter(artist, canvas, ink)
    if choice < 0.76:
        mark_in_places(artist, canvas, under, ink, has_sum)
    elif choice < 0.83:
        mark_in_rows(artist, canvas, ink, has_sum)
    elif choice < 0.87:
        return artist.spoil(canvas, ink)
    elif choice < 0.89:
        # The dot of an empty cell in a terminal.
        size = artist.between(0.05, 0.14)
        canvas.tile(0, artist.between(0, 0.25), size, size / 2, ink)
    return Content(EMPTY)


def enter(artist: Artist, canvas: Canvas, ink: float) -> Content:
    between, digit = artist.between, artist.any_digit()
    height = between(0.15, 0.36) if artist.chance(0.33) else between(0.33, 0.85)
    x, y = artist.rng.normal(0, [0.02, 0.035]) * (3 if height > 0.4 and artist.chance(0.2) else 1)
    # Cells that are far from square, as in a terminal, stretch their digits.
    stretch = between(0.6, 2.1) if artist.chance(0.12) else 1
    glyph, writer = artist.in_print(digit), Writer.PRINTER
    if height > 0.3 and artist.chance(0.06):
        glyph = fonts.character(artist.font(fonts.handwritten()), str(digit))
        writer = Writer.UNKNOWN
    place = canvas.write(glyph, x, y, height, ink, stretch)
    for across, down in SIDES:
        if artist.chance(0.4) and max(height, stretch / 2) > 0.6:
            other = artist.in_print(artist.any_digit())
            canvas.write(other, x + across, y + down, height, ink, stretch)
    if height > 0.42 and artist.chance(0.04):
        across, down = np.array(CORNERS[artist.rng.integers(1, 4)]) * 0.35
        canvas.write(artist.in_print(artist.any_digit()), across, down, between(0.12, 0.2), ink)
    return Content(digit, writer, place)


def mark_in_places(artist: Artist, canvas: Canvas, under: float, ink: float, has_sum: bool) -> None:
    """Each candidate in its own ninth of the cell."""
    between, font = artist.between, artist.font(fonts.printed())
    pitch = between(0.22, 0.34, 2) * (0.8 if has_sum else 1)
    height, are_dots = between(0.11, 0.9 * pitch[1]), artist.chance(0.04)
    marks = artist.candidates(1 + int(9 * artist.rng.random() ** 2))
    for mark in marks + [8] * (marks == [5]):
        x, y = np.array([(mark - 1) % 3 - 1, (mark - 1) // 3 - 1]) * pitch + 0.06 * has_sum
        shade = ink if artist.chance(0.7) else under - (under - ink) * between(0.4, 1)
        if are_dots:
            canvas.tile(x, y, height * 0.7, height * 0.35, shade)
            continue
        if artist.chance(0.08):
            # A candidate that is picked out.
            chip = under - (under - ink) * between(0.25, 1)
            canvas.tile(x, y, pitch.min(), pitch.min() * artist.rng.choice([0.1, 0.5]), chip)
            shade = under if abs(chip - under) > abs(chip - ink) else ink
        canvas.write(fonts.character(font, str(mark)), x, y, height, shade)


def mark_in_rows(artist: Artist, canvas: Canvas, ink: float, has_sum: bool) -> None:
    """Candidates side by side, in the middle or along an edge."""
    between, is_centred = artist.between, has_sum or artist.chance(0.45)
    marks = artist.candidates(int(artist.rng.integers(1 + is_centred, 7)))
    height, top = between(0.13, 0.28), artist.rng.choice([-1, -1, 1]) * between(0.26, 0.34)
    rows = [marks] if len(marks) < 4 or artist.chance(0.4) else [marks[:3], marks[3:]]
    for number, row in enumerate(rows):
        glyphs = artist.in_print(artist.rng.choice(["", "", " "]).join(map(str, row)))
        width = min(height * glyphs.shape[1] / glyphs.shape[0], 0.85)
        x, y = (width / 2 - 0.42) * artist.rng.choice([1, 1, -1]), top - number * top * 0.95
        if is_centred:
            x, y = 0, (number - (len(rows) - 1) / 2) * height * 1.25
        canvas.write(glyphs, x, y, width * glyphs.shape[0] / glyphs.shape[1], ink)


def point(artist: Artist, canvas: Canvas, ink: float) -> None:
    """A hint's line across the cell, or the mouse pointer near its edge."""
    between = artist.between
    if artist.chance(0.5):
        y = artist.rng.choice([-1, 1]) * between(0.2, 0.4)
        start, end = (-0.7, y), (0.7, y + between(-0.3, 0.3))
        if artist.chance(0.5):
            start, end = (start[1], start[0]), (end[1], end[0])
        canvas.stroke(start, end, between(0.01, 0.04), ink, 0.2 * artist.chance(0.5))
    else:
        x, y, size = between(0.2, 0.4), between(-0.3, 0.3), between(0.15, 0.3)
        for slope in (0, 0.25, 0.5, 0.75):
            canvas.stroke((x, y), (x + size * slope, y + size * (1 - slope / 3)), size / 5, ink)
