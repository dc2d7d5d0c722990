"""Telling the user something that is not an error."""

import logging
from collections.abc import Iterable

from comfy_execution.utils import get_executing_context
from server import PromptServer


def tell(notes: Iterable[str | None]) -> dict[str, list[str]]:
    """Shows the notes on the running node and in the log. The result puts them in the job's history too."""
    text = "\n".join(note for note in notes if note)
    if text:
        logging.info("CCM-DiT: %s", text)
    if context := get_executing_context():
        server = PromptServer.instance
        server.send_sync("ccmdit_notes", {"node": context.node_id, "output": {"text": [text]}}, server.client_id)
    return {"text": [text]}
