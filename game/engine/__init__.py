"""Loop, scenes, tweens, canvas, window, input and sound. It knows nothing of cards."""
