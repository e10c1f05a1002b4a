"""The recurrent networks, in PyTorch."""
