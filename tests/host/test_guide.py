"""The camera guide on ComfyUI's own Wan and LTX classes, and on ours."""

import pytest
import torch
from torch.testing import assert_close

pytestmark = pytest.mark.host

WIDTH, HEIGHT, FRAMES = 128, 64, 17
FAMILIES = ["opensora", "wan21", "wan22", "wan22_5b", "ltxv", "ltx2"]
SIGMAS = [1.0, 0.95, 0.9, 0.8, 0.6, 0.3, 0.0]


class Graph:
    """A family's usual image-to-video graph, up to the sampler."""

    def __init__(self, node, family, open_sora, picture):
        self.node, self.picture = node, picture
        size = {"width": WIDTH, "height": HEIGHT}
        if family == "opensora":
            self.vae = open_sora[1]
            self.model, self.positive, _, self.latent = node(
                "CCMDiTConditioning", model=open_sora[0], vae=self.vae, picture=picture, frames=FRAMES, **size
            )
            return
        self.model, _, self.vae = node("SmallCheckpoint", family=family)
        self.positive = [[torch.randn(1, 5, 32), {"attention_mask": torch.ones(1, 5, dtype=torch.long)}]]
        texts, size = {"positive": self.positive, "negative": self.positive}, size | {"length": FRAMES, "vae": self.vae}
        if family == "wan22_5b":
            self.latent = node("Wan22ImageToVideoLatent", start_image=picture, **size)
        elif family.startswith("wan"):
            self.positive, _, self.latent = node("WanImageToVideo", start_image=picture, **texts, **size)
        else:
            self.positive, _, self.latent = node("LTXVImgToVideo", image=picture, **texts, **size)
        if family == "ltx2":
            self.latent = node("LTXVConcatAVLatent", video_latent=self.latent, audio_latent=node("SilentAudio"))

    def guided(self, path, size=(WIDTH, HEIGHT, FRAMES), **options):
        shot = dict(zip(("width", "height", "frames"), size, strict=True))
        trajectory = self.node("CCMDiTTrajectoryBuilder", path=path, **shot)[0]
        self.frames, self.holes, scene = self.node("CCMDiTCameraPreview", picture=self.picture, trajectory=trajectory)
        return self.node("CCMDiTCameraGuide", model=self.model, vae=self.vae, scene=scene, **options)

    def target(self):
        return self.model.model.process_latent_in(self.vae.encode(self.frames))

    def sample(self, model, sigmas=SIGMAS, latent=None, sampler="euler"):
        """The result, and each step's noise level, input and prediction for the video."""
        import comfy.sample
        import comfy.samplers

        given, steps = latent or self.latent, []
        samples = given["samples"]
        shape = (samples.unbind()[0] if samples.is_nested else samples).shape

        def video(values):
            values = values.unbind()[0] if values.is_nested else values
            return values.flatten(1)[:, : shape[1:].numel()].view(shape).clone()

        noise = comfy.sample.prepare_noise(samples, 5) * (latent is None)
        result = comfy.sample.sample_custom(
            *(model, noise, 1.0, comfy.samplers.sampler_object(sampler), torch.tensor(sigmas)),
            *(self.positive, self.positive, samples, given.get("noise_mask")),
            callback=lambda step, denoised, x, total: steps.append((video(x), video(denoised))),
        )
        self.noise = video(noise)
        return video(result), steps


@pytest.fixture
def graph(request, node, host_nodes, open_sora, picture):
    if request.param == "ltx2" and "LTXVConcatAVLatent" not in host_nodes:
        pytest.skip("needs a newer ComfyUI; set COMFYUI_DIR")
    return Graph(node, request.param, open_sora, picture)


def on(*families):
    return pytest.mark.parametrize("graph", families, indirect=True)


def held(denoised, target):
    """(latent frames, rows, columns): where a prediction is the guide's."""
    return (denoised[0, :, : target.shape[2]] - target[0]).abs().amax(0) < 1e-4


@on(*FAMILIES)
def test_guided_regions_equal_the_guide_until_release(graph):
    calls = []
    graph.model.model.diffusion_model.register_forward_hook(lambda *_: calls.append(1))
    _, steps = graph.sample(graph.guided("pan_right:12", start=0.93, release=0.62))
    target = graph.target()
    assert len(steps) == len(calls) == 5  # from 0.95, with no extra pass
    assert_close(steps[0][0][:, :, 1:], (0.95 * graph.noise + 0.05 * target)[:, :, 1:], atol=1e-4, rtol=0)
    for _, denoised in steps[:3]:
        assert held(denoised, target)[1:, :, 0].any()  # the left edge stays in view
        assert not held(denoised, target)[-1, :, -1].any()  # the right edge is new
    assert not any(held(denoised, target)[1:].any() for _, denoised in steps[3:])


@on(*FAMILIES)
@pytest.mark.parametrize("gone_from", [5, 8, 9, 12])
def test_masks_line_up_with_the_vaes_frames(graph, gone_from):
    """The camera looks away between two frames. A latent is held exactly if all of its frames are before that."""
    keys = f'{{"time": {(gone_from - 1) / 16}}}, {{"time": {gone_from / 16}, "pan": 170}}'
    _, steps = graph.sample(graph.guided(f'{{"version": 1, "keys": [{keys}]}}'), SIGMAS[:3])
    target = graph.target()
    per_latent = (FRAMES - 1) // (target.shape[2] - 1)
    expected = [index * per_latent < gone_from for index in range(1, target.shape[2])]
    assert held(steps[0][1], target)[1:].flatten(1).all(1).tolist() == expected


