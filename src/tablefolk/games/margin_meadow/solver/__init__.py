"""Solves Margin & Meadow: a shipped table for the opening, and a full search after it."""
