"""Every case in the vectors folder, through the code that sampling and training use."""

import pytest
import torch

from ccmdit_core import flow
from ccmdit_core.chain import Clip, sample_chain
from ccmdit_core.chunks import latent_count
from ccmdit_core.models import positions, slabs
from ccmdit_core.models.stdit import DitConfig
from ccmdit_core.pipeline import DeviceCoder
from ccmdit_core.prompt import clean, clean_once, with_scores
from ccmdit_core.references import parse_strategy, place
from ccmdit_core.sampler import Prompt, Sampler
from ccmdit_core.shot import Shot
from support.vectors import assert_matches, cases, document, load_dit, load_vae

pytestmark = pytest.mark.parity


def each(name, keep=lambda case: True):
    return pytest.mark.parametrize("name", [key for key, case in cases(name).items() if keep(case)])


def first(tensor):
    return tensor.flatten()[0].item()


def shot_of(case):
    return Shot(*(int(first(case[key])) for key in ("width", "height", "num_frames")), first(case["fps"]))


def forward(dit, case, x, dtype=torch.float32, **options):
    text = dit.prepare_text(case["y"][:, 0].to(dtype), case["text_mask"])
    active, shot = case["x_mask"].bool() if "x_mask" in case else None, shot_of(case)
    return dit(x.to(dtype), case["t"], case["fps"], (shot.height, shot.width), text, active, **options)


def record_outputs(module):
    outputs = []
    module.register_forward_hook(lambda module, inputs, output: outputs.append(output.clone()))
    return outputs


@each("dit_forward")
@pytest.mark.parametrize("slab", [slabs.SLAB_BYTES, 8000], ids=["whole", "in slabs"])
@torch.no_grad()
def test_forward(name, slab, monkeypatch):
    monkeypatch.setattr(slabs, "SLAB_BYTES", slab)
    case, dtype = cases("dit_forward")[name], torch.bfloat16 if name == "bf16" else torch.float32
    output = forward(load_dit(name in ("as_trained", "bf16"), dtype), case, case["x"], dtype)
    assert_matches(output, case["out"], 3e-2 if name == "bf16" else 1e-4)


@each("dit_forward", lambda case: "out_tap_pos" in case)
def test_forward_taps(name):
    case, dit, streams = cases("dit_forward")[name], load_dit(), []
    patches, times, temporal = map(record_outputs, (dit.x_embedder["proj"], dit.t_block, dit.temporal_blocks[0]))
    forward(dit, case, case["x"], hook=lambda index, tokens: streams.append(tokens.clone()) or tokens)
    shot, config = shot_of(case), dit.config
    table = positions.position_table(
        patches[0].shape[3:], (shot.height, shot.width), config.width, config.base_side, False, "cpu"
    )
    assert_matches(table[None], case["out_tap_pos"])
    assert_matches(patches[0].flatten(2).mT, case["out_tap_patches"])
    assert_matches(times[0], case["out_tap_t_block"])
    assert_matches(dit.y_embedder.y_proj(case["y"]), case["out_tap_text"])
    assert_matches(streams[0].flatten(1, 2), case["out_tap_spatial0"])
    assert_matches(torch.cat(temporal, dim=1).transpose(1, 2).flatten(1, 2), case["out_tap_temporal0"])


def sampler_of(case, noises):
    prompt = Prompt(case["y"][:, 0], case["text_mask"], first(case["cfg"]))
    noises = iter(noises)
    return Sampler(load_dit(), shot_of(case), lambda shape: next(noises), int(first(case["steps"])), prompt)


@each("sampling", lambda case: "z" in case)
def test_sampling(name):
    case, calls = cases("sampling")[name], []
    z = case["z"]
    sampler = sampler_of(case, [z, *case.get("step_noise", [])])
    sampler.dit.register_forward_pre_hook(lambda module, inputs: calls.append(inputs))
    ratios = case.get("mask", torch.ones(len(z), z.shape[2]))
    assert_matches(sampler(Clip(0, sampler.shot.frames, z, ratios, None)), case["out"])
    assert_matches(torch.stack([call[0][: len(z)] for call in calls]), case["out_step_inputs"])
    assert_matches(torch.stack([call[1][0] for call in calls]), case["out_timesteps"])


@each("sampling", lambda case: "z" not in case)
def test_chained_clips(name):
    case, coder, latents = cases("sampling")[name], DeviceCoder(load_vae()), []
    sampler = sampler_of(case, [case["z0"], case["z1"]])
    clip = sampler.shot
    whole = Shot(clip.width, clip.height, 2 * clip.frames - 17, clip.fps)
    latent = sample_chain(whole, clip.frames, coder, lambda clip: latents.append(sampler(clip)) or latents[-1])
    assert_matches(latents[0], case["out_latent0"])
    assert_matches(latents[1], case["out_latent1"])
    assert_matches(coder.decode(latent).mean(dim=(3, 4)), case["out_frame_means"])


