"""Backing up the data folder as one file, and restoring it. No pygame."""
