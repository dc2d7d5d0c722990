"""Training and evaluation. Needs the `train` extra; nothing else in the package imports it."""
