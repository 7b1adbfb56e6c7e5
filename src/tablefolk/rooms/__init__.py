"""People, seats and the evening: commands in, events out, and no I/O."""
