"""Playing at a table, as every mode does it.

A mode's `Director` runs its game and gives cues. `TableScene` passes them to a `TableView`, to
`CardSpeech` and to a `Cursor`, and passes taps back. A mode adds its own `Gauges` and cues.
"""
