"""Five Auctions: one purse of counters, five prizes, and every bid is spent."""
