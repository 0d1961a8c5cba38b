"""Making and changing a player: their name, portrait, colour, help and access settings."""
