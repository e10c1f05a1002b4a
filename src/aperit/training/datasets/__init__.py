"""Readers for training data: the plain folder layout, and public data sets as they are published."""
