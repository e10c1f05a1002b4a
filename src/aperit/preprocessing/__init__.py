"""Checks and conversions of a frame before it reaches a model."""
