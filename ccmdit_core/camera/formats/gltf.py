"""A camera in glTF or GLB. Only the camera's chain of nodes is read, so compressed meshes do not matter."""

import base64
import json
import struct
from functools import cache
from typing import Any
from urllib.parse import unquote

import numpy as np
from scipy.spatial.transform import Rotation, Slerp

from ...errors import InputError
from ..trajectory import MAX_FRAMES, Array, Trajectory, rigid
from . import stored
from .source import Source
from .stored import Choices, Stored

POINTER = "KHR_animation_pointer"
FLOAT = 5126
MAX_NESTING = 100
_COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", FLOAT: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC3": 3, "VEC4": 4}
_AT_REST = {"translation": [0, 0, 0], "rotation": [0, 0, 0, 1], "scale": [1, 1, 1]}


class _Asset:
    def __init__(self, source: Source) -> None:
        self.source, self.binary = source, b""
        if source.data[:4] == b"glTF":
            whole, length = struct.unpack_from("<II", source.data, 8)
            if whole > len(source.data):
                raise InputError(f"it is cut short: it has {len(source.data)} of {whole} bytes.")
            self.document, self.binary = json.loads(source.data[20 : 20 + length]), source.data[28 + length :]
        else:
            self.document = source.document
        self.nodes: list[dict[str, Any]] = self.document.get("nodes", [])
        self.parents = {child: index for index, node in enumerate(self.nodes) for child in node.get("children", [])}
        self.buffer = cache(self._buffer)
        self.samplers: dict[str, dict[str, Any]] = {}  # by what they animate; the first animation to do so counts
        for animation in self.document.get("animations", []):
            for channel in animation["channels"]:
                target = channel["target"]
                pointer = target.get("extensions", {}).get(POINTER, {}).get("pointer")
                name = pointer or f"/nodes/{target.get('node')}/{target['path']}"
                self.samplers.setdefault(name, animation["samplers"][channel["sampler"]])

    def chain(self, node: int) -> list[int]:
        """The node and its ancestors."""
        chain = [node]
        while chain[-1] in self.parents:
            if len(chain) > MAX_NESTING:
                raise InputError(f"its nodes are their own ancestors, or are nested more than {MAX_NESTING} deep.")
            chain.append(self.parents[chain[-1]])
        return chain

    def animated(self, node: int) -> list[str]:
        names = [f"/nodes/{index}/{part}" for index in self.chain(node) for part in _AT_REST]
        return [name for name in (*names, self.fov_name(node)) if name in self.samplers]

    def fov_name(self, node: int) -> str:
        return f"/cameras/{self.nodes[node]['camera']}/perspective/yfov"

    def accessor(self, index: int) -> Array:
        accessor = self.document["accessors"][index]
        view = self.document["bufferViews"][accessor["bufferView"]]
        if "sparse" in accessor or view.get("extensions"):
            raise InputError("its animation is compressed. Export it without compression.")
        dtype, width = np.dtype(_COMPONENTS[accessor["componentType"]]), _WIDTHS[accessor["type"]]
        offset = view.get("byteOffset", 0) + accessor.get("byteOffset", 0)
        strides = max(view.get("byteStride", 0), width * dtype.itemsize), dtype.itemsize
        values = np.ndarray((accessor["count"], width), dtype, self.buffer(view["buffer"]), offset, strides).astype(
            float
        )
        if not np.isfinite(values).all():
            raise InputError(f"accessor {index} has a value that is not finite.")
        return values if dtype.kind == "f" else np.maximum(values / np.iinfo(dtype).max, -1)

    def value(self, name: str, at_rest: list[float], times: Array) -> Array:
        if name not in self.samplers:
            return np.tile(np.array(at_rest, float), (len(times), 1))
        sampler = self.samplers[name]
        keys, values = self.accessor(sampler["input"])[:, 0], self.accessor(sampler["output"])
        kind, times = sampler.get("interpolation", "LINEAR"), np.clip(times, keys[0], keys[-1])
        if kind == "CUBICSPLINE":
            return _hermite(keys, values.reshape(len(keys), 3, -1), times)
        if kind == "STEP" or len(keys) == 1:
            return values[np.searchsorted(keys, times + 1e-4, "right") - 1]
        if name.endswith("rotation"):
            return Slerp(keys, Rotation.from_quat(values))(times).as_quat()
        return np.column_stack([np.interp(times, keys, column) for column in values.T])

    def parent_from_node(self, index: int, times: Array) -> Array:
        node = self.nodes[index]
        if "matrix" in node:
            return np.reshape(node["matrix"], (1, 4, 4)).swapaxes(1, 2).astype(float)
        if not any(f"/nodes/{index}/{part}" in self.samplers for part in _AT_REST):
            times = times[:1]
        shift, turn, scale = (
            self.value(f"/nodes/{index}/{p}", node.get(p, rest), times) for p, rest in _AT_REST.items()
        )
        return rigid(Rotation.from_quat(turn).as_matrix() * scale[:, None], shift)

    def _buffer(self, index: int) -> bytes:
        if (uri := self.document["buffers"][index].get("uri")) is None:
            return self.binary
        return (
            base64.b64decode(uri.partition(",")[2])
            if uri.startswith("data:")
            else self.source.beside(unquote(uri)).data
        )


