"""Targetless LiDAR-to-camera calibration: one estimator, under an online monitor and an offline solver."""