@each("loss")
def test_loss(name):
    case, dit = cases("loss")[name], load_dit()
    bias = dit.temporal_blocks[0].attn.qkv.bias.requires_grad_()
    active = case["x_mask"].bool() if "x_mask" in case else None
    noisy = flow.add_noise(case["x0"], case["noise"], case["t"] / 1000, active)
    loss = flow.loss(
        dit.velocity(forward(dit, case, noisy), noisy, case["t"], active), case["x0"], case["noise"], active
    )
    loss.mean().backward()
    assert_matches(noisy, case["out_x_t"])
    assert_matches(loss, case["out"])
    assert_matches(bias.grad, case["out_grad"])


def video_of(case):
    video = case.get("video", cases("vae_cases")["shared"]["video"])
    return video[:, :, : int(first(case["num_frames"]))] / 127.5 - 1


@each("vae_cases", lambda case: "z" in case)
def test_vae(name):
    case, vae = cases("vae_cases")[name], load_vae()
    video = video_of(case)
    spatial, frames = vae.encode_frames(video), video.shape[2]
    moments = torch.cat([vae.temporal_vae.moments(chunk) for chunk in spatial.split(17, dim=2)], dim=2)
    assert_matches(spatial, case["out_spatial"])
    assert_matches(moments[:, :4], case["out_mean"])
    assert_matches(moments[:, 4:].clamp(-30, 20), case["out_logvar"])
    assert_matches(vae.encode(video), case["out_latent"])
    chunks = [vae.decode_time(z, min(17, frames - 17 * i)) for i, z in enumerate(case["z"].split(5, dim=2))]
    assert_matches(torch.cat(chunks, dim=2), case["out_temporal_decoded"])
    assert_matches(vae.decode(case["z"], frames), case["out_video"])


@each("vae_cases", lambda case: "noise_spatial" in case)
def test_vae_with_noise(name):
    case, vae = cases("vae_cases")[name], load_vae()
    noises = zip(case["noise_spatial"].split(17, dim=2), case["noise_temporal"].split(5, dim=2), strict=True)
    chunks = [vae.encode_chunk(chunk, noise) for chunk, noise in zip(video_of(case).split(17, 2), noises, strict=True)]
    assert_matches(torch.cat(chunks, dim=2), case["out_latent"])


@each("schedules")
def test_schedule(name):
    case = cases("schedules")[name]
    height, width, frames, steps = map(int, case["hwfn"].tolist())
    levels = flow.sigmas(steps, flow.schedule_shift(DitConfig(), width, height, frames))
    assert_matches(1000 * levels[:-1], case["out_fp32"])
    assert levels[-1] == 0


@each("constants", lambda case: "tokens" in case)
@pytest.mark.parametrize("as_trained", [False, True])
def test_positions(name, as_trained):
    case, size = cases("constants")[name], [int(part[1:]) for part in name.split("_")[1:]]
    expected = case["out_as_trained" if as_trained else "out_fp32"]
    table = positions.position_table(
        [-(-(side // 8) // 2) for side in size], size, expected.shape[1], 512, as_trained, "cpu"
    )
    assert_matches(table[case["tokens"].long()], expected)


@each("constants", lambda case: "tokens" not in case)
def test_rotary_angles(name):
    case = cases("constants")[name]
    frames, count = case["out_angles_as_trained"].shape
    assert_matches(positions.frequencies(count), case["out_freqs"])
    assert_matches(positions.temporal_angles(frames, positions.frequencies(count), True), case["out_angles_as_trained"])


@pytest.mark.parametrize("rule", document("rules")["latent_size"])
def test_latent_size(rule):
    frames, height, width = rule["frames_h_w"]
    assert [latent_count(frames), *Shot(width, height, frames, 24).latent_size] == rule["latent"]


@pytest.mark.parametrize("rule", document("rules")["mask_strategy"])
def test_mask_strategy(rule):
    references = [100.0 * i + torch.arange(n).view(1, 1, n) for i, n in enumerate(rule["reference_lengths"])]
    placements = [placement for placement in parse_strategy(rule["strategy"]) if placement.clip == rule["loop"]]
    latent, ratios = place(-torch.ones(1, 1, rule["latent_frames"]), references, placements, rule["align"] or 1)
    assert latent.flatten().tolist() == rule["source"]
    assert ratios[0].tolist() == pytest.approx(rule["mask"])


@pytest.mark.parametrize("pair", document("captions")["clean"])
def test_caption_cleaning(pair):
    assert clean_once(pair["input"]) == pair["once"]
    assert clean(pair["input"]) == pair["output"]


@pytest.mark.parametrize("pair", document("captions")["suffix"])
def test_caption_suffixes(pair):
    text = with_scores(pair["prompt"], pair["aesthetic"], pair["motion"], pair["camera"])
    assert text == pair["with_suffix"]
    assert clean(text) == pair["cleaned"]
