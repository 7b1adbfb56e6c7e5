"""Margin & Meadow: grow one connected meadow, and lead it to the edges."""
