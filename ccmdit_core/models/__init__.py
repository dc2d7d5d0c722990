"""The networks, under the tensor names of their checkpoint files."""
