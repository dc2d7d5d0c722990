"""The camera recovered from a video, and how well it follows the camera that was asked for."""
