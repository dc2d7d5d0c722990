"""The server's side of the camera editor: its widget, its routes, and the picture and depth that it shows."""

import asyncio
import hashlib
import mimetypes
import re
from dataclasses import asdict
from pathlib import Path
from typing import Any

import folder_paths
import numpy as np
import torch
from aiohttp import web
from comfy_api.latest import io
from PIL import Image
from server import PromptServer
from torch import Tensor
from torch.nn import functional as F

from ...ccmdit_core.camera.edits import as_path
from ...ccmdit_core.camera.path import CameraPath
from ...ccmdit_core.camera.presets import PRESETS
from ...ccmdit_core.errors import InputError
from ...ccmdit_core.files import replacing
from ...ccmdit_core.pictures import fit_pictures, to_bytes
from .depth import depth_map
from .imports import import_camera

PACK = Path(__file__).parents[2]
LONG_SIDE = 1024
MOST_KEYS = 241


class WidgetInput(io.String.Input):
    """To the API a plain string; in the browser, one of the pack's widgets."""

    def __init__(self, name: str, widget: str, **options: Any) -> None:
        super().__init__(name, **options)
        self.widget = widget

    def as_dict(self) -> dict[str, Any]:
        return super().as_dict() | {"widgetType": self.widget}


def add_routes() -> None:
    mimetypes.add_type("text/javascript", ".mjs")  # Windows may not know it
    if (server := getattr(PromptServer, "instance", None)) is None:
        return

    if not re.fullmatch(r"[\w.-]+", PACK.name, re.ASCII):
        # ComfyUI's static route never matches a folder's name with a space or an accent in it.
        pattern = "".join(f"\\U{ord(letter):08x}" for letter in PACK.name)
        files = {path.relative_to(PACK / "web").as_posix(): path for path in (PACK / "web").rglob("*.*")}

        @server.routes.get(f"/extensions/{{pack:{pattern}}}/{{file:.+}}")
        async def page_file(request: web.Request) -> web.StreamResponse:
            path = files.get(request.match_info["file"])
            return web.Response(status=404) if path is None else web.FileResponse(path)

    @server.routes.get("/ccmdit/presets")
    async def presets(request: web.Request) -> web.Response:
        return web.json_response({name: asdict(preset) for name, preset in PRESETS.items()})

    @server.routes.post("/ccmdit/path")
    async def path(request: web.Request) -> web.Response:
        """Saved text with every default filled in, so the rules for a path exist only in Python."""
        try:
            return web.json_response({"path": CameraPath.parse(await request.text()).model_dump()})
        except InputError as error:
            return web.json_response({"error": str(error)})

    @server.routes.post("/ccmdit/import")
    async def read_file(request: web.Request) -> web.Response:
        """What Import Camera would give for these inputs, and that move as keys."""
        try:
            imported = await asyncio.to_thread(import_camera, **await request.json())
            move = imported.trajectory.resampled(min(len(imported.trajectory), MOST_KEYS))
            keys = as_path(move).model_dump_json(exclude_defaults=True)
        except InputError as error:
            return web.json_response({"error": str(error)})
        return web.json_response({"poses": imported.poses, "notes": imported.notes, "path": keys})


def editor_feed(picture: Tensor | None, depth: Tensor | dict[str, Any] | None) -> dict[str, Any]:
    """Names of small copies in ComfyUI's temp folder. Depth is inverse, from 0 to 1, as 16 bits in red and green."""
    feed: dict[str, Any] = {}
    if picture is not None:
        feed["picture"] = _saved(to_bytes(fit_pictures(picture[:1], *_small(picture[0])))[0].numpy(), "jpg")
    if depth is not None:
        values = depth_map(depth)
        feed["metric"] = not isinstance(depth, Tensor) or bool(values.max() > 1)
        inverse = torch.where(values > 0, 1 / values, 0) if feed["metric"] else values.nan_to_num()
        inverse = F.interpolate(inverse[None, None], _small(inverse)[::-1], mode="nearest-exact")[0, 0]
        levels = (65535 * inverse / inverse.max().clamp_min(1e-12)).clamp(0, 65535).numpy().astype(np.uint16)
        feed["depth"] = _saved(np.dstack([levels >> 8, levels & 255, levels >> 8]).astype(np.uint8), "png")
    return feed


def _small(picture: Tensor) -> tuple[int, int]:
    scale = min(1, LONG_SIDE / max(picture.shape[:2]))
    return max(1, round(picture.shape[1] * scale)), max(1, round(len(picture) * scale))


def _saved(pixels: np.ndarray, suffix: str) -> str:
    path = Path(
        folder_paths.get_temp_directory(), f"ccmdit_{hashlib.sha256(pixels.tobytes()).hexdigest()[:20]}.{suffix}"
    )
    if not path.exists():
        with replacing(path) as temporary:
            Image.fromarray(pixels).save(temporary, quality=90, compress_level=1)
    return path.name
