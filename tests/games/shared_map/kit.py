VARIATIONS = ({"limit": 6}, {"limit": 36})
