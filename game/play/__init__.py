"""What the modes share with no window: cues, pacing, hints, seating and the command line."""
