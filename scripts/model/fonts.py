"""Characters from the fonts in Debian's packages."""

import subprocess
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from cells import Ink, trimmed

# Each is the package `fonts-NAME`. Those of benches/screenshots.mjs stay out of both lists.
PRINTED = """
    b612 cabin comfortaa crosextra-caladea crosextra-carlito dejavu-core ebgaramond firacode inter
    league-spartan liberation2 open-sans oxygen paratype play quicksand roboto-unhinted urw-base35
    vollkorn
""".split()
HANDWRITTEN = """
    breip bwht comic-neue dkg-handwriting ecolier-court femkeklaver humor-sans kiloji klee kristi
    rufscript seto sjfonts tlwg-purisa-ttf tomsontalks yozvox-yozfont-standard-kana yusei-magic
""".split()
# They hold symbols, or nothing, in place of digits.
NOT_DIGITS = ("D050000L", "StandardSymbols", "setofont-ex")


def files(package: str) -> list[Path]:
    listing = subprocess.run(["dpkg", "-L", f"fonts-{package}"], check=True, stdout=subprocess.PIPE)
    paths = map(Path, sorted(listing.stdout.decode().splitlines()))
    return [
        path
        for path in paths
        if path.suffix in (".ttf", ".otf")
        and not any(name in path.name for name in NOT_DIGITS)
        and path.is_file()
    ]


@cache
def character(font: Path, text: str) -> Ink:
    picture = Image.new("L", (200, 160))
    ImageDraw.Draw(picture).text((100, 80), text, 255, ImageFont.truetype(font, 64), anchor="mm")
    ink = (np.asarray(picture) / 255).astype(np.float32)
    return trimmed(ink) if ink.max() > 0.25 else np.zeros((8, 8), np.float32)
