"""Training by recipe. Needs the `train` extra."""
