"""Every node and command, at a usual size and at ten times that: python -m benchmarks.wide"""

import asyncio
import importlib
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
import torch
from PIL import Image

from ccmdit_core import bundled
from tests.support.server import COMFYUI, ROOT

# Width, height and frames. The last two have ten times the first's pixels.
SHOTS = (656, 368, 45), (656, 368, 450), (2072, 1168, 45)
PATH = "truck_left:0.2+pan_right:9"


def host(base: str) -> dict[str, Any]:
    sys.path.insert(0, str(COMFYUI))
    arguments = importlib.import_module("comfy.cli_args").args
    arguments.cpu, arguments.base_directory = True, base
    *_, nodes = map(importlib.import_module, ("utils.install_util", "server", "nodes"))
    # What ComfyUI's own nodes have imported by the time that it loads packs.
    asyncio.run(nodes.init_builtin_extra_nodes())
    start = time.perf_counter()
    asyncio.run(nodes.load_custom_node(str(ROOT)))
    print(f"Importing the pack: {time.perf_counter() - start:.2f} s\n")
    return nodes.NODE_CLASS_MAPPINGS


def time_nodes(kinds: dict[str, Any], base: Path, width: int, height: int, frames: int) -> dict[str, float]:
    seconds = {}

    def node(name: str, /, **inputs: Any) -> Any:
        kind = kinds.get(f"CCMDiT{name}") or kinds[name]
        for key, (_, details, *_) in ((k, (*v, {})) for k, v in kind.INPUT_TYPES()["required"].items()):
            if key not in inputs:
                inputs[key] = details["default"] if "default" in details else details["options"][0]
        start, result = time.perf_counter(), getattr(kind(), kind.FUNCTION)(**inputs)
        seconds[name] = time.perf_counter() - start
        return getattr(result, "args", result)

    shot = {"width": width, "height": height, "frames": frames}
    picture = torch.from_numpy(np.array(Image.open(base / "picture.png")) / 255).float()[None]
    depth = torch.linspace(0, 1, height)[None, :, None, None].expand_as(picture)
    camera = node("TrajectoryBuilder", path=PATH, picture=picture, depth=depth, **shot)[0]
    node("EditTrajectory", trajectory=camera, smooth=3.0, then=camera)
    (base / "output" / node("ExportCamera", trajectory=camera)[0]).replace(base / "input" / "camera.glb")
    node("ImportCamera", file="camera.glb", **shot)
    clip, _, scene = node("CameraPreview", picture=picture, trajectory=camera, depth=depth)
    node("CameraScore", clip=clip, trajectory=camera)
    node("CameraFromVideo", clip=clip)
    del clip
    node("ToWanCamera", trajectory=camera)
    node("ToTracks", camera=scene)
    node("FromOtherCameras", camera=node("ToOtherCameras", trajectory=camera)[0], **shot)
    vae, (model, motion_vae) = node("LoadVAE")[0], node("LoadLoRA", model=node("LoadModel")[0])
    small = camera.cropped_to(128, 72)  # the demonstration model's size
    motion = node("MotionEncode", field=node("MotionField", trajectory=small)[0], motion_vae=motion_vae)[0]
    sources = {"model": node("CameraGuide", model=model, vae=vae, scene=scene)[0], "vae": vae}
    node("Conditioning", motion=motion, picture=picture, **sources)
    node("VAEDecode", vae=vae, samples=node("Sampler", motion=motion, picture=picture, **sources)[0])
    return seconds


def time_commands(base: Path, frames: int) -> dict[str, float]:
    """With Python's start and the imports."""
    seconds, shot = {}, f"--camera {PATH} --frames {frames} --image picture.png"
    for line in (
        f"convert input/camera.glb camera.txt --frames {frames}",
        f"preview {shot} --output preview.mp4",
        f"measure preview.mp4 --camera {PATH}",
        f"generate {shot} --output video.mp4",
    ):
        start = time.perf_counter()
        subprocess.run(
            [sys.executable, "-m", "ccmdit_core.cli", *line.split()], cwd=base, check=True, capture_output=True
        )
        seconds[f"`ccmdit {line.split()[0]}`"] = time.perf_counter() - start
    return seconds


@torch.inference_mode()
def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        base, table = Path(folder), defaultdict(list)
        (base / "input").mkdir()
        kinds = host(folder)
        for width, height, frames in ((128, 72, 5), *SHOTS):  # the first warms up
            Image.open(bundled.PICTURE).resize((width, height)).save(base / "picture.png")
            for name, value in (time_nodes(kinds, base, width, height, frames) | time_commands(base, frames)).items():
                table[name].append(value)
    print("| Seconds |" + "".join(" {}x{}x{} |".format(*shot) for shot in SHOTS) + "\n|---|---|---|---|")
    for name, values in table.items():
        print(f"| {name} |" + "".join(f" {value:.2f} |" for value in values[1:]))


if __name__ == "__main__":
    main()
