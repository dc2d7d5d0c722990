"""Presents the core's models to ComfyUI as its own kinds of object."""
