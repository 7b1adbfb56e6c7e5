"""Print-and-play kits, as PDF."""
