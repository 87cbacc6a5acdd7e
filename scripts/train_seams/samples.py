#!/usr/bin/python3
"""Writes training pictures to a folder, for fit_confidence. Needs the packages that train.py names."""

import argparse
import random
from pathlib import Path

from PIL import Image

from pictures import Gallery


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--count", type=int, default=50)
    options = parser.parse_args()

    options.folder.mkdir(exist_ok=True)
    gallery, rng = Gallery(), random.Random(1)
    for number in range(options.count):
        Image.fromarray(gallery.picture(672, rng)[:504]).save(options.folder / f"{number:03}.png")


if __name__ == "__main__":
    main()
