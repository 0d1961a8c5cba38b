"""A run in time: its director, its dealer and its CPUs. No pygame."""
