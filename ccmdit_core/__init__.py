"""CCM-DiT on Open-Sora 1.2: cameras, models and sampling, with no dependence on ComfyUI."""
