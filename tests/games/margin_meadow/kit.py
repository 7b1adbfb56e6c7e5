VARIATIONS = ({"no_mirror": True},)
