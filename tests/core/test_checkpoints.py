import pytest
import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch.testing import assert_close

from ccmdit_core import bundled
from ccmdit_core.errors import InputError
from ccmdit_core.models import checkpoints
from ccmdit_core.models.adapter import _INJECTIONS
from ccmdit_core.models.lora import CameraLora
from ccmdit_core.models.stdit import DitConfig, STDiT
from ccmdit_core.models.video_vae import VideoVae, VideoVaeConfig
from ccmdit_core.models.weights import Weights
from support import small_files
from support.vectors import OWN, document


def load(path):
    return checkpoints.build_dit(*checkpoints.read_dit(path))


@pytest.mark.parametrize(
    ("name", "build", "config", "infer"),
    [
        ("dit", STDiT, DitConfig(), checkpoints._dit_config),
        ("vae", VideoVae, VideoVaeConfig(), checkpoints._vae_config),
    ],
)
def test_full_size_models_have_the_published_names_and_shapes(name, build, config, infer):
    published = document("keys", OWN)[name]
    with torch.device("meta"):
        assert {key: list(value.shape) for key, value in build(config).state_dict().items()} == published
        assert infer(Weights(name, {key: torch.empty(shape) for key, shape in published.items()}, {})) == config


@pytest.mark.parametrize("dtype", [torch.float32, torch.float16, torch.bfloat16])
def test_any_stored_precision_loads_with_or_without_rotary_frequencies(tmp_path, dtype):
    state = small_files.small_dit().state_dict()
    save_file({key: value.to(dtype) for key, value in state.items() if key != "rope.freqs"}, tmp_path / "m.safetensors")
    assert_close(load(tmp_path / "m.safetensors").state_dict(), state, atol=1e-2, rtol=1e-2)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda state: state.pop("t_block.1.bias"), "t_block.1.bias is missing"),
        (lambda state: state.pop("x_embedder.proj.weight"), "lacks the tensor x_embedder"),
        (lambda state: state.update(extra=torch.zeros(1)), "extra is unexpected"),
        (lambda state: state.update({"t_block.1.bias": torch.zeros(3)}), r"has shape \[3\]"),
        (lambda state: state.update({"x_embedder.proj.weight": torch.zeros(3)}), "x_embedder.proj.weight"),
        (lambda state: state["t_block.1.bias"].fill_(torch.nan), "finite"),
    ],
)
def test_a_damaged_checkpoint_is_refused(tmp_path, damage, cause):
    damage(state := small_files.small_dit().state_dict())
    save_file(state, tmp_path / "model.safetensors")
    with pytest.raises(InputError, match=rf"model\.safetensors.*{cause}"):
        load(tmp_path / "model.safetensors")


def test_a_wrong_or_cut_off_file_is_refused(tmp_path):
    with pytest.raises(InputError, match="is an Open-Sora VAE, not an Open-Sora transformer"):
        load(OWN / "vae.safetensors")
    (cut := tmp_path / "cut.safetensors").write_bytes(bundled.MODEL.read_bytes()[:-1000])
    with pytest.raises(InputError, match=r"cut\.safetensors is damaged"):
        load(cut)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"previous_camera"', '"first_camera"', "field.axes"),
        ('"zero"', '"repeat"', "first_frame"),
        ("1", "2", "version 2"),
    ],
)
def test_a_lora_made_otherwise_is_refused(tmp_path, old, new, cause):
    with safe_open(bundled.LORA, "pt") as file:
        metadata = {key: value.replace(old, new) for key, value in file.metadata().items()}
    save_file(load_file(bundled.LORA), tmp_path / "lora.safetensors", metadata)
    with pytest.raises(InputError, match=cause):
        CameraLora.load(tmp_path / "lora.safetensors", checkpoints.read_dit(bundled.MODEL)[0])


@pytest.mark.parametrize("injection", _INJECTIONS)
def test_a_saved_lora_gives_what_peft_gave(tmp_path, injection):
    trained = small_files.write_lora(tmp_path / "lora.safetensors", injection)
    dit = small_files.small_dit()
    lora = CameraLora.load(tmp_path / "lora.safetensors", dit.config)
    latent, motion, text = torch.randn(1, 4, 5, 5, 6), torch.randn(1, 16, 5, 9, 16), torch.randn(1, 3, 32)

    def run(dit, adapter, motion):
        hook = adapter.hook(motion, latent, None, 1.0)
        return dit(latent, torch.tensor([700.0]), torch.tensor([24.0]), (40, 48), dit.prepare_text(text), hook=hook)

    unmerged = run(dit, lora.adapter, motion)
    lora.merge_into(dit, 1.0)
    merged = run(dit, lora.adapter, motion)
    assert_close(merged, run(trained.dit, trained.adapter, motion), atol=1e-4, rtol=1e-4)
    assert not torch.allclose(merged, unmerged, atol=1e-2)
    assert not torch.allclose(merged, run(dit, lora.adapter, -motion), atol=1e-2)


def test_the_bundled_model_is_under_20_mb():
    assert sum(path.stat().st_size for path in (bundled.MODEL, bundled.CODEC, bundled.LORA)) < 20e6
