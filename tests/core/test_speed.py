"""Each shortcut gives what the plain way gives. `ccmdit bench` has the times."""

import pytest
import torch
from torch import nn
from torch.nn import functional as F
from torch.testing import assert_close

from ccmdit_core import flow
from ccmdit_core.bench.memory import META, decoding_memory, sampling_memory
from ccmdit_core.chain import Clip
from ccmdit_core.chunks import latent_count
from ccmdit_core.forecast import Forecast, steps_run
from ccmdit_core.models import convolution, footprint, slabs
from ccmdit_core.models.adapter import Adapter, AdapterConfig
from ccmdit_core.models.stdit import DitConfig
from ccmdit_core.sampler import Camera, Prompt, Sampler, seeded_noise
from ccmdit_core.shot import Shot
from support import small_files


@pytest.fixture(autouse=True)
def no_gradients():
    torch.manual_seed(0)
    with torch.no_grad():
        yield


def error(got, expected):
    return float((got.float() - expected).norm() / expected.norm())


def step(dit, adapter=None, dtype=torch.float32, reused=True):
    generator = torch.Generator().manual_seed(1)
    latent, text, motion = (
        torch.randn(shape, generator=generator).to(dtype) for shape in ((2, 4, 5, 7, 9), (2, 9, 32), (2, 16, 5, 9, 16))
    )
    mask, active = torch.arange(9) < torch.tensor([[9], [4]]), torch.arange(5).expand(2, -1) > 0
    text, hook = dit.prepare_text(text, mask, reused), adapter and adapter.hook(motion, latent, active, 0.7)
    return lambda: dit(latent, torch.tensor([700.0, 20]), torch.tensor([24.0, 8]), (56, 72), text, active, hook)


@pytest.fixture
def adapter():
    return small_files.shaken(Adapter(AdapterConfig(width=32), small_files.SMALL_DIT, 16))


def test_folded_text_and_slabs_change_nothing(adapter, monkeypatch):
    dit = small_files.small_dit()
    assert dit.prepare_text(torch.randn(1, 31, 32)).folded
    assert not dit.prepare_text(torch.randn(1, 32, 32)).folded
    plain = step(dit, adapter, reused=False)()
    assert error(step(dit, adapter)(), plain) < 1e-5
    monkeypatch.setattr(slabs, "SLAB_BYTES", 4000)
    assert error(step(dit, adapter)(), plain) < 1e-5


def test_slabs_keep_what_a_host_does_to_a_weight_within_a_call(monkeypatch):
    dit = small_files.small_dit()
    before, layer = step(dit)(), dit.temporal_blocks[0].attn.proj
    layer.forward = lambda x: F.linear(x, 3 * layer.weight, layer.bias) + F.linear(x, layer.weight, None)
    patched = step(dit)()
    monkeypatch.setattr(slabs, "SLAB_BYTES", 4000)
    assert error(step(dit)(), patched) < 1e-5 < 0.01 < error(before, patched)


def test_in_bf16_the_cpus_shortcuts_add_nothing_to_the_rounding(monkeypatch):
    dit, gelu = small_files.small_dit(), F.gelu
    exact, work = step(dit)(), step(dit.bfloat16(), dtype=torch.bfloat16)
    with monkeypatch.context() as plainly:
        plainly.setattr(F, "gelu", lambda x, approximate: gelu(x, approximate="tanh"))
        plain = work()
    monkeypatch.setattr(slabs, "SLAB_BYTES", 4000)
    assert error(work(), exact) < 1.1 * error(plain, exact)


def test_fp16_bears_activations_beyond_its_range():
    dit, peaks = small_files.small_dit(), []
    dit.spatial_blocks[0].mlp.fc2.weight[3] = 4000.0
    for block in (*dit.spatial_blocks, *dit.temporal_blocks):
        block.cross_attn.q_linear.weight[:, 3] *= 1e-3  # as a trained model must, to see past such a channel
    dit.spatial_blocks[0].mlp.register_forward_hook(lambda module, inputs, output: peaks.append(output.max()))
    expected = step(dit)()
    assert peaks[0] > 2 * torch.finfo(torch.float16).max
    assert error(step(dit.half(), dtype=torch.float16)(), expected) < 0.01


def test_a_step_compiles_with_no_graph_break(adapter):
    work = step(small_files.small_dit(), adapter)
    assert_close(torch.compile(work, backend="eager", fullgraph=True)(), work())


