"""Draws a cell as a photo of paper shows it."""

from collections.abc import Callable

import numpy as np

import variants
from artist import SIDES, Artist
from canvas import STEPS, Canvas
from cells import EMPTY, OTHER, Cell, Content, Ink, Signs, Writer

# Of a digit, as a share of the contrast of print.
FAINTEST = 0.15

# Puts something into a cell, given the shades of the paper, its print and the pen.
Filler = Callable[[Artist, Canvas, float, float, float], Content]


def cell(artist: Artist) -> Cell:
    return cell_filled_by(fill, artist)


def cell_with_small_digit(artist: Artist, digit: int, ink: Ink) -> Cell:
    def write(artist: Artist, canvas: Canvas, paper: float, black: float, pen: float) -> Content:
        between, (x, y) = artist.between, artist.rng.normal(0, 0.07, 2)
        shade = black if artist.chance(0.5) else pen
        place = canvas.write(ink, x, y, between(0.3, 0.62), shade, between(0.9, 1.1))
        return Content(digit, Writer.HAND, place)

    return cell_filled_by(write, artist)


def cell_filled_by(filler: Filler, artist: Artist) -> Cell:
    between, chance = artist.between, artist.chance
    paper = between(110, 255)
    black = paper * between(0.05, 0.5)
    canvas = Canvas(paper)
    if chance(0.14):
        canvas.box(-0.5, -0.5, 0.5, 0.5, paper := paper * between(0.6, 0.95))
        black = min(black, paper / 2)
    if chance(0.06):
        square(artist, canvas, paper - (paper - black) * between(0.04, 0.2))
    if chance(0.35):
        haunt(artist, canvas, paper, black)
    artist.rule(canvas, paper, black)
    if chance(0.02):
        frame(artist, canvas, black)
    signs = variants.sign(artist, canvas, paper, black)
    pen = paper - (paper - black) * between(0.4, 1)
    for side in SIDES:
        if chance(0.1):
            x, y = np.array(side) * between(0.7, 0.95) + artist.rng.normal(0, 0.04, 2)
            canvas.write(artist.by_hand(artist.any_digit())[0], x, y, between(0.5, 0.8), pen)
    bare = canvas.pixels.copy()
    content = filler(artist, canvas, paper, black, pen)
    blur = between(0.02, 0.035) if chance(0.1) else between(0.003, 0.018)
    # A digit that nobody could see would teach the network to see some where there are none.
    if content.kind != EMPTY and canvas.change_from(bare, blur + 0.005) < FAINTEST * (
        paper - black
    ):
        return cell_filled_by(filler, artist)
    if chance(0.02):
        content, signs = hide(artist, canvas, paper), Signs()
    light(artist, canvas)
    canvas.blur(blur)
    if chance(0.02):
        canvas.pixels = 255 - canvas.pixels
    width = between(17, 26) if chance(0.12) else between(26, 70)
    noise = between(0, 0.03) * (paper - pen) + 0.5
    return Cell(canvas.crop(width, noise, artist.rng), content, signs)


def fill(artist: Artist, canvas: Canvas, paper: float, black: float, pen: float) -> Content:
    between, normal = artist.between, artist.rng.normal
    digit, choice = artist.any_digit(), artist.rng.random()
    if choice < 0.6:
        ink, writer = artist.by_hand(digit)
        height = between(0.32, 0.92)
        if artist.chance(0.2):
            # Faint pencil, or pencil that shines in the light.
            height, pen = between(0.42, 0.9), paper - (paper - black) * between(0.24, 0.48)
        elif artist.chance(0.15):
            # Small, with a pen so broad that its loops fill up.
            ink, height, pen = ink ** between(0.35, 1), between(0.3, 0.56), black
        x, y = normal(0, 0.08), normal(0, 0.03 + (0.92 - height) / 10)
        place = canvas.write(ink, x, y, height, pen, between(0.75, 1.25))
        if height > 0.5 and artist.chance(0.14):
            jot(artist, canvas, pen, between(0.14, 0.26), int(artist.rng.integers(1, 4)))
        if artist.chance(0.1):
            speckle(artist, canvas, pen)
        return Content(digit, writer, place)
    if choice < 0.74:
        (x, y), ink = normal(0, 0.09 if artist.chance(0.15) else 0.035, 2), artist.in_print(digit)
        place = canvas.write(ink, x, y, between(0.28, 0.8), black, between(0.8, 1.2))
        return Content(digit, Writer.PRINTER, place)
    if choice < 0.85:
        count = int(artist.rng.integers(1, 7))
        jot(artist, canvas, pen, between(0.16, 0.5 if count <= 3 else 0.36), count)
    elif choice < 0.965:
        speckle(artist, canvas, pen)
    else:
        return artist.spoil(canvas, pen)
    return Content(EMPTY)


