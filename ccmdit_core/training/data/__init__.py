"""Clips with known cameras, from any source, through the interface in `footage`."""
