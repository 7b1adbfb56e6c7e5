"""Colour Courier: pass a colour around the table without naming it."""
