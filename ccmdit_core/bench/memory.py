"""Peak memory, counted tensor by tensor on stand-ins that hold no data. So it needs no GPU, and takes seconds.

The count follows the code that a GPU runs. It leaves out the workspaces of kernels, and the allocator's slack.
"""

import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from ..chunks import latent_count
from ..models.adapter import Adapter, AdapterConfig
from ..models.codec import latent_chunks
from ..models.layers import Layers
from ..models.stdit import DitConfig, STDiT
from ..models.video_vae import VideoVae, VideoVaeConfig
from ..shot import Shot
from .timing import MOTION_SHAPE, TEXT_TOKENS

META = torch.device("meta")


class _Counter(TorchDispatchMode):
    def __init__(self) -> None:
        super().__init__()
        self.sizes: dict[int, int] = {}
        self.peak = 0

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        result = func(*args, **kwargs or {})
        given = {id(leaf.untyped_storage()) for leaf in tree_leaves(args) if isinstance(leaf, Tensor)}
        for storage in (leaf.untyped_storage() for leaf in tree_leaves(result) if isinstance(leaf, Tensor)):
            if id(storage) not in given and id(storage) not in self.sizes:
                self.sizes[id(storage)] = storage.nbytes()
                weakref.finalize(storage, self.sizes.pop, id(storage))
        self.peak = max(self.peak, sum(self.sizes.values()))
        return result


class _FusedAttention(torch.overrides.TorchFunctionMode):
    """With no device to choose a kernel for, PyTorch would store every logit. A GPU's kernels store none."""

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if func is F.scaled_dot_product_attention and args[0].is_meta:
            return torch.ops.aten._scaled_dot_product_efficient_attention(*args[:3], None, True)[0]
        return func(*args, **kwargs or {})


@contextmanager
def counting() -> Iterator[_Counter]:
    with _FusedAttention(), _Counter() as counter:
        yield counter


def weight_bytes(*modules: nn.Module) -> int:
    return sum(parameter.nbytes for module in modules for parameter in module.parameters())


def _peak(work: Callable[[], object]) -> int:
    with torch.no_grad(), counting() as counter:
        work()
    return counter.peak


def sampling_memory(shot: Shot, dtype: torch.dtype, config: DitConfig, tokens: int = TEXT_TOKENS) -> tuple[int, int]:
    """Bytes of weights, and of all else, for a guided step with a camera."""
    layers, (channels, *cells), frames = Layers(device=META, dtype=dtype), MOTION_SHAPE, latent_count(shot.frames)
    dit, adapter = STDiT(config, layers), Adapter(AdapterConfig(), config, channels, layers)

    def step() -> None:
        latent = torch.empty(2, config.channels, frames, *shot.latent_size, device=META, dtype=dtype)
        text, number = dit.prepare_text(latent.new_empty(2, tokens, config.text_width)), torch.empty(2, device=META)
        active = torch.empty(2, frames, dtype=torch.bool, device=META)
        hook = adapter.hook(latent.new_empty(2, channels, frames, *cells), latent, active, 1.0)
        dit(latent, number, number, (shot.height, shot.width), text, active, hook)

    return weight_bytes(dit, adapter), _peak(step)


def decoding_memory(shot: Shot, dtype: torch.dtype) -> tuple[int, int]:
    """The same for decoding, where each chunk leaves the device when it is done."""
    vae = VideoVae(VideoVaeConfig(), Layers(device=META, dtype=dtype))
    latent = torch.empty(1, 4, latent_count(shot.frames), *shot.latent_size, device=META, dtype=dtype)
    return weight_bytes(vae), _peak(lambda: [vae.decode_chunk(*chunk).shape for chunk in latent_chunks(latent)])
