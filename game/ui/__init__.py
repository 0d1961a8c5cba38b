"""The look of the game: text, controls, layout and card art."""
