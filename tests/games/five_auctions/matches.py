import tablefolk


def bid(counters):
    return {"type": "bid", "counters": counters}


def play(*auctions, **options):
    """A match after pairs of bids. A lone bid is seat 0's, still in its fist."""
    match = tablefolk.start("five-auctions", options=options)
    for bids in auctions:
        for seat, counters in enumerate(bids):
            match = match.play(seat, bid(counters))
    return match
