"""Scoring predictions against reference data."""
