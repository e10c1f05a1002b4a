"""Running the two papers' experiments. Needs the `train` extra."""
