"""Last Seat: spend five cards on five seats."""
