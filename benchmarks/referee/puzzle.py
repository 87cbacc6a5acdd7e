"""Cuts a photograph into a shuffled puzzle, packs it as the contest did, and scores a solution."""

from __future__ import annotations

import hashlib
import random
import struct
import subprocess
import zlib
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

Cell = tuple[int, int]  # column, row, both from 1
Placement = tuple[int, int, int]  # column, row, clockwise degrees


@dataclass
class Puzzle:
    columns: int
    rows: int
    truth: dict[Cell, Placement]  # by the tile's cell in the shuffled image


def photographs(folder: Path) -> list[Path]:
    found = sorted(p for p in folder.iterdir() if p.suffix.lower() in (".png", ".jpg", ".jpeg", ".webp"))
    if not found:
        raise SystemExit(f"no pictures in {folder}")
    return found


def scramble(photograph: Path, target: Path, tile: int, quality: int, rng: random.Random) -> Puzzle:
    """Quality 0 writes the image without loss (PNG); any other, a JPEG with 4:2:0 chroma."""
    source = Image.open(photograph).convert("RGB")
    columns, rows = source.width // tile, source.height // tile
    cells = [(c, r) for r in range(1, rows + 1) for c in range(1, columns + 1)]
    truth = {cell: (*home, rng.choice((0, 90, 180, 270))) for cell, home in zip(cells, rng.sample(cells, len(cells)))}
    shuffled = Image.new("RGB", (columns * tile, rows * tile))
    for (c, r), (home_c, home_r, degrees) in truth.items():
        piece = source.crop(((home_c - 1) * tile, (home_r - 1) * tile, home_c * tile, home_r * tile))
        shuffled.paste(piece.rotate(degrees), ((c - 1) * tile, (r - 1) * tile))  # PIL turns anticlockwise
    shuffled.save(target, **({"format": "JPEG", "quality": quality} if quality else {"format": "PNG"}))
    return Puzzle(columns, rows, truth)


def pack(image: Path, kind: str, password: str) -> None:
    """Replaces the image with an encrypted archive of the same stem."""
    archive = image.with_suffix(f".{kind}")
    if kind == "rar":
        archive.write_bytes(_rar(image.name, image.read_bytes(), password))
    else:
        options = {"zip": ["-tzip"], "7z": ["-mhe=on"]}[kind]
        subprocess.run(["7z", "a", *options, f"-p{password}", archive, image], check=True, stdout=subprocess.DEVNULL)
    image.unlink()


def _rar(name: str, data: bytes, password: str) -> bytes:
    """One stored, AES-encrypted file in the RAR format of 2011 (version 2.9)."""
    salt, sha, iv = random.randbytes(8), hashlib.sha1(), bytearray()
    secret = password.encode("utf-16-le") + salt
    for i in range(0x40000):
        sha.update(secret + i.to_bytes(3, "little"))
        if i % 0x4000 == 0:
            iv.append(sha.digest()[19])
    key = struct.pack("<4I", *struct.unpack(">4I", sha.digest()[:16]))
    cipher = ["openssl", "enc", "-aes-128-cbc", "-nopad", "-K", key.hex(), "-iv", iv.hex()]
    body = subprocess.run(cipher, input=data + bytes(-len(data) % 16), capture_output=True, check=True).stdout

    def block(kind: int, flags: int, fields: bytes) -> bytes:
        header = struct.pack("<BHH", kind, flags, 7 + len(fields)) + fields
        return struct.pack("<H", zlib.crc32(header) & 0xFFFF) + header

    entry = struct.pack("<IIBI", len(body), len(data), 3, zlib.crc32(data))
    entry += struct.pack("<IBBHI", 0x3E9A5000, 29, 0x30, len(name), 0o100644)
    file = block(0x74, 0x8404, entry + name.encode() + salt)
    return b"Rar!\x1a\x07\x00" + block(0x73, 0, bytes(6)) + file + body + block(0x7B, 0x4000, b"")


def accuracy(puzzle: Puzzle, answer: dict[Cell, Placement]) -> tuple[float, float]:
    """Direct accuracy (in the best turn of the whole picture) and neighbour accuracy, as the papers define them."""
    turned, hits = answer, 0
    for _ in range(4):
        hits = max(hits, sum(turned.get(tile) == place for tile, place in puzzle.truth.items()))
        height = max((r for _, r, _ in turned.values()), default=0)
        turned = {tile: (height + 1 - r, c, (degrees + 90) % 360) for tile, (c, r, degrees) in turned.items()}
    seams = _seams(puzzle.truth)
    return hits / len(puzzle.truth), len(seams & _seams(answer)) / len(seams)


def _seams(layout: dict[Cell, Placement]) -> set[frozenset[tuple[Cell, int]]]:
    """Every pair of touching sides, each side named as it lies in the shuffled image."""
    at = {(c, r): (tile, degrees) for tile, (c, r, degrees) in layout.items()}
    return {
        frozenset({(tile, (side - degrees) % 360), (other[0], (side + 180 - other[1]) % 360)})
        for (c, r), (tile, degrees) in at.items()
        for side, other in ((90, at.get((c + 1, r))), (180, at.get((c, r + 1))))
        if other
    }
