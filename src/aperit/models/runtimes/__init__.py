"""The inference runtimes, one module each."""
