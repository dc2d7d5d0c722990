"""Training at Open-Sora's full size, with random weights: python -m benchmarks.training"""

import resource
import subprocess
import sys
from pathlib import Path

import torch
import tyro
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
from torch._subclasses import FakeTensorMode

from ccmdit_core.bench.memory import counting, weight_bytes
from ccmdit_core.chunks import latent_count
from ccmdit_core.models.adapter import Adapter, AdapterConfig
from ccmdit_core.models.blocks import fused_attention
from ccmdit_core.models.layers import Layers
from ccmdit_core.models.stdit import DitConfig, STDiT
from ccmdit_core.models.video_vae import VideoVae, VideoVaeConfig
from ccmdit_core.models.weights import write_tensors
from ccmdit_core.training.denoiser import CameraDenoiser
from ccmdit_core.training.recipe import Lora

PAPER = Path(__file__).parents[1] / "configs" / "paper.toml"
HALF = Layers(dtype=torch.bfloat16)


def counted_bytes(frames: int) -> int:
    """For one clip of 640x360 in bf16: weights, AdamW's moments, and the most that the two passes hold at once."""
    config, latents = DitConfig(), latent_count(frames)
    with torch.device("meta"):
        model = CameraDenoiser(STDiT(config, HALF), Adapter(AdapterConfig(), config, 16), torch.bfloat16)
        model.freeze_base(Lora())
    model.attention = fused_attention
    model.recompute_activations()
    with FakeTensorMode(allow_non_fake_inputs=True):  # unlike the meta device, this follows autocast
        model.load_state_dict(
            {k: torch.empty(v.shape, dtype=v.dtype) for k, v in model.state_dict().items()}, assign=True
        )
        batch = dict.fromkeys(("clean", "noise"), torch.zeros(1, 4, latents, 45, 80))
        batch |= dict.fromkeys(("sigma", "fps"), torch.ones(1)) | dict.fromkeys(
            ("has_camera", "has_text"), torch.ones(1) > 0
        )
        batch |= {"active": torch.ones(1, latents) > 0, "motion": torch.zeros(1, 16, latents, 9, 16)}
        batch |= {"text": torch.zeros(1, 300, 4096), "text_mask": torch.ones(1, 300)}
        with counting() as counter:
            model(batch | {"size": (360, 640)}).backward()
    return weight_bytes(model) + 2 * sum(p.nbytes for p in model.parameters() if p.requires_grad) + counter.peak


def main(output: Path = Path("runs/full-size"), steps: int = 2) -> None:
    """Runs the paper's recipe for a few steps on one procedural clip. `output` gets 3 GB of random weights."""
    for frames in (17, 102):
        print(f"{frames} frames: {counted_bytes(frames) / 1e9:.1f} GB, counted")
    model, vae, recipe = output / "model.safetensors", output / "vae.safetensors", output / "recipe.toml"
    if not vae.exists():
        write_tensors(model, STDiT(DitConfig(), HALF).state_dict())
        write_tensors(vae, VideoVae(VideoVaeConfig(), HALF).state_dict())
    text = PAPER.read_text().replace("count = 100000", "count = 1\nheld_out = 0").replace("steps = 4000", "steps = 4")
    recipe.write_text(text.replace("steps = 100000", f"steps = {steps}"))
    files = "--model", model, "--vae", vae, "--output", output
    subprocess.run([sys.executable, "-m", "ccmdit_core.cli", "train", recipe, "--procedural", *files], check=True)
    log = EventAccumulator(str(output / "logs" / "lora")).Reload()
    for tag in ("seconds/step", "loss"):
        print(tag, [round(event.value, 2) for event in log.Scalars(tag)])
    print(f"The trainer's peak resident memory: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1e6:.1f} GB")
    if torch.cuda.is_available():
        print(f"Peak GPU memory: {log.Scalars('memory/peak_GB')[-1].value:.1f} GB")


if __name__ == "__main__":
    tyro.cli(main)
