"""A race's rules, record, director and stored line. None of it needs a window."""
