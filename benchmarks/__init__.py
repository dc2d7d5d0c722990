"""One command for each figure in the docs. Run them from the repository, as `python -m benchmarks.NAME`."""
