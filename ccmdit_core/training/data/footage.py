"""What every source of clips offers, and how clips are drawn from several."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, ClassVar, NamedTuple

import numpy as np
from numpy.random import Generator
from pydantic import Field, field_validator
from torch import Tensor

from ...camera.trajectory import Trajectory
from ...chunks import CHUNK_FRAMES, PIXELS_PER_LATENT
from ...errors import InputError
from ...settings import Settings
from ...shot import closest_in_shape

Side = Annotated[int, Field(ge=16, le=4096, multiple_of=PIXELS_PER_LATENT)]


class ClipShapes(Settings):
    """Repeat a size or a length to draw it more often."""

    sizes: tuple[tuple[Side, Side], ...] = Field(default=((640, 360),), min_length=1)
    lengths: tuple[Annotated[int, Field(ge=CHUNK_FRAMES, le=408)], ...] = Field(default=(17,), min_length=1)

    def draw(self, rng: Generator) -> tuple[int, int, int]:
        return *self.sizes[rng.integers(len(self.sizes))], int(rng.choice(self.lengths))

    def nearest_size(self, width: int, height: int) -> tuple[int, int]:
        return closest_in_shape(self.sizes, width, height)


class Footage(NamedTuple):
    frames: Tensor  # (frames, height, width, 3), from 0 to 1
    camera: Trajectory
    caption: str | None = None


class Source(Settings, ABC):
    weight: float = Field(default=1.0, gt=0)  # its share of the clips, against the other sources'

    @abstractmethod
    def items(self) -> Sequence[str]:
        """The names of its recordings, photographs or scenes. Listing them opens none."""

    @abstractmethod
    def footage(self, item: str, shapes: ClipShapes, rng: Generator) -> Footage:
        """One clip of an item. An `InputError` says why it must be left out."""

    def inputs(self) -> list[Path]:
        """Every file that its clips depend on."""
        return []


class FolderSource(Source, ABC):
    SUFFIXES: ClassVar[tuple[str, ...]]  # of its pictures or videos

    folder: Path

    @field_validator("folder")
    @classmethod
    def _absolute(cls, folder: Path) -> Path:
        return folder.expanduser().resolve()

    def inputs(self) -> list[Path]:
        return [self.folder / name for name in self._listing]

    def files(self, suffixes: Sequence[str]) -> list[str]:
        if not (names := [name for name in self._listing if name.lower().endswith(tuple(suffixes))]):
            raise InputError(f"The folder {self.folder} is missing, or holds no {', '.join(suffixes)} files.")
        return names

    def caption_beside(self, item: str) -> str | None:
        path = (self.folder / item).with_suffix(".txt")
        try:
            return (path.read_text("utf-8-sig").strip() or None) if path.is_file() else None
        except UnicodeDecodeError:
            raise InputError(f"Its caption, {path.name}, is not UTF-8 text. Save it as that.") from None

    @cached_property
    def _listing(self) -> list[str]:
        paths = (path for path in self.folder.rglob("*") if path.suffix.lower() in (*self.SUFFIXES, ".txt"))
        names = (path.relative_to(self.folder).as_posix() for path in paths if path.is_file())
        return sorted(name for name in names if "/." not in f"/{name}")


class Skipped(NamedTuple):
    item: str
    reason: str


@dataclass
class Draws:
    """Clip after clip from some sources, each a function of its number and the seed alone.

    The first `held_out` clips come from items that no later clip uses, where a source has enough of them.
    """

    sources: Sequence[Source]
    shapes: ClipShapes
    seed: int
    held_out: int = 0

    def __post_init__(self) -> None:
        shuffle = np.random.default_rng(self.seed).permutation
        self._items = [shuffle(np.array(source.items(), dtype=object)) for source in self.sources]
        weights = np.array([source.weight for source in self.sources])
        self._shares = np.cumsum(weights) / weights.sum()

    def __getitem__(self, number: int) -> Footage | Skipped:
        rng = np.random.default_rng([self.seed, number])
        choice = int(np.searchsorted(self._shares, rng.random()))
        items = self._items[choice]
        reserved = self.held_out if number >= self.held_out and len(items) > 4 * self.held_out else 0
        item = items[reserved + (number - reserved) % (len(items) - reserved)]
        try:
            return self.sources[choice].footage(item, self.shapes, rng)
        except InputError as error:
            return Skipped(item, str(error))

    def usable(self, tries: int, tell: Callable[[list[str]], object] = lambda notes: None) -> Iterator[Footage]:
        for clip in map(self.__getitem__, range(tries)):
            if isinstance(clip, Footage):
                yield clip
            else:
                tell([f"Skipped {clip.item}: {clip.reason}"])
