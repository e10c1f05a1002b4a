"""Calibration files of aperit and of other tools."""
