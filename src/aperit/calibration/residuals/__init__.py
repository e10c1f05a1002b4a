"""Residual terms that score LiDAR-to-camera extrinsics."""
