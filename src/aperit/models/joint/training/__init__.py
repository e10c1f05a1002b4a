"""The training stages of the joint model."""
