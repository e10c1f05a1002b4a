"""Recordings stored as directories or videos, and live cameras."""
