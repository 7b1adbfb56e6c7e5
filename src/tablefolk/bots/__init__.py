"""Bots and coaching: what several games share."""
