"""One folder per game. They are discovered, so nothing lists them."""
