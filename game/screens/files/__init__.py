"""Choosing files and folders without leaving the game."""