def test_a_step_reads_nothing_back_from_its_device(adapter):
    """Tensors on the meta device have no values, so any wait for one is an error."""
    given, motion = torch.zeros(1, 4, 5, 4, 6), torch.empty(1, 16, 5, 9, 16, device=META)
    camera, prompt = Camera(adapter.to(META), motion, guidance=1.5), Prompt(torch.randn(1, 9, 32))
    sampler = Sampler(
        small_files.small_dit().to(META), Shot(48, 32, 17, 24), seeded_noise(0), 6, prompt, camera, fast=True
    )
    assert sampler(Clip(0, 17, given, torch.tensor([[0.0, 1, 1, 1, 1]]), None)).is_meta


@pytest.mark.parametrize(("dtype", "tolerance"), [(torch.float32, 1e-5), (torch.bfloat16, 1e-2)])
@pytest.mark.parametrize(("frames", "rows", "columns"), [(1, 1, 1), (2, 9, 6), (5, 131, 22), (1, 600, 70)])
def test_the_cheaper_convolutions_are_the_same_convolutions(dtype, tolerance, frames, rows, columns):
    flat, deep = nn.Conv2d(64, 96, 3, padding=1), nn.Conv3d(64, 64, 3, padding=(0, 1, 1))
    video = torch.randn(2, 64, frames, rows, columns)
    picture = video[:, :, 0]
    expected = flat(picture), flat(F.interpolate(picture, scale_factor=2)), deep(F.pad(video, (0, 0, 0, 0, 2, 0)))
    flat, deep, picture, video = (part.to(dtype) for part in (flat, deep, picture, video))
    got = convolution.convolve(flat, picture), convolution.convolve_doubled(flat, picture)
    assert max(map(error, (*got, convolution.convolve_causal(deep, video)), expected)) < tolerance


@pytest.mark.parametrize("steps", [1, 2, 4, 5, 30, 100])
def test_fast_mode_runs_both_ends_and_under_half_of_a_long_schedule(steps):
    assert {0, min(1, steps - 1), steps - 1} <= steps_run(steps) <= set(range(steps))
    assert len(steps_run(steps)) <= max(4, steps / 2)


def test_a_forecast_follows_the_full_schedule_better_than_as_few_plain_steps():
    """On a flow that is known exactly: a mixture of Gaussians. Nothing here is a trained model."""
    means, noise = 2 * torch.randn(8), torch.randn(4000, 1)

    def velocity(x, sigma, active):
        variance, offsets = (0.5 * (1 - sigma)) ** 2 + sigma**2, x - (1 - sigma) * means
        clean = (-offsets.square() / (2 * variance)).softmax(1) * (means + 0.25 * (1 - sigma) / variance * offsets)
        return (clean.sum(1, keepdim=True) - x) / sigma

    levels = flow.sigmas(30, 3.6)
    exact, forecast = flow.euler(velocity, noise, levels), Forecast(levels.tolist())
    fast = flow.euler(lambda *state: forecast(lambda: velocity(*state)), noise, levels)
    assert 0 < error(fast, exact) < 0.3 * error(flow.euler(velocity, noise, flow.sigmas(12, 3.6)), exact)


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16])
@pytest.mark.parametrize("shot", [Shot(640, 360, 17, 24), Shot(1280, 720, 51, 24), Shot(424, 240, 102, 24)])
def test_the_estimates_for_a_host_are_a_little_above_the_count(shot, dtype):
    config, (rows, columns) = DitConfig(depth=2), shot.latent_size
    estimate = footprint.step_bytes(config, (2, 4, latent_count(shot.frames), rows, columns), dtype)
    assert 1 <= estimate / sampling_memory(shot, dtype, config, tokens=100)[1] < 1.3
    first_chunk = Shot(shot.width, shot.height, 17, 24)
    assert 1 <= footprint.coding_bytes(rows * columns, dtype) / decoding_memory(first_chunk, dtype)[1] < 1.7


def test_72_frames_fit_in_6_gb_and_decoding_does_not_grow():
    short, long = Shot(640, 360, 17, 24), Shot(640, 360, 72, 24)
    assert sum(sampling_memory(long, torch.bfloat16, DitConfig())) < 6e9
    assert sum(decoding_memory(short, torch.bfloat16)) == sum(decoding_memory(long, torch.bfloat16)) < 6e9
