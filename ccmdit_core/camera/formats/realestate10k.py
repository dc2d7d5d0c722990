"""RealEstate10K: a header line, then per frame a time, fx, fy, cx, cy, two spares and a 3x4 camera-from-world."""

import numpy as np

from ...errors import InputError
from ..trajectory import Array, Trajectory, rigid

COLUMNS = 19
NOMINAL_LONG_SIDE = 1280  # the file gives the picture's shape, through fy / fx, but not its size


def parse_realestate10k(text: str) -> Trajectory:
    rows, lines = [], []
    for number, line in enumerate(text.splitlines(), 1):
        words = line.partition("#")[0].split()
        if not words or (not rows and _is_header(words)):
            continue
        if len(words) != COLUMNS:
            raise InputError(f"line {number} has {len(words)} values, but a RealEstate10K pose has {COLUMNS}.")
        try:
            rows.append([float(word) for word in words])
        except ValueError as error:
            raise InputError(f"line {number}: {error}.") from None
        lines.append(number)
    if not rows:
        raise InputError(f"it holds no poses. RealEstate10K has {COLUMNS} numbers on each line after the header.")

    def refuse(faulty: np.ndarray | np.bool_, cause: str) -> None:
        if faulty.any():
            raise InputError(f"line {lines[faulty.argmax()]} {cause}.")

    table = np.array(rows)
    refuse(~(np.abs(table) < 1e30).all(axis=1), "has a value that is not finite")
    lens, matrices = table[:, 1:5], table[:, 7:].reshape(-1, 3, 4)
    refuse((lens[:, :2] <= 0).any(axis=1), "has a focal length that is not above 0")
    refuse((np.abs(lens[:, 2:]) > 2).any(axis=1), "gives its lens in pixels; divide by the width and height")
    rotations = matrices[:, :, :3]
    skew = np.abs(rotations @ rotations.swapaxes(1, 2) - np.eye(3)).max(axis=(1, 2))
    mirrored = np.linalg.det(rotations) < 0
    refuse((skew > 0.02) | (mirrored != mirrored[0]), "has a matrix that is not a rotation")
    return Trajectory(np.linalg.inv(rigid(rotations, matrices[:, :, 3])).astype(np.float64), lens, *_size(lens[0]))


def _is_header(words: list[str]) -> bool:
    """A URL, a title or a clip's number; not a pose, however damaged."""
    numbers = sum(word.lstrip("+-.")[:1].isdigit() for word in words)
    return len(words) == 1 or numbers <= len(words) / 2


def _size(lens: Array) -> tuple[int, int]:
    width, height = np.maximum(1, np.round(NOMINAL_LONG_SIDE * lens[[1, 0]] / lens[:2].max()))
    return int(width), int(height)
