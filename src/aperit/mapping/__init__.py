"""Point clouds, scans, occupancy grids and maps from results."""
