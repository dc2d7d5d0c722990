"""Past each limit in docs/limits.md comes a quick refusal. All run in one process with its memory and time capped."""

import json
import struct
import subprocess
import sys
import zlib

import numpy as np
import pytest

from ccmdit_core import bundled
from ccmdit_core.models.weights import DIT, Weights, write_tensors

CAPPED = """
import contextlib, io, json, resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (4 << 30, 4 << 30))
resource.setrlimit(resource.RLIMIT_CPU, (90, 90))
from ccmdit_core import cli
for line in json.loads(sys.argv[1]):
    with contextlib.redirect_stderr(io.StringIO()) as said:
        print(json.dumps([line, cli.main(line.split()), said.getvalue()]))
"""
CASES = {
    "convert huge.txt out.txt": "at most 256 MB",
    "convert long.tum out.txt": "more than 1,000,000 poses",
    "convert nested.json out.txt": "nested too deeply",
    "convert nested.gltf out.txt": "nested more than 100 deep",
    "convert keys.json out.txt": "at most 10000",
    "convert orbit_left out.txt --frames 2000000": "--frames",
    "preview --image bomb.png --camera pan_left --output out.mp4": "more than 70 megapixels",
    "preview --image small.png --depth huge.npy --camera pan_left --output out.mp4": "huge.npy",
    "generate --size 99999x99999 --output out.mp4": "sides from 1 to 16384",
    "generate --model deep.safetensors --output out.mp4": "depth",
    "bench step --size 16000x16000": "too large",
    "bench step --size 4096x2048 --frames 200": "Out of memory",
}


@pytest.fixture(scope="module")
def refusals(tmp_path_factory):
    folder = tmp_path_factory.mktemp("limits")
    with (folder / "huge.txt").open("wb") as file:
        file.truncate(10**10)
    np.lib.format.open_memmap(folder / "huge.npy", "w+", np.uint8, (60_000, 60_000))
    (folder / "long.tum").write_text("0 0 0 0 0 0 0 1\n" * 1_000_001)
    (folder / "nested.json").write_text("[" * 10**6)
    nodes = [*({"children": [index + 1]} for index in range(10**5)), {"camera": 0}]
    (folder / "nested.gltf").write_text(json.dumps({"asset": {}, "nodes": nodes}))
    (folder / "keys.json").write_text(json.dumps({"version": 1, "keys": [{"time": i / 1e5} for i in range(10**5)]}))
    picture = bundled.PICTURE.read_bytes()
    header = b"IHDR" + struct.pack(">II", 12_000, 12_000) + picture[24:29]
    (folder / "bomb.png").write_bytes(picture[:12] + header + struct.pack(">I", zlib.crc32(header)) + picture[33:])
    (folder / "small.png").write_bytes(picture)
    model = Weights.read(bundled.MODEL, DIT)
    deep = json.dumps(json.loads(model.metadata["ccmdit_config"]) | {"depth": 10**9})
    write_tensors(folder / "deep.safetensors", model.tensors, model.metadata | {"ccmdit_config": deep})
    command = [sys.executable, "-c", CAPPED, json.dumps(list(CASES))]
    lines = subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE).stdout.splitlines()
    assert not list(folder.glob("*out.*"))
    return {line: (status, said) for line, status, said in map(json.loads, lines)}


@pytest.mark.parametrize("line", CASES)
def test_past_a_limit(refusals, line):
    status, said = refusals[line]
    assert status == 1
    assert CASES[line] in said
