"""Training pictures: varied crops of Debian's wallpaper photographs, and collages generated from them."""

from __future__ import annotations

import io
import math
import random
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from puzzles import TO_YCBCR

BACKGROUNDS = Path("/usr/share/backgrounds")
# By how often each is drawn: the sharp, busy ones teach the most.
PHOTOGRAPHS = {
    4: ["aitzgorri_*", "picosdeeuropa_*", "Bridge_*", "life_*", "friends_*", "Picture_0B_*", "Picture_1A_*",
        "mate/nature/Dune.jpg"],
    2: ["Wine_*", "greentock_*", "seeding_*", "sunset_*", "free_*", "analogpattern_*", "Kleiber_*", "Dragonfly_*",
        "mate/abstract/Elephants_3840x2160.jpg", "mate/nature/Garden.jpg", "mate/nature/Wood.jpg",
        "mate/nature/RainDrops.jpg", "mate/nature/GreenMeadow.jpg"],
    1: ["Fossa_*", "Painting-Colors_*", "mate/nature/TwoWings.jpg", "mate/nature/Storm.jpg", "mate/nature/Aqua.jpg",
        "mate/nature/Blinds.jpg", "mate/nature/FreshFlower.jpg", "mate/nature/LadyBird.jpg",
        "mate/nature/YellowFlower.jpg"],
}
SHORT_SIDES = (340, 420, 520, 660, 860, 1200, 1700)


class Gallery:
    def __init__(self) -> None:
        self.scales: list[list[Image.Image]] = []
        for weight, patterns in PHOTOGRAPHS.items():
            for pattern in patterns:
                self.scales += [_scales(next(BACKGROUNDS.glob(pattern)))] * weight

    def picture(self, size: int, rng: random.Random) -> np.ndarray:
        """A square of RGB bytes."""
        image = self._collage(size, rng) if rng.random() < 0.25 else self._crop(size, rng)
        backdrop = rng.choices(("none", "sky", "haze"), (45, 15, 40))[0]
        if backdrop == "sky":
            image = _under_sky(image, _sky(size, rng), rng)
        if rng.random() < 0.3:
            image = image.filter(ImageFilter.UnsharpMask(rng.uniform(0.5, 1.5), rng.randint(30, 150), 0))
        image = _recolour(image, rng)
        if backdrop == "haze":
            image = _under_sky(image, _haze(size, rng), rng)
        if rng.random() < (0.7 if backdrop == "haze" else 0.3):
            image = _once_compressed(image, rng)
        return np.asarray(image)

    def _crop(self, size: int, rng: random.Random) -> Image.Image:
        scales = rng.choice(self.scales)
        source = rng.choice([scale for scale in scales if min(scale.size) >= size] or scales[-1:])
        span = min(min(source.size), round(size * rng.choice((1, 1, rng.uniform(1, 1.5)))))
        # Water and ground are seen at a slant, which squeezes them into streaks.
        breadth = round(span / rng.uniform(1, 2)) if rng.random() < 0.3 else span
        depth = span if breadth == span else min(source.height, round(span * rng.uniform(1, 3)))
        left, top = rng.randint(0, source.width - breadth), rng.randint(0, source.height - depth)
        crop = source.crop((left, top, left + breadth, top + depth))
        crop = crop.resize((size, size), rng.choice((Image.LANCZOS, Image.BICUBIC)))
        return crop.transpose(Image.FLIP_LEFT_RIGHT) if rng.random() < 0.5 else crop

    def _collage(self, size: int, rng: random.Random) -> Image.Image:
        """Overlapping shapes cut from other crops; they supply the straight edges that nature photographs lack."""
        image = self._crop(size, rng)
        for _ in range(rng.randint(2, 4)):
            mask = Image.new("L", (2 * size, 2 * size))
            _draw_shapes(ImageDraw.Draw(mask), 2 * size, rng)
            layer = self._crop(size, rng)
            paint = Image.new("RGB", layer.size, layer.getpixel((rng.randrange(size), rng.randrange(size))))
            image.paste(Image.blend(layer, paint, rng.uniform(0, 0.9)), mask=mask.reduce(2))
        return image


def _scales(path: Path) -> list[Image.Image]:
    image = Image.open(path)
    image.draft("RGB", (max(SHORT_SIDES), max(SHORT_SIDES)))
    image = image.convert("RGB")
    ratios = [side / min(image.size) for side in SHORT_SIDES if side <= min(image.size)]
    return [image.resize((round(image.width * r), round(image.height * r)), Image.LANCZOS, reducing_gap=2)
            for r in ratios]


