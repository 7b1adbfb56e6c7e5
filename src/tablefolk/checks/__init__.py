"""The checks that an author runs on a game."""
