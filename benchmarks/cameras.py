"""The Wan embedding beside ComfyUI's own node, and large imports: python -m benchmarks.cameras

Needs Linux, and the ComfyUI that `./run test` sets up.
"""

import importlib
import re
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from ccmdit_core.camera.formats.reading import read_camera
from ccmdit_core.camera.formats.writing import WRITERS, write_camera
from ccmdit_core.camera.path import CameraPath
from ccmdit_core.drive.wan import wan_embedding
from tests.support.server import COMFYUI

from .speed import SHOT, fastest

OUTPUT_BYTES = 4 * 6 * (SHOT[2] + 3) * SHOT[0] * SHOT[1]


def _kilobytes(name: str) -> int:
    return int(re.findall(rf"{name}:\s+(\d+)", Path("/proc/self/status").read_text())[0])


def report(name: str, work: Callable[[], object]) -> None:
    Path("/proc/self/clear_refs").write_text("5")  # resets the peak
    before, seconds = _kilobytes("VmRSS"), fastest(work)
    print(f"{name}: {seconds:.2f} s, peak {1024 * (_kilobytes('VmHWM') - before) / OUTPUT_BYTES:.2f} times the output")


def main() -> None:
    sys.path.insert(0, str(COMFYUI))
    importlib.import_module("comfy.cli_args").args.cpu = True
    stock = importlib.import_module("comfy_extras.nodes_camera_trajectory").WanCameraEmbedding
    for path in ("dolly_in", "orbit_left+zoom_in"):
        report(f"Ours, {path}", lambda path=path: wan_embedding(CameraPath.parse(path).trajectory(*SHOT)))
    report("WanCameraEmbedding", lambda: stock.execute("Zoom In", *SHOT))

    camera = CameraPath.parse("spiral_up+zoom_in").trajectory(1920, 1080, 100_000)
    with tempfile.TemporaryDirectory() as folder:
        for kind in WRITERS:
            write_camera(file := Path(folder, kind), camera, kind)
            print(f"100,000 poses of {kind}: {fastest(lambda file=file: read_camera(file)):.2f} s")


if __name__ == "__main__":
    main()
