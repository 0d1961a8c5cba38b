"""The classic game's tabs under Records."""
