"""The options that name clips to train or to evaluate on."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..errors import InputError


@dataclass(kw_only=True)
class ClipOptions:
    realestate10k: Path | None = None
    """A folder of RealEstate10K pose files, with their videos anywhere below it."""
    captions: Path | None = None
    """JSON, from the names of those pose files to captions."""
    videos: Path | None = None
    """A folder of your own videos. Their cameras are recovered, and a .txt beside one is its caption."""
    photographs: Path | None = None
    """A folder of photographs, to turn and zoom over."""
    procedural: bool = False
    """Procedural 3D scenes, which need no files."""

    def sources(self) -> list[dict[str, Any]]:
        """As a recipe's `data` lists them."""
        if self.captions is not None and self.realestate10k is None:
            raise InputError("--captions belongs to --realestate10k. Other captions go in a .txt beside each file.")
        given = {
            "realestate10k": self.realestate10k and {"folder": self.realestate10k, "captions": self.captions},
            "videos": self.videos and {"folder": self.videos},
            "photographs": self.photographs and {"folder": self.photographs},
            "procedural": {} if self.procedural else None,
        }
        return [{"kind": kind} | settings for kind, settings in given.items() if settings is not None]
