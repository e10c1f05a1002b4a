"""Readers for the files that the libraries reject: unclosed, truncated, damaged or unindexed."""
