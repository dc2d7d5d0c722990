"""Tiny recipes, and a trainer that is killed again and again."""

import multiprocessing
import os
import random
import signal
import threading
from pathlib import Path

import torch
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from ccmdit_core.training.recipe import Recipe
from ccmdit_core.training.run import Run

TINY = """
precision = "fp32"
data = [{ kind = "procedural", textures = 1 }]
clips = { count = 8, held_out = 0, sizes = [[32, 16]], lengths = [17, 34] }
motion_vae = { field = { stride = 160 }, widths = [8, 8, 8] }
adapter = { width = 16 }
lora = { rank = 2, alpha = 4 }
motion_stage = { steps = 4, batch = 2, rate = 1e-3, save_every = 2 }
lora_stage = { steps = 6, batch = 2, rate = 1e-2, save_every = 2 }
"""


def tiny(base, folder, **changes):
    """For the small Open-Sora in a ComfyUI base folder."""
    (folder / "recipe.toml").write_text(TINY)
    files = {"model": "diffusion_models/OpenSora-STDiT-v3.safetensors", "vae": "vae/OpenSora-VAE-v1.2.safetensors"}
    return Recipe.read(folder / "recipe.toml", **{k: base / "models" / v for k, v in files.items()} | changes)


def curve(folder, stage, tag="loss"):
    return [event.value for event in EventAccumulator(str(folder / "logs" / stage)).Reload().Scalars(tag)]


def _train(recipe, folder, writes, seconds):
    """Dies halfway through its nth file, or some seconds after its first, whichever it is given."""
    torch.set_num_threads(1)
    write, written = Path.write_bytes, []

    def die():
        os.kill(os.getpid(), signal.SIGKILL)

    def fatal_write(path, data):
        written.append(path)
        if len(written) == writes:
            write(path, data[: len(data) // 2])
            (folder / "torn").open("a").write(path.name + "\n")
            die()
        if len(written) == 1 and seconds:
            timer = threading.Timer(seconds, die)
            timer.daemon = True
            timer.start()
        return write(path, data)

    Path.write_bytes = fatal_write
    Run(recipe, folder).train()


def train_apart(recipe, folder, killed):
    """In processes of its own, until one finishes. Returns how many were killed."""
    context, rng = multiprocessing.get_context("forkserver"), random.Random(0)
    context.set_forkserver_preload(["ccmdit_core.training.run", "torch._dynamo"])
    for attempt in range(60):
        fate = (None, rng.uniform(0.02, 0.15)) if attempt % 3 == 2 else (2 + attempt % 3, None)
        process = context.Process(target=_train, args=(recipe, folder, *(fate if killed else (None, None))))
        process.start()
        process.join()
        if process.exitcode == 0:
            return attempt
        assert process.exitcode == -signal.SIGKILL
    raise AssertionError("the run never finished")
