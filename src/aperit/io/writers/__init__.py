"""Writers for results, one module for each format, and the state that lets a run resume."""