def _draw_shapes(draw: ImageDraw.ImageDraw, size: int, rng: random.Random) -> None:
    angle = rng.choice((rng.gauss(0, 0.04), rng.uniform(0, math.pi)))
    cos, sin = math.cos(angle), math.sin(angle)
    for _ in range(rng.randint(2, 12)):
        x, y = rng.uniform(0, size), rng.uniform(0, size)
        width, height = (size * math.exp(rng.uniform(-5.5, -0.9)) for _ in range(2))
        if rng.random() < 0.25:
            draw.ellipse((x - width, y - height, x + width, y + height), fill=255)
            continue
        pitch = 2 * width * rng.uniform(1.3, 3)
        for copy in range(rng.choice((1, 1, 3, 8))):
            corners = [(copy * pitch + u * width, v * height) for u, v in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
            draw.polygon([(x + u * cos - v * sin, y + u * sin + v * cos) for u, v in corners], fill=255)


def _waves(size: int, count: int, rng: random.Random) -> np.ndarray:
    coarse = np.random.default_rng(rng.getrandbits(32)).standard_normal((count + 2, count + 2), np.float32)
    return np.asarray(Image.fromarray(coarse).resize((size, size), Image.BICUBIC, (1, 1, count + 1, count + 1)))


def _fractal(size: int, roughness: float, rng: random.Random) -> np.ndarray:
    return np.sum([_waves(size, 2 << octave, rng) * roughness ** octave for octave in range(6)], 0)


def _sky(size: int, rng: random.Random) -> np.ndarray:
    height = np.linspace(0, 1, size, dtype=np.float32)[:, None, None]
    blue = np.array([share + rng.gauss(0, 0.12) for share in (1, 0.65, 0.25)], np.float32)
    depth = rng.uniform(30, 170) - rng.uniform(10, 110) * height ** rng.uniform(1, 2) \
        + _waves(size, 1, rng)[..., None] * rng.uniform(2, 14)
    sky = rng.uniform(190, 265) - depth * blue + _waves(size, 1, rng)[..., None] * rng.uniform(0, 8)
    clouds = (_fractal(size, rng.uniform(0.4, 0.6), rng) - rng.uniform(-1, 2.5)) * rng.uniform(0.05, 0.7)
    sky += clouds.clip(0, 1)[..., None] * (rng.uniform(170, 250) - sky)
    mean = sky[::8, ::8].mean((0, 1))
    return mean + (sky - mean) * rng.choice((1, rng.uniform(0.1, 0.6), rng.uniform(0.1, 0.3)))


def _haze(size: int, rng: random.Random) -> np.ndarray:
    """A wall, a fog or an even layer of cloud: a gentle slope, faint streaks of every length, and a camera's noise."""
    noise = np.random.default_rng(rng.getrandbits(32))
    down, across = np.fft.fftfreq(size, 1.0)[:, None], np.fft.rfftfreq(size, 1.0)
    streaks = np.hypot(down, across * rng.choice((1, rng.uniform(1, 5)))) + 1 / size
    y, x = np.mgrid[0:size, 0:size].astype(np.float32) / size - 0.5

    def plane(contrast: float, grain: float, blur: float) -> np.ndarray:
        spectra = [streaks ** -rng.uniform(1.2, 2), np.exp(-20 * blur ** 2 * (down ** 2 + across ** 2))]
        power = sum(height ** 2 * spectrum ** 2 / np.mean(spectrum ** 2)
                    for height, spectrum in zip((contrast, grain), spectra))
        field = np.fft.irfft2(np.sqrt(power) * np.fft.rfft2(noise.standard_normal((size, size))), (size, size))
        return field.astype(np.float32) + contrast * (rng.gauss(0, 2) * x + rng.gauss(0, 3) * y)

    luma = plane(math.exp(rng.uniform(-0.5, 1.6)), rng.uniform(0.2, 1.4), rng.uniform(0.3, 1.2))
    tint = math.exp(rng.uniform(-1.5, 0.5))
    blue, red = (plane(tint, rng.uniform(0, 1), rng.uniform(1, 3)) + rng.gauss(0, 0.15) * luma + rng.gauss(0, 9)
                 for _ in range(2))
    return np.stack([luma + rng.uniform(40, 230), blue, red], 2) @ np.linalg.inv(TO_YCBCR).T


def _under_sky(image: Image.Image, sky: np.ndarray, rng: random.Random) -> Image.Image:
    """Smooth tiles shuffled among busy ones are the hardest case, and a crop seldom holds both."""
    size = image.width
    skyline = rng.uniform(0.4, 0.9) + _fractal(size, 0.6, rng)[:1] * rng.uniform(0.01, 0.1)
    cover = ((skyline - np.linspace(0, 1, size, dtype=np.float32)[:, None]) * size).clip(0, 1)[..., None]
    return Image.fromarray((sky * cover + np.asarray(image) * (1 - cover)).round().clip(0, 255).astype(np.uint8))


def _recolour(image: Image.Image, rng: random.Random) -> Image.Image:
    pixels = np.asarray(image, np.float32) / 255
    if rng.random() < 0.4:
        pixels = pixels[..., rng.sample(range(3), 3)]
    grey = pixels.mean(2, keepdims=True)
    pixels = (grey + (pixels - grey) * rng.uniform(0.3, 1.2)).clip(0, 1) ** math.exp(rng.uniform(-0.4, 0.4))
    pixels = pixels * 255 * rng.uniform(0.75, 1.3)
    grain = np.random.default_rng(rng.getrandbits(32)).standard_normal(pixels.shape, np.float32)
    pixels += (grain[..., :1] + grain * rng.random()) * rng.choice((0, 0.3, 0.6, rng.uniform(0, 2)))
    return Image.fromarray(pixels.round().clip(0, 255).astype(np.uint8))


def _once_compressed(image: Image.Image, rng: random.Random) -> Image.Image:
    """Most photographs have been a JPEG before they become a puzzle."""
    file = io.BytesIO()
    image.save(file, "JPEG", quality=rng.choice((75, rng.randint(70, 98))))
    return Image.open(file).convert("RGB")
