"""Prompts in the form that Open-Sora was trained on. Unlike Open-Sora's own cleaning, no word is ever deleted."""

import re
import unicodedata

from torch import Tensor

from .errors import InputError
from .models.stdit import DitConfig

DEFAULT_AESTHETIC = 6.5
CAMERA_PHRASES = ("pan left", "pan right", "tilt up", "tilt down", "zoom in", "zoom out", "static")

_MARKS = [
    (
        "[-\u058a\u05be\u1400\u1806\u2010-\u2015\u2e17\u2e1a\u2e3a\u2e3b\u2e40\u301c\u3030\u30a0\ufe31\ufe32\ufe58\ufe63\uff0d]+",
        "-",
    ),
    ("[`\u00b4«»“”¨]", '"'),
    ("[\u2018\u2019]", "'"),
    (r"\\n", " "),
    ("[\"']{2,}", '"'),
    (r"\.{2,}", " "),
    (r"[#®•©™&@·º½¾¿¡§~()\[\]{}|\\/*]+", " "),
    (r"\s+\.\s+", " "),
]
_SPACING = [
    (r"\b\s+:\s+", ": "),
    (r"(?<=\D[,./])(?=\w)", " "),
    (r"\s+", " "),
    (r"^[\"'](.+)[\"']$", r"\1"),
    (r"^['_,\-:;]", ""),
    (r"['_,\-:+]$", ""),
]
_LIGATURES_AND_WIDE_LETTERS = "[\ufb00-\ufb06\uff01-\uff5e]"


def with_scores(
    prompt: str, aesthetic: float | None = DEFAULT_AESTHETIC, motion: float | None = None, camera: str | None = None
) -> str:
    """Appends the phrases that Open-Sora's captions end in, unless the prompt has its own."""
    for label, value in (("aesthetic score", aesthetic), ("motion score", motion), ("camera motion", camera)):
        if value is not None and f"{label}:" not in prompt:
            prompt += f" {label}: {value if isinstance(value, str) else format(value, '.1f')}."
    return prompt


def clean_once(text: str) -> str:
    text = unicodedata.normalize("NFC", text).strip().lower()
    for pattern, replacement in _MARKS:
        text = re.sub(pattern, replacement, text)
    if text.count("-") + text.count("_") > 3:
        text = re.sub("[-_]", " ", text)
    text = re.sub(_LIGATURES_AND_WIDE_LETTERS, lambda match: unicodedata.normalize("NFKC", match[0]), text).strip()
    for pattern, replacement in _SPACING:
        text = re.sub(pattern, replacement, text)
    return text.strip()


def clean(text: str) -> str:
    return clean_once(clean_once(text))


def refuse_unless_read(config: DitConfig) -> None:
    if not config.text_width:
        raise InputError("This model reads no text, so it would ignore the prompt. Leave the prompt out.")


def check_text(embeddings: Tensor, mask: Tensor | None, config: DitConfig) -> None:
    """Refuses an encoded prompt that the model could not use whole."""
    tokens, width = embeddings.shape[1] if mask is None else int(mask.sum(-1).max()), embeddings.shape[2]
    refuse_unless_read(config)
    if width != config.text_width:
        raise InputError(
            f"The prompt was encoded with {width} features a token, but the model reads {config.text_width}. "
            "Open-Sora needs T5-v1.1-XXL (in ComfyUI: t5xxl, loaded as type pixart)."
        )
    if tokens > config.text_tokens:
        raise InputError(
            f"The prompt has {tokens} tokens, but the model reads {config.text_tokens} at most. Shorten it."
        )
