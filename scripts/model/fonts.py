"""Characters from the fonts in Debian's packages and in Fontsource's."""

import subprocess
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

import npm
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
# Each is the package `@fontsource/NAME`.
PRINTED_ON_NPM = """
    barlow exo-2 fredoka ibm-plex-mono jetbrains-mono josefin-sans jost libre-baskerville
    libre-franklin merriweather montserrat nunito old-standard-tt oswald playfair-display poppins
    raleway roboto-slab rubik source-sans-3 titillium-web ubuntu vt323 work-sans
""".split()
HANDWRITTEN_ON_NPM = """
    annie-use-your-telescope architects-daughter bad-script beth-ellen caveat cedarville-cursive
    covered-by-your-grace crafty-girls dawning-of-a-new-day dekko delicious-handrawn east-sea-dokdo
    edu-nsw-act-foundation edu-qld-beginner edu-sa-beginner edu-vic-wa-nt-beginner gaegu
    gamja-flower give-you-glory gloria-hallelujah gochi-hand handlee hi-melody homemade-apple
    indie-flower just-me-again-down-here kalam la-belle-aurore liu-jian-mao-cao long-cang
    loved-by-the-king mansalva marck-script mynerve nanum-brush-script nanum-pen-script neucha
    nothing-you-could-do over-the-rainbow patrick-hand permanent-marker playpen-sans reenie-beanie
    rock-salt schoolbell sedgwick-ave shadows-into-light shantell-sans short-stack square-peg
    sue-ellen-francisco swanky-and-moo-moo the-girl-next-door waiting-for-the-sunrise
    walter-turncoat zeyada zhi-mang-xing
""".split()
# They hold symbols, or nothing, in place of digits.
NOT_DIGITS = ("D050000L", "StandardSymbols", "setofont-ex")


@cache
def printed() -> list[list[Path]]:
    """The files of each family. Debian's count twice, since newspapers mostly use their like."""
    return 2 * [from_debian(package) for package in PRINTED] + from_npm(PRINTED_ON_NPM)


@cache
def handwritten() -> list[list[Path]]:
    return [from_debian(package) for package in HANDWRITTEN] + from_npm(HANDWRITTEN_ON_NPM)


def from_npm(names: list[str]) -> list[list[Path]]:
    folders = npm.installed([f"@fontsource/{name}" for name in names], "5.3.0")
    return [sorted(folder.glob("files/*-latin-[3-8]00-normal.woff")) for folder in folders]


def from_debian(package: str) -> list[Path]:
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
def character(font: Path, sign: str) -> Ink:
    return text(font, sign)


def text(font: Path, signs: str) -> Ink:
    picture = Image.new("L", (80 + 56 * len(signs), 160))
    ImageDraw.Draw(picture).text((picture.width / 2, 80), signs, 255, loaded(font), anchor="mm")
    ink = (np.asarray(picture) / 255).astype(np.float32)
    return trimmed(ink).copy() if ink.max() > 0.25 else np.zeros((8, 8), np.float32)


@cache
def loaded(font: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font, 64)