@on(*FAMILIES)
def test_strength_zero_changes_nothing_and_conditioned_frames_survive(graph):
    plain, _ = graph.sample(graph.model)
    assert torch.equal(graph.sample(graph.guided("pan_left", strength=0.0))[0], plain)
    guided, _ = graph.sample(graph.guided("pan_left", release=0.01))
    assert not torch.allclose(guided, plain, atol=1e-3)
    if guided.shape[1] != 16:  # Wan's 14B models are given the picture beside the latent, not in it
        assert_close(guided[:, :, 0], plain[:, :, 0], atol=1e-4, rtol=0)


@on("wan22")
def test_two_chained_samplers_of_two_steps(graph):
    model = graph.guided("pan_right:12")
    half, first = graph.sample(model, [1.0, 0.94, 0.83])
    whole, second = graph.sample(model, [0.83, 0.63, 0.0], {"samples": half})
    assert [bool(held(denoised, graph.target()).any()) for _, denoised in first + second] == [True, False, False]
    assert torch.equal(whole, graph.sample(graph.model, [0.83, 0.63, 0.0], {"samples": half})[0])

    _, late = graph.sample(graph.guided("pan_right:12", release=0.01), [0.83, 0.63, 0.0], {"samples": half})
    assert [bool(held(denoised, graph.target()).any()) for _, denoised in late] == [True, False]
    assert_close(late[0][0], second[0][0])  # the second sampler goes on from the first; it is not seeded again


@on("wan22")
@pytest.mark.parametrize("sampler", ["heun", "dpmpp_2m", "uni_pc", "euler_ancestral"])
def test_other_solvers(graph, sampler):
    _, steps = graph.sample(graph.guided("static", release=0.6), sampler=sampler)
    assert held(steps[0][1], graph.target()).all()
    assert not held(steps[-1][1], graph.target()).any()


@on("wan22", "ltxv")
def test_the_guide_fits_itself_to_the_latent(graph):
    fitted, _ = graph.sample(graph.guided("pan_right", size=(640, 320, 50)))
    assert_close(fitted, graph.sample(graph.guided("pan_right"))[0], atol=0.02, rtol=0)


@on("wan22")
def test_a_free_mask_moves_with_the_picture(graph):
    free = torch.zeros(1, 40, 60)
    free[:, :, 30:] = 1
    _, steps = graph.sample(graph.guided("pan_right:15", free=free))
    columns = held(steps[0][1], graph.target())[:, 4].sum(-1)
    assert columns[0] == 8
    assert columns[-1] == 4  # 15° is 30 pixels, or almost 4 cells


@on("ltxv")
def test_appended_key_frames_are_left_alone(graph):
    inputs = {"positive": graph.positive, "negative": graph.positive, "vae": graph.vae, "latent": graph.latent}
    graph.positive, _, graph.latent = graph.node("LTXVAddGuide", image=graph.picture.flip(1), frame_idx=16, **inputs)
    result, steps = graph.sample(graph.guided("static"))
    assert held(steps[0][1], graph.target())[1:].all()
    assert_close(result[:, :, 3], graph.latent["samples"][:, :, 3], atol=1e-4, rtol=0)


@on("wan22")
def test_a_guide_that_cannot_work_is_refused(graph):
    with pytest.raises(ValueError, match="at least 2 steps"):
        graph.sample(graph.guided("static"), [1.0, 0.0])
    with pytest.raises(ValueError, match="before it starts"):
        graph.guided("static", start=0.5, release=0.9)
    graph.vae = graph.node("SmallVae", family="ltxv")
    with pytest.raises(ValueError, match="model's own VAE"):
        graph.guided("static")


def test_every_kind_of_depth_gives_the_same_preview(node, picture):
    trajectory = node("CCMDiTTrajectoryBuilder", path="truck_left", width=96, height=64, frames=3)[0]
    nearness = torch.linspace(0, 1, 64)[None, :, None].expand(1, 64, 96)
    depth = 3 / (0.2 + 0.8 * nearness)

    def preview(**inputs):
        return node("CCMDiTCameraPreview", picture=picture, trajectory=trajectory, **inputs)

    flat, expected = preview()[0], preview(depth=nearness[..., None].expand(-1, -1, -1, 3))[0]
    assert (flat - expected).abs().mean() > 0.01
    points = torch.stack([depth * 0, depth * 0, depth], dim=-1)
    for geometry in ({"depth": depth, "mask": depth > 0}, {"points": points}, {"depth": depth, "sky": depth * 0}):
        assert (preview(depth=geometry)[0] - expected).abs().mean() < 1e-4
    assert (preview(depth=depth[..., None], depth_kind="metric")[0] - expected).abs().mean() < 1e-4

    sky = preview(depth={"depth": depth, "mask": nearness > 0.25})[0]
    assert_close(sky[-1, :10], sky[0, :10], atol=1e-4, rtol=0)
    preview(depth={"depth": depth, "intrinsics": torch.diag(torch.tensor([2.0, 3.0, 1.0]))[None]})
    assert "about 28° wide" in node.notes


def test_the_preview_as_a_vace_control(node, picture):
    trajectory = node("CCMDiTTrajectoryBuilder", path="truck_left:1.2", width=96, height=64, frames=5)[0]
    frames, new, _ = node("CCMDiTCameraPreview", picture=picture, trajectory=trajectory, hole_fill="grey")
    assert "no depth" in node.notes
    assert "leaves the picture behind" in node.notes
    assert not new[0].any()
    assert new[2, :, :40].all()
    assert (frames[new == 1] == 0.5).all()
    seen = node("CCMDiTCameraPreview", picture=picture, trajectory=trajectory, mask="white is seen")[1]
    assert torch.equal(seen, 1 - new)
