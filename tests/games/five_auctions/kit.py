VARIATIONS = ({"budget": 5}, {"budget": 20})
