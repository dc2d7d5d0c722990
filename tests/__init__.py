"""A package, so that benchmarks import these helpers and not the `tests` that some libraries install."""
