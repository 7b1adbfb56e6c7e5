import tablefolk


def commit(order):
    return {"type": "commit", "order": [int(card) for card in order]}


def play(*plans, **options):
    """A match after rounds such as "2134 1423". A lone order is seat 0's, still face down."""
    match = tablefolk.start("tiny-plan", options=options)
    for orders in plans:
        for seat, order in enumerate(orders.split()):
            match = match.play(seat, commit(order))
    return match
