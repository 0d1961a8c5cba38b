"""The classic game's chapters of the rules book."""
