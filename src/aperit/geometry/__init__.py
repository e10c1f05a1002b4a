"""Cameras, projection and stereo matching: pure functions on arrays."""
