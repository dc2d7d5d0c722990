"""T5 through transformers, for the command line. Inside ComfyUI, the host's T5 does this."""

import torch
from torch import Tensor

from .errors import InputError
from .models.stdit import DitConfig
from .prompt import check_text

DEFAULT_ENCODER = "DeepFloyd/t5-v1_1-xxl"


class TextEncoder:
    """`name` is a folder or a name on Hugging Face.

    T5-XXL is four times Open-Sora's size. Unless it is `resident`, the device holds only one layer of it at a time.
    """

    def __init__(self, name: str, device: torch.device, dtype: torch.dtype, resident: bool = False) -> None:
        from accelerate import cpu_offload
        from transformers import AutoTokenizer, T5EncoderModel

        dtype = torch.bfloat16 if dtype == torch.float16 else dtype  # T5 overflows in fp16, and in fp32 takes 19 GB
        try:
            self.tokenizer = AutoTokenizer.from_pretrained(name)
            model = T5EncoderModel.from_pretrained(name, dtype=dtype)
        except (OSError, ValueError) as error:
            raise InputError(f"Cannot load the text encoder {name}: {error}") from None
        self.model, self.device = torch.nn.Module.to(model, device) if resident else cpu_offload(model, device), device

    @torch.no_grad()
    def __call__(self, text: str) -> Tensor:
        """(1, tokens, width)."""
        return self.model(self.tokenizer(text, return_tensors="pt")["input_ids"].to(self.device)).last_hidden_state

    def for_model(self, caption: str, config: DitConfig) -> Tensor:
        """A dataset's caption. One that is too long is cut, as Open-Sora cuts it."""
        embeddings = self(caption)[:, : config.text_tokens]
        check_text(embeddings, None, config)
        return embeddings
