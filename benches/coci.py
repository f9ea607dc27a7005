"""COCI's Sudoku as a contestant would write it, to time `--stress` on a program that starts slowly."""

import sys

cells = [sign for sign in sys.stdin.read() if sign in ".123456789"]
places = [
    (unit, digit)
    for at, digit in enumerate(cells)
    for unit in (at // 9, 9 + at % 9, 18 + at // 27 * 3 + at % 9 // 3)
    if digit != "."
]
print("OK" if len(set(places)) == len(places) else "GRESKA")
