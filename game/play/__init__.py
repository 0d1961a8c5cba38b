"""A match in time: pacing, settings and analysis, with no window."""