def _hermite(keys: Array, values: Array, times: Array) -> Array:
    """`values` is (keys, 3, width): the slope arriving, the value, and the slope leaving."""
    if len(keys) == 1:
        return np.repeat(values[:, 1], len(times), axis=0)
    i = np.clip(np.searchsorted(keys, times, "right") - 1, 0, len(keys) - 2)
    span = (keys[i + 1] - keys[i])[:, None]
    u = (times - keys[i])[:, None] / span
    slopes = span * u * (1 - u) * ((1 - u) * values[i, 2] - u * values[i + 1, 0])
    return values[i, 1] + u * u * (3 - 2 * u) * (values[i + 1, 1] - values[i, 1]) + slopes


def _frame_times(keys: Array) -> Array:
    """The frames that baked keys lie on, even where some were dropped; for keys set by hand, 24 a second."""
    gaps = np.diff(keys)
    if not (gaps > 1e-4).any():
        return keys[:1]
    step, duration = gaps[gaps > 1e-4].min(), keys[-1] - keys[0]
    is_baked = step <= 1.01 / 8 and np.abs(gaps / step - np.round(gaps / step)).max() < 0.1
    count = int(np.round(gaps / step).sum() if is_baked else max(1, round(24 * duration))) + 1
    if count > MAX_FRAMES:
        raise InputError(f"its animation has more than {MAX_FRAMES:,} frames.")
    times = np.linspace(keys[0], keys[-1], count)
    if is_baked:  # the keys' own times, which are rounded to 32 bits, so that their values come back exactly
        times[np.cumsum([0, *np.round(gaps / step)]).astype(int)] = keys
    return times


def read_gltf(source: Source, choices: Choices) -> Stored:
    asset = _Asset(source)
    names = {index: node.get("name", f"node {index}") for index, node in enumerate(asset.nodes) if "camera" in node}
    wanted = [index for index, name in names.items() if choices.camera_name in (None, name)]
    if not wanted:
        found = f"only {', '.join(names.values())}" if names else "so export it again with cameras included"
        raise InputError(f"it has no camera{f' {choices.camera_name}' if names else ''}, {found}.")
    node = max(wanted, key=lambda index: bool(asset.animated(index)))
    if (lens := asset.document["cameras"][asset.nodes[node]["camera"]].get("perspective")) is None:
        raise InputError("its camera is orthographic; only a perspective camera can be used.")
    keys = [asset.accessor(asset.samplers[name]["input"])[:, 0] for name in asset.animated(node)]
    times = _frame_times(np.unique(np.concatenate(keys)) if keys else np.zeros(1))
    matrices = np.tile(np.eye(4), (len(times), 1, 1))
    for index in asset.chain(node):
        matrices = asset.parent_from_node(index, times) @ matrices
    matrices[:, :3, :3] /= np.maximum(np.linalg.norm(matrices[:, :3, :3], axis=1, keepdims=True), 1e-30)  # drops scale
    size, fps = stored.size_of_shape(lens.get("aspectRatio", 16 / 9)), stored.rate_of(times)
    lenses = stored.lens_from_vertical_fov(asset.value(asset.fov_name(node), [lens["yfov"]], times)[:, 0], size)
    start = round(times[0] * fps)
    note = f"Used {names[node]}, one of its {len(names)} cameras." if len(names) > 1 else None
    return Stored(matrices, range(start, start + len(times)), "frame", lenses, size, fps, start, note=note)


