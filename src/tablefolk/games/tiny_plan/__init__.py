"""Tiny Plan: order four cards in secret, then turn them over one by one."""
