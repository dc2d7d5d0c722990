"""Files that a workflow may name. A workflow can come from a stranger, so a name never leaves its folder."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

import folder_paths

from ...ccmdit_core import bundled
from ...ccmdit_core.errors import InputError

DEMONSTRATION = "demonstration model (bundled)"


def model_choices(folder: str) -> list[str]:
    return [DEMONSTRATION, *(name for name in folder_paths.get_filename_list(folder) if name.endswith(".safetensors"))]


def model_path(folder: str, name: str, demonstration: Path) -> Path:
    return demonstration if name == DEMONSTRATION else Path(folder_paths.get_full_path_or_raise(folder, name))


def offer_example_picture() -> None:
    """The templates open on this picture, and Load Image reads only the input folder."""
    target = Path(folder_paths.get_input_directory(), "ccmdit_coffee.png")
    if not target.exists():
        with suppress(OSError):  # a read-only folder costs the user the example, not the pack
            shutil.copyfile(bundled.PICTURE, target)


def input_choices(suffixes: tuple[str, ...]) -> list[str]:
    root = Path(folder_paths.get_input_directory())
    return sorted(path.relative_to(root).as_posix() for path in root.rglob("*") if path.suffix.lower() in suffixes)


def input_path(name: str) -> Path:
    root = Path(os.path.abspath(folder_paths.get_input_directory()))
    path = Path(os.path.abspath(root / name))
    if not path.is_relative_to(root):
        raise InputError(f"{name} is outside ComfyUI's input folder. Put the file there.")
    return path
