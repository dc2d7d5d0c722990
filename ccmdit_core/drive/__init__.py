"""A trajectory in the forms that other video models and packs take."""
