"""Grimaffen: act out an ever longer row of monkey nonsense from memory."""
