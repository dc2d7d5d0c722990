"""Clips encoded once and kept on disk, one file each, so that training loads neither the VAE nor T5."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import torch
from accelerate import Accelerator
from accelerate.utils import gather_object
from safetensors import safe_open
from safetensors.torch import load_file
from torch import Tensor
from torch.utils.data import DataLoader
from tqdm import tqdm

from ..camera.trajectory import Trajectory
from ..chain import Coder
from ..errors import InputError
from ..files import replacing
from ..models.motion_vae import MotionVae
from ..models.weights import write_tensors
from ..motion import motion_field
from ..pictures import to_video
from ..prompt import clean, with_scores
from .data.footage import Draws, Footage, Skipped

VERSION = 1
HOPELESS = 200  # clips tried, with none usable, before giving up


class Entry(NamedTuple):
    number: int
    width: int
    height: int
    frames: int
    fps: float
    caption: str | None  # as T5 reads it


@dataclass(frozen=True)
class ClipCache:
    folder: Path

    @classmethod
    def named_for(cls, parent: Path, inputs: Iterable[Path], *settings: object) -> "ClipCache":
        """Other settings or changed files get another folder, so a cache is never stale."""
        stamps = [(str(path), (stat := path.stat()).st_size, stat.st_mtime_ns) for path in inputs]
        return cls(parent / _digest(repr((VERSION, settings, stamps))))

    @property
    def is_complete(self) -> bool:
        return (self.folder / "index.json").exists()

    @cached_property
    def entries(self) -> list[Entry]:
        return [Entry(*entry) for entry in json.loads((self.folder / "index.json").read_bytes())]

    def latent(self, entry: Entry) -> Tensor:
        return load_file(self._clip_file(entry.number))["latent"].float()

    def camera(self, entry: Entry) -> Trajectory:
        with safe_open(self._clip_file(entry.number), "np") as file:
            return Trajectory(file.get_tensor("poses"), file.get_tensor("lens"), entry.width, entry.height, entry.fps)

    def text(self, entry: Entry) -> Tensor | None:
        """(tokens, text width)."""
        return None if entry.caption is None else load_file(self._text_file(entry.caption))["text"].float()

    def motion(self, entry: Entry, vae: MotionVae, fingerprint: str) -> Tensor:
        """Encoded when it is first asked for."""
        path = self._clip_file(entry.number, f"motion-{fingerprint}")
        if not path.exists():
            signal = motion_field(self.camera(entry), vae.config.field).signal
            write_tensors(path, {"motion": vae.encode(signal[None])[0]})
        return load_file(path)["motion"]

    def encode_clips(
        self, draws: Draws, count: int, coder: Coder, accelerator: Accelerator, workers: int
    ) -> tuple[list[Entry], list[Skipped]]:
        """Each process encodes its share of those that an earlier run has not."""
        mine = range(accelerator.process_index, count, accelerator.num_processes)
        missing, skipped = [number for number in mine if not self._clip_file(number).exists()], []
        clips = DataLoader(draws, batch_size=None, sampler=missing, num_workers=workers, collate_fn=_unchanged)  # pyright: ignore[reportArgumentType]
        progress = tqdm(clips, "encoding clips", mininterval=2, disable=not accelerator.is_main_process)
        for tried, (number, clip) in enumerate(zip(missing, progress, strict=True), 1):
            if isinstance(clip, Skipped):
                skipped.append(clip)
                progress.set_postfix(skipped=len(skipped), refresh=False)
            else:
                self._write_clip(number, clip, coder)
            if tried == len(skipped) == HOPELESS and len(missing) == len(mine):
                break
        entries = [self._entry(number) for number in mine if self._clip_file(number).exists()]
        return sorted(gather_object(entries)), gather_object(skipped)

    def encode_captions(
        self, entries: list[Entry], load: Callable[[], Callable[[str], Tensor]], accelerator: Accelerator
    ) -> None:
        """`load` gives the text encoder, and is called only if a caption needs it."""
        captions = sorted({entry.caption for entry in entries if entry.caption is not None})
        mine = captions[accelerator.process_index :: accelerator.num_processes]
        if missing := [caption for caption in mine if not self._text_file(caption).exists()]:
            encode = load()
            for caption in tqdm(missing, "encoding captions", mininterval=2, disable=not accelerator.is_main_process):
                write_tensors(self._text_file(caption), {"text": encode(caption)[0]})

    def finish(self, entries: list[Entry]) -> None:
        with replacing(self.folder / "index.json") as temporary:
            temporary.write_text(json.dumps(entries))

    def _write_clip(self, number: int, clip: Footage, coder: Coder) -> None:
        camera, caption = clip.camera, clip.caption and clean(with_scores(clip.caption))
        latent = coder.encode(to_video(clip.frames[None]))[0]
        if not latent.isfinite().all():
            raise InputError('The VAE gave values that are not finite. Set precision = "fp32".')
        tensors = {
            "latent": latent.half(),
            "poses": torch.tensor(camera.relative_poses),
            "lens": torch.tensor(camera.lens),
        }
        entry = Entry(number, camera.width, camera.height, len(camera), camera.fps, caption or None)
        write_tensors(self._clip_file(number), tensors, {"entry": json.dumps(entry)})

    def _entry(self, number: int) -> Entry:
        with safe_open(self._clip_file(number), "np") as file:
            return Entry(*json.loads(file.metadata()["entry"]))

    def _clip_file(self, number: int, kind: str = "clips") -> Path:
        return self.folder / kind / f"{number // 1000:04}" / f"{number}.safetensors"

    def _text_file(self, caption: str) -> Path:
        return self.folder / "texts" / f"{_digest(caption)}.safetensors"


def report_skipped(skipped: list[Skipped], usable: int, path: Path) -> str:
    """Lists them in a file, and returns a line about it."""
    with replacing(path) as temporary:
        lines = [f"{item}\t{count}\t{reason}\n" for (item, reason), count in sorted(Counter(skipped).items())]
        temporary.write_text("".join(lines), "utf-8", errors="replace")
    first = f" The first was {skipped[0].item}: {skipped[0].reason} {path} lists them all." if skipped else ""
    return f"{usable} clips are usable and {len(skipped)} were skipped.{first}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:24]


def _unchanged(clip: Footage | Skipped) -> Footage | Skipped:
    return clip
