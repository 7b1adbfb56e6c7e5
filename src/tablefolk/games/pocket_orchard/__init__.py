"""Pocket Orchard."""
