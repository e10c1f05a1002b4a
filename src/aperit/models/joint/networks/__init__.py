"""The PyTorch modules of the joint model."""
