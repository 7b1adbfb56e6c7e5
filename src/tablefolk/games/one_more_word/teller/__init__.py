"""How the bots find the next word: a grammar, a word table and a taste for nonsense."""
