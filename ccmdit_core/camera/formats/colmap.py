"""A COLMAP model, as text or binary: `images` has the poses, and `cameras` beside it the lenses."""

import struct
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ...errors import InputError
from . import stored
from .source import Source
from .stored import Choices, Stored

# By COLMAP's model number: the name, the number of parameters, and how many of those are focal lengths.
MODELS = {
    0: ("SIMPLE_PINHOLE", 3, 1),
    1: ("PINHOLE", 4, 2),
    2: ("SIMPLE_RADIAL", 4, 1),
    3: ("RADIAL", 5, 1),
    4: ("OPENCV", 8, 2),
    6: ("FULL_OPENCV", 12, 2),
}
_FOCALS = {name: focals for name, _, focals in MODELS.values()}

Image = tuple[str, list[float], int]  # name; w, x, y, z and a translation; the camera's id
Lens = tuple[int, str, list[float]]  # id; model; width, height and parameters


def images_file(path: Path) -> Path:
    """From a model's folder, its project's folder, or any file of the model."""
    folder = path if path.is_dir() else path.parent
    suffixes = (".bin", ".txt") if path.is_dir() else (path.suffix,)
    candidates = (
        folder / place / f"images{suffix}" for place in ("", "0", "sparse", "sparse/0") for suffix in suffixes
    )
    if found := next((candidate for candidate in candidates if candidate.is_file()), None):
        return found
    raise InputError("it is not a COLMAP model: there is no images.txt or images.bin.")


def read_colmap(source: Source, choices: Choices) -> Stored:
    is_binary = b"\0" in source.data[:64]
    cameras = source.beside("cameras.bin" if is_binary else "cameras.txt")
    images = list(_binary_images(source.data) if is_binary else _text_images(source.text))
    lenses = {lens[0]: lens for lens in (_binary_lenses(cameras.data) if is_binary else _text_lenses(cameras.text))}
    if not images:
        raise InputError("it holds no poses.")
    names, poses, ids = zip(*(images[i] for i in stored.natural_order([image[0] for image in images])), strict=True)
    if missing := set(ids) - set(lenses):
        raise InputError(f"it uses camera {min(missing)}, which {cameras.path.name} does not have.")
    fractions, table = {key: _fractions(*lenses[key][1:]) for key in set(ids)}, np.array(poses)
    width, height = lenses[ids[0]][2][:2]
    matrices = stored.from_quaternions(table[:, [1, 2, 3, 0]], table[:, 4:])
    return Stored(matrices, names, "image", np.array([fractions[key] for key in ids]), (int(width), int(height)))


def _fractions(model: str, values: list[float]) -> list[float]:
    if model not in _FOCALS:
        raise InputError(f"its camera model is {model}; undistort the images to a pinhole camera first.")
    width, height, *parameters = values
    (fx, fy), (cx, cy) = (parameters[0], parameters[_FOCALS[model] - 1]), parameters[_FOCALS[model] :][:2]
    return [fx / width, fy / height, cx / width, cy / height]


def is_image_line(words: list[str]) -> bool:
    """Lines of points, which follow each image's and may be empty, hold numbers in threes."""
    if len(words) < 10 or not (words[0].isdigit() and words[8].isdigit()):
        return False
    return len(words) % 3 != 0 or not words[-1].lstrip("-").isdigit()


def _text_images(text: str) -> Iterator[Image]:
    after_image = False
    for number, line in enumerate(text.splitlines(), 1):
        if not (words := line.split()) or words[0].startswith("#"):
            continue
        if not is_image_line(words) and not (after_image and len(words) % 3 == 0):
            raise InputError(f"line {number} is neither an image nor its points.")
        if after_image := is_image_line(words):
            try:
                yield " ".join(words[9:]), [float(word) for word in words[1:8]], int(words[8])
            except ValueError as error:
                raise InputError(f"line {number}: {error}.") from None


def _text_lenses(text: str) -> Iterator[Lens]:
    for words in (line.partition("#")[0].split() for line in text.splitlines()):
        if words:
            yield int(words[0]), words[1], [float(word) for word in words[2:]]


def _binary_images(data: bytes) -> Iterator[Image]:
    offset = 8
    for _ in range(struct.unpack_from("<Q", data)[0]):
        _, *pose, camera = struct.unpack_from("<I7dI", data, offset)
        end = data.index(0, offset + 64)
        yield data[offset + 64 : end].decode(errors="replace"), pose, camera
        offset = end + 9 + 24 * struct.unpack_from("<Q", data, end + 1)[0]
    if offset != len(data):
        raise InputError("it is cut short, or is not COLMAP's images.bin.")


def _binary_lenses(data: bytes) -> Iterator[Lens]:
    offset = 8
    for _ in range(struct.unpack_from("<Q", data)[0]):
        camera, model, *size = struct.unpack_from("<IiQQ", data, offset)
        if model not in MODELS:
            raise InputError(f"its camera model is number {model}; undistort the images to a pinhole camera first.")
        name, count, _ = MODELS[model]
        yield camera, name, [*size, *struct.unpack_from(f"<{count}d", data, offset + 24)]
        offset += 24 + 8 * count
