"""The table as it is drawn, for a game and for its replay."""
