"""What outlives the program: games, settings and scores, in one SQLite file."""
