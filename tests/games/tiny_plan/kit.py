VARIATIONS = ({"rounds": 1}, {"rounds": 9})