def jot(artist: Artist, canvas: Canvas, pen: float, height: float, count: int) -> None:
    """Pencil marks: in rows that start at an edge, or each in a corner."""
    rng = artist.rng
    inks = [artist.by_hand(digit)[0] for digit in artist.candidates(count)]
    per_row = min(count, int(rng.integers(3, 5)))
    step = min(height * artist.between(0.6, 0.9), 0.86 / per_row)
    side, top = 0.45 - step / 2, 0.45 - height / 2
    starts = [-side, side - step * (per_row - 1)]
    # A large mark is told from a small digit only by its corner, or by a second one beside it.
    starts += [-step * (per_row - 1) / 2] * (count > 1 or height < 0.25)
    start, y = rng.choice(starts), top * rng.choice([-1, -1, 1])
    if count > 1 and height > 0.26:
        y *= artist.between(0.2, 1)
    in_rows = height > 0.34 or artist.chance(0.65)
    for number, ink in enumerate(inks):
        row, column = divmod(number, per_row)
        place = [start + column * step, y - np.sign(y) * row * height * 1.05]
        corner = np.array([side, top]) * rng.choice([-1, 1], 2)
        across, down = (place if in_rows else corner) + rng.normal(0, 0.015, 2)
        narrowing = min(1.1 * step / (height * ink.shape[1] / ink.shape[0]), 1)
        canvas.write(ink, across, down, height, pen, narrowing)


def speckle(artist: Artist, canvas: Canvas, pen: float) -> None:
    for x, y in artist.between(-0.45, 0.45, (artist.rng.integers(4), 2)):
        canvas.tile(x, y, (size := artist.between(0.02, 0.08)), size / 2, pen)


def square(artist: Artist, canvas: Canvas, shade: float) -> None:
    """The lines of squared paper."""
    pitch = artist.rng.choice([1 / 3, 1 / 2])
    for place in np.arange(-0.5 - pitch, 0.8, pitch) + artist.rng.normal(0, 0.03):
        canvas.line(place, True, 0.02, shade)
        canvas.line(place, False, 0.02, shade)


def frame(artist: Artist, canvas: Canvas, black: float) -> None:
    """Some magazines give each cell a frame of its own."""
    side, radius, inside = (
        artist.between(0.84, 0.96),
        artist.between(0.01, 0.2),
        canvas.pixels.copy(),
    )
    canvas.tile(0, 0, side, radius, black)
    ringed = canvas.pixels.copy()
    canvas.tile(0, 0, side - artist.between(0.03, 0.07), radius * 0.85, -1)
    canvas.pixels = np.where(canvas.pixels < 0, inside, ringed)


def haunt(artist: Artist, canvas: Canvas, paper: float, black: float) -> None:
    """A digit that was rubbed out, or that shows through from the back."""
    between, digit = artist.between, artist.any_digit()
    if artist.chance(0.4):
        ghost, strength = artist.in_print(digit)[:, ::-1].copy(), between(0.03, 0.2)
    else:
        ghost, strength = artist.by_hand(digit)[0], between(0.02, 0.14)
    x, y = artist.rng.normal(0, 0.13, 2)
    canvas.write(ghost, x, y, between(0.4, 0.8), paper - (paper - black) * strength)
    canvas.blur(between(0.005, 0.03))


def hide(artist: Artist, canvas: Canvas, paper: float) -> Content:
    """A thumb or glare, over the cell's middle and some of its lines."""
    between, angle = artist.between, artist.between(0, 2 * np.pi)
    radius = between(0.55, 1.1)
    x, y = (radius - between(0.12, 0.4)) * np.array([np.cos(angle), np.sin(angle)])
    inside = radius - np.hypot(STEPS[None] - x, STEPS[:, None] - y)
    if paper < 215 and artist.chance(0.4):
        canvas.cover(0.5 + 0.5 * np.tanh((inside + 0.08) / between(0.04, 0.15)), 255)
    else:
        canvas.pixels *= 1 - between(0, 0.4) * np.exp(-abs(inside) / between(0.05, 0.2))
        canvas.cover(0.5 + 0.5 * np.tanh(inside / between(0.01, 0.05)), paper * between(0.35, 0.85))
    return Content(OTHER)


def light(artist: Artist, canvas: Canvas) -> None:
    """Uneven light, and now and then the edge of a shadow."""
    angle = artist.between(0, 2 * np.pi)
    far = STEPS[None] * float(np.cos(angle)) + STEPS[:, None] * float(np.sin(angle))
    depth, blur = artist.between(0, 0.55) * artist.chance(0.25), artist.between(0.03, 0.6)
    canvas.pixels *= 1 - depth * (0.5 + 0.5 * np.tanh((far - artist.rng.normal(0, 0.3)) / blur))
