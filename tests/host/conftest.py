import asyncio
import importlib
import sys

import pytest
import torch

from support.server import COMFYUI, ROOT

OPEN_SORA, OPEN_SORA_VAE = "OpenSora-STDiT-v3.safetensors", "OpenSora-VAE-v1.2.safetensors"


@pytest.fixture(scope="session")
def host_nodes(base):
    """ComfyUI in this process, with the pack loaded the way the server loads it."""
    sys.path.insert(0, str(COMFYUI))
    from comfy.cli_args import args

    args.cpu, args.base_directory = True, str(base)
    import utils.install_util  # noqa: F401  before `nodes` puts a rival `utils` on the path

    nodes = importlib.import_module("nodes")

    for name in ("custom_sampler", "lt", "wan", "model_advanced", "camera_trajectory"):
        assert asyncio.run(nodes.load_custom_node(str(COMFYUI / f"comfy_extras/nodes_{name}.py")))
    for pack in (ROOT, ROOT / "tests/support/small_pack"):
        assert asyncio.run(nodes.load_custom_node(str(pack)))
    return nodes.NODE_CLASS_MAPPINGS


@pytest.fixture
def node(host_nodes):
    """Runs a node by its id, with defaults for the inputs left out."""

    def run(node_id, /, **inputs):
        kind = host_nodes[node_id]
        for name, (options, *rest) in kind.INPUT_TYPES()["required"].items():
            details = rest[0] if rest else {}
            choices = options if isinstance(options, list) else details.get("options")
            if name not in inputs:
                inputs[name] = details["default"] if "default" in details else choices[0]
        result = getattr(kind(), kind.FUNCTION)(**inputs)
        run.notes = "\n".join((getattr(result, "ui", None) or {}).get("text", []))
        outputs = getattr(result, "args", result)
        return outputs[0] if len(outputs) == 1 else outputs

    with torch.inference_mode():
        yield run


@pytest.fixture
def open_sora(node):
    return node("CCMDiTLoadModel", file=OPEN_SORA), node("CCMDiTLoadVAE", file=OPEN_SORA_VAE)


@pytest.fixture
def picture():
    from ccmdit_core import bundled
    from ccmdit_core.media import read_picture

    return read_picture(bundled.PICTURE)