def write_gltf(trajectory: Trajectory, choices: Choices) -> str:
    document, binary = _asset_of(trajectory)
    document["buffers"][0]["uri"] = "data:application/octet-stream;base64," + base64.b64encode(binary).decode()
    return json.dumps(document)


def write_glb(trajectory: Trajectory, choices: Choices) -> bytes:
    document, binary = _asset_of(trajectory)
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(binary), b"BIN") + binary
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def _asset_of(trajectory: Trajectory) -> tuple[dict[str, Any], bytes]:
    poses, fov = trajectory.world_from_camera @ stored.OPENGL_FLIP, stored.vertical_fov(trajectory)
    turns = Rotation.from_matrix(poses[:, :3, :3]).as_quat()
    turns[1:] *= np.cumprod(np.where((turns[1:] * turns[:-1]).sum(axis=1) < 0, -1, 1))[:, None]  # the short way round
    times = (max(0, trajectory.start_frame) + np.arange(len(poses))) / trajectory.fps
    targets: list[dict[str, Any]] = [{"node": 0, "path": "translation"}, {"node": 0, "path": "rotation"}]
    arrays = [times[:, None], poses[:, :3, 3], turns]
    if zooms := bool(np.ptp(fov) > 1e-9):
        targets.append({"path": "pointer", "extensions": {POINTER: {"pointer": "/cameras/0/perspective/yfov"}}})
        arrays.append(fov[:, None])
    arrays, kinds = [array.astype("<f4") for array in arrays], {width: kind for kind, width in _WIDTHS.items()}
    offsets = np.cumsum([0, *(array.nbytes for array in arrays)]).tolist()
    lens = {
        "yfov": fov[0],
        "aspectRatio": trajectory.width / trajectory.height,
        "znear": trajectory.subject_distance / 100,
    }
    document = {
        "asset": {"version": "2.0", "generator": "ComfyUI CCM-DiT"},
        "scene": 0,
        "scenes": [{"nodes": [0]}],
        "nodes": [
            {"name": "Camera", "camera": 0, "translation": poses[0, :3, 3].tolist(), "rotation": turns[0].tolist()}
        ],
        "cameras": [{"type": "perspective", "perspective": lens}],
        "animations": [
            {
                "channels": [{"sampler": index, "target": target} for index, target in enumerate(targets)],
                "samplers": [{"input": 0, "output": index + 1} for index in range(len(targets))],
            }
        ],
        "accessors": [
            {"bufferView": index, "componentType": FLOAT, "count": len(array), "type": kinds[array.shape[1]]}
            | {"min": array.min(axis=0).tolist(), "max": array.max(axis=0).tolist()}
            for index, array in enumerate(arrays)
        ],
        "bufferViews": [
            {"buffer": 0, "byteOffset": o, "byteLength": a.nbytes} for o, a in zip(offsets, arrays, strict=False)
        ],
        "buffers": [{"byteLength": offsets[-1]}],
    }
    return document | ({"extensionsUsed": [POINTER]} if zooms else {}), b"".join(array.tobytes() for array in arrays)
