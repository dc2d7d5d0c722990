"""T5 through transformers, for the command line. Inside ComfyUI, the host's T5 does this."""

import torch
from torch import Tensor

from .errors import InputError

DEFAULT_ENCODER = "DeepFloyd/t5-v1_1-xxl"


@torch.no_grad()
def encode_text(text: str, encoder: str, device: torch.device, dtype: torch.dtype) -> Tensor:
    """(1, tokens, width). `encoder` is a folder or a name on Hugging Face. It is let go again on return."""
    from transformers import AutoTokenizer, T5EncoderModel

    dtype = torch.float32 if dtype == torch.float16 else dtype  # T5 overflows in fp16
    try:
        tokens = AutoTokenizer.from_pretrained(encoder)(text, return_tensors="pt")["input_ids"]
        model = T5EncoderModel.from_pretrained(encoder, dtype=dtype)
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot load the text encoder {encoder}: {error}") from None
    return torch.nn.Module.to(model, device)(tokens.to(device)).last_hidden_state
