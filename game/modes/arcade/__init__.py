"""Arcade: one player, five hearts and a run of tables."""
