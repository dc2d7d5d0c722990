import json

import numpy as np
import pytest
import scipy.linalg
import skimage.data
import torch
from torch_fidelity.feature_extractor_inceptionv3 import FeatureExtractorInceptionV3

from ccmdit_core import cli
from ccmdit_core.errors import InputError
from ccmdit_core.pictures import to_bytes
from ccmdit_core.training import features
from ccmdit_core.training.data.footage import Footage
from ccmdit_core.training.evaluation import Evaluation
from support.footage import move, rendered

pytestmark = pytest.mark.training
CPU, RESNET = torch.device("cpu"), "timm/resnet18.a1_in1k"


@pytest.mark.parametrize("rows", [300, 5])
def test_the_frechet_distance_is_the_textbook_one(rows):
    rng = np.random.default_rng(0)
    first, second = rng.normal(size=(rows, 8)) @ rng.normal(size=(8, 8)), rng.normal(0.5, 2, (rows + 3, 8))
    one, other = np.cov(first.T), np.cov(second.T)
    root = np.sqrt(scipy.linalg.eigvals(one @ other)).real.sum()
    expected = np.square(first.mean(0) - second.mean(0)).sum() + np.trace(one + other) - 2 * root
    assert features.frechet_distance(torch.tensor(first), torch.tensor(second)) == pytest.approx(expected, rel=1e-6)


def test_true_clips_beat_stills_on_every_figure():
    cameras = [move(path, 256, 144, 5) for path in ("pan_left:6", "tilt_up:5", "roll_left:8")]
    clips = [Footage(rendered(camera, seed)[0], camera) for seed, camera in enumerate(cameras)]
    evaluate = Evaluation([features.image_network(RESNET, CPU), features.video_network(RESNET, CPU)], None)
    true = evaluate((clip, clip.frames) for clip in clips)
    still = evaluate((clip, clip.frames[:1].expand_as(clip.frames)) for clip in clips)
    assert true["Clips whose camera was found"] == 3
    for figure in (f"FID ({RESNET})", f"FVD ({RESNET})", "Per-frame CamMC"):
        assert true[figure] < 0.1 * still[figure]


def test_a_picture_is_closer_to_its_own_caption():
    network, cat = features.TextNetwork("google/siglip-base-patch16-224", CPU), torch.tensor(skimage.data.chelsea())
    with torch.no_grad():
        assert network.similarity(cat[None], "a cat") > network.similarity(cat[None], "a rocket") + 0.05
    assert network.figure == "CLIPSIM (google/siglip-base-patch16-224)"


class ChannelMeans(torch.nn.Module):
    def forward(self, x: torch.Tensor, rescale: bool = True, resize: bool = True, return_features: bool = False):
        assert return_features and not rescale and not resize and x.shape[3:] == [224, 224]
        return x.mean([2, 3, 4])


@pytest.mark.filterwarnings("ignore:.*torch.jit")
def test_the_standard_networks_load_from_files_under_the_standard_names(tmp_path, monkeypatch):
    """Their weights are not to be had in CI: Inception's are random here, and I3D is only its calling convention."""
    with monkeypatch.context() as patch:
        patch.setattr(torch, "load", lambda *_, **__: {})
        patch.setattr(FeatureExtractorInceptionV3, "load_state_dict", lambda *_: None)
        untrained = FeatureExtractorInceptionV3("inception", ["2048"], "nothing")
    torch.save(untrained.state_dict(), tmp_path / "inception.pth")
    torch.jit.script(ChannelMeans()).save(tmp_path / "i3d.pt")
    video = to_bytes(torch.tensor([1.0, 0, 1]).expand(2, 36, 64, 3))
    fid = features.image_network(str(tmp_path / "inception.pth"), CPU)
    fvd = features.video_network(str(tmp_path / "i3d.pt"), CPU)
    assert (fid.figure, fid.features(video).shape) == ("FID", (2, 2048))
    assert (fvd.figure, fvd.features(video)[0].tolist()) == ("FVD", pytest.approx([1, -1, 1], abs=1e-4))
    with pytest.raises(InputError, match="i3d_torchscript"):
        features.video_network(str(tmp_path / "inception.pth"), CPU)


def test_the_command_reports_each_length(tmp_path, capsys):
    networks = f"--image-network {RESNET} --video-network {RESNET}"
    assert cli.main(f"evaluate --clips 2 --lengths 17 18 --steps 2 {networks} --json --output {tmp_path}".split()) == 0
    table = json.loads(capsys.readouterr().out)
    assert all(table[length][f"FVD ({RESNET})"] > 0 for length in ("17", "18"))
    assert len(list(tmp_path.glob("*.mp4"))) == 4
