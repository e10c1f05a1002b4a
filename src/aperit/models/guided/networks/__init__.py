"""The guided networks, in PyTorch."""
