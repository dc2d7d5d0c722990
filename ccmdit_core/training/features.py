"""The networks behind FID, FVD and CLIPSIM. A figure from any but the standard network carries that network's name.

Videos are (frames, height, width, 3) bytes.
"""

import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, cast

import torch
from torch import Tensor
from torch.nn import functional as F
from transformers import AutoImageProcessor, AutoModel, AutoProcessor

from ..errors import InputError
from ..pictures import fit_pictures, to_video

INCEPTION = "inception"
CLIP = "openai/clip-vit-base-patch32"
FRAMES_PER_PASS = 16


class Network(NamedTuple):
    figure: str
    features: Callable[[Tensor], Tensor]  # a video -> (samples, features)


@contextmanager
def _loading(name: str, remedy: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, RuntimeError, pickle.UnpicklingError) as error:
        raise InputError(f"Cannot load the network {name}: {str(error).splitlines()[0]} {remedy}") from None


def image_network(name: str, device: torch.device) -> Network:
    """FID's own Inception-v3, by the name `inception` or as its .pth file; or any image model on Hugging Face."""
    if name != INCEPTION and not Path(name).is_file():
        return Network(f"FID ({name})", _frame_features(name, device))
    from torch_fidelity.feature_extractor_inceptionv3 import FeatureExtractorInceptionV3

    with _loading(name, "Give --image-network its weights' file, or a name such as timm/inception_v3.tv_in1k."):
        model = FeatureExtractorInceptionV3(name, ["2048"], None if name == INCEPTION else name).to(device)
    return Network("FID", _in_passes(lambda frames: model(frames.movedim(-1, 1).to(device))[0]))


def video_network(name: str, device: torch.device) -> Network:
    """FVD's own I3D, as the TorchScript file that StyleGAN-V published; or any image model on Hugging Face."""
    if Path(name).is_file():
        with _loading(name, "Give --video-network the file i3d_torchscript.pt."):
            model = torch.jit.load(name, device).eval()

        def i3d(video: Tensor) -> Tensor:
            square = to_video(fit_pictures(video / 255, 224, 224)[None]).to(device)
            return model(square.contiguous(), rescale=False, resize=False, return_features=True).cpu()

        return Network("FVD", i3d)
    per_frame = _frame_features(name, device)

    def look_and_change(video: Tensor) -> Tensor:
        features = per_frame(video)
        return torch.cat([features.mean(0), features.diff(dim=0).abs().mean(0)])[None]

    return Network(f"FVD ({name})", look_and_change)


class TextNetwork:
    def __init__(self, name: str, device: torch.device) -> None:
        self.figure, self.device = "CLIPSIM" if name == CLIP else f"CLIPSIM ({name})", device
        with _loading(name, "Give --text-network a CLIP model's name or folder."):
            self.processor, self.model = AutoProcessor.from_pretrained(name), AutoModel.from_pretrained(name).to(device)
        if not hasattr(self.model, "get_text_features"):
            raise InputError(f"--text-network {name} does not compare pictures with text. Give a CLIP model.")

    def similarity(self, video: Tensor, caption: str) -> float:
        """The mean cosine between the caption and each frame."""

        def cosines(frames: Tensor) -> Tensor:
            inputs = self.processor(
                text=[caption], images=list(frames.numpy()), padding="max_length", truncation=True, return_tensors="pt"
            )
            output = self.model(**inputs.to(self.device))
            return F.cosine_similarity(output.image_embeds, output.text_embeds)

        return float(_in_passes(cosines)(video).mean())


def _frame_features(name: str, device: torch.device) -> Callable[[Tensor], Tensor]:
    with _loading(name, "Give an image model's name on Hugging Face, or its folder."):
        processor, model = AutoImageProcessor.from_pretrained(name), AutoModel.from_pretrained(name).to(device)

    def pooled(frames: Tensor) -> Tensor:
        pixels = cast(Any, processor)(list(frames.numpy()), return_tensors="pt")["pixel_values"]
        return model(pixels.to(device)).pooler_output.flatten(1)

    return _in_passes(pooled)


def _in_passes(network: Callable[[Tensor], Tensor]) -> Callable[[Tensor], Tensor]:
    return lambda video: torch.cat([network(frames).cpu() for frames in video.split(FRAMES_PER_PASS)])


def frechet_distance(first: Tensor, second: Tensor) -> float:
    """Between the Gaussians fitted to two sets of rows.

    With each covariance as RᵀR, the trace of the root of their product is the nuclear norm of R₁R₂ᵀ. That stays exact
    with fewer rows than features, where a matrix square root does not.
    """
    sets = first.double(), second.double()
    one, other = (torch.linalg.qr((rows - rows.mean(0)) / (len(rows) - 1) ** 0.5, mode="r").R for rows in sets)
    spread = one.square().sum() + other.square().sum() - 2 * torch.linalg.svdvals(one @ other.T).sum()
    return float((sets[0].mean(0) - sets[1].mean(0)).square().sum() + spread.clamp_min(0))
