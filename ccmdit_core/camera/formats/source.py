"""A camera file's content, in whichever form its reader wants it."""

import json
import os
from functools import cached_property
from pathlib import Path
from typing import Any

from ...errors import InputError

MAX_FILE_BYTES = 2**28


class Source:
    def __init__(self, path: Path) -> None:
        if path.stat().st_size > MAX_FILE_BYTES or not path.is_file():
            raise InputError(f"{path.name} is not a plain file of at most {MAX_FILE_BYTES >> 20} MB.")
        self.path, self.data = path, path.read_bytes()

    @cached_property
    def text(self) -> str:
        return self.data.decode("utf-8-sig", errors="replace")

    @cached_property
    def document(self) -> Any:
        try:
            return json.loads(self.data)
        except json.JSONDecodeError as error:
            raise InputError(f"line {error.lineno} is not valid JSON, or is cut short ({error.msg}).") from None

    def beside(self, name: str) -> "Source":
        """Another file that this one needs. It must be in the same folder or below, whoever wrote the name."""
        folder = Path(os.path.abspath(self.path.parent))
        path = Path(os.path.abspath(folder / name))
        if ":" in name or not path.is_relative_to(folder):
            raise InputError(f"it refers to {name}, which is outside its folder.")
        if not path.is_file():
            raise InputError(f"it needs {name} beside it.")
        return Source(path)
