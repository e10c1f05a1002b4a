"""The default networks, in PyTorch."""
