"""ComfyUI's entry to the pack."""

WEB_DIRECTORY = "web"


async def comfy_entrypoint() -> object:
    # Imported late, so that tools which import this file without ComfyUI, such as pytest, still work.
    from .nodes import CcmDitExtension

    return CcmDitExtension()
