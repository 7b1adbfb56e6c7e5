"""Three Marks: a clue of three pen strokes, for two."""
