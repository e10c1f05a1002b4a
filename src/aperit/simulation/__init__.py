"""Seeded streets and rooms, seen by cameras and LiDARs. The world's axes are x right, y down, z forward."""
