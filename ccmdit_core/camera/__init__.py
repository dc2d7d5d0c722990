"""Cameras: dense trajectories, keyframe paths, presets and files."""
