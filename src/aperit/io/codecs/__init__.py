"""Decoders and encoders of single files."""
