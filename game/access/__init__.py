"""Other ways to choose, which work on every page: by switch, by dwell, with a tremor."""
