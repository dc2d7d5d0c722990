"""ComfyUI's entry to the pack."""

import sys

WEB_DIRECTORY = "web"


async def comfy_entrypoint() -> object:
    if sys.version_info < (3, 11):  # noqa: UP036
        raise ImportError("ComfyUI CCM-DiT needs Python 3.11 or newer.")
    # Imported late, so that tools which import this file without ComfyUI, such as pytest, still work.
    from .nodes import CcmDitExtension

    return CcmDitExtension()
