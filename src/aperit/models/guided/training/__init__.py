"""Training the guided models."""
