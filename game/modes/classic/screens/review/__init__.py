"""The account of a finished game, and its replay."""
