import hypothesis
import numpy as np
import pytest

from ccmdit_core.camera.formats.writing import write_camera
from ccmdit_core.pictures import to_bytes
from ccmdit_core.video import write_video
from support import small_files
from support.footage import move, photo_scene
from support.server import COMFYUI, serving

# `--hypothesis-profile fuzz` searches at length, from a new seed.
hypothesis.settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
hypothesis.settings.register_profile("fuzz", derandomize=False, database=None, deadline=5000, max_examples=8000)
if hypothesis.settings.get_current_profile_name() != "fuzz":
    hypothesis.settings.load_profile("seeded")


@pytest.fixture(scope="session")
def base(tmp_path_factory):
    """A ComfyUI base folder holding small files under the names that the workflows use."""
    base = tmp_path_factory.mktemp("comfyui")
    for name in ("models/diffusion_models", "models/vae", "models/loras", "input"):
        (base / name).mkdir(parents=True)
    small_files.write_dit(base / "models/diffusion_models/OpenSora-STDiT-v3.safetensors")
    small_files.write_vae(base / "models/vae/OpenSora-VAE-v1.2.safetensors")
    small_files.write_lora(base / "models/loras/your_ccmdit_lora.safetensors")
    small_files.write_t5(base / "models/text_encoders/small_t5", COMFYUI / "comfy/text_encoders/t5_tokenizer")
    frames, _ = photo_scene("pan_left:8", 320, 200, 9).render()
    write_video(base / "input/your_clip.mp4", np.asarray(to_bytes(frames)), 24)
    write_camera(base / "input/your_camera.glb", move("orbit_left", 640, 360), "glb")
    return base


@pytest.fixture(scope="session")
def server(base):
    with serving(base) as server:
        yield server
