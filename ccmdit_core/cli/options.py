"""Options that several commands share."""

import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from ..errors import InputError

if TYPE_CHECKING:
    import torch

DtypeName = Literal["auto", "bf16", "fp16", "fp32"]


def choose_device(name: str) -> "torch.device":
    import torch

    accelerator = torch.accelerator.current_accelerator(check_available=True)
    if name == "auto":
        return accelerator or torch.device("cpu")
    if not re.fullmatch(rf"cpu|{accelerator.type if accelerator else 'cpu'}(:\d+)?", name):
        raise InputError(f"--device {name} is not available here; use auto or cpu.")
    return torch.device(name)


def parse_size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"\s*(\d{1,6})\s*[xX\u00d7]\s*(\d{1,6})\s*", text)):
        raise InputError(f"--size {text} is not a size; give width and height, such as 640x360.")
    return int(match[1]), int(match[2])


def check_range(option: str, value: float | None, lowest: float, highest: float) -> None:
    if value is not None and not lowest <= value <= highest:
        raise InputError(f"--{option} must be from {lowest} to {highest}, not {value}.")


def check_video_output(path: Path) -> None:
    """Before the work, so that none is lost to a folder that cannot be written."""
    if path.suffix.lower() != ".mp4" or path.is_dir():
        raise InputError(f"--output {path} must name an .mp4 file.")
    path.parent.mkdir(parents=True, exist_ok=True)
    if not os.access(path.parent, os.W_OK):
        raise InputError(f"--output {path} is in a folder that cannot be written.")


def tell(notes: Iterable[str]) -> None:
    for note in notes:
        print(f"note: {note}", file=sys.stderr)
