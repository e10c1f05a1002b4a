"""PyTorch code that all model families share."""
