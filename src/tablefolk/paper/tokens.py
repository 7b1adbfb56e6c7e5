"""The seats' markers. Each has its own shape, so they can be told apart in grey."""

from tablefolk.engine.parts.sheet import INK

_TOKENS = (
    ("#d9482b", "M-9 0A9 9 0 1 0 9 0A9 9 0 1 0-9 0Z"),
    ("#2b6cb8", "M-7.8-7.8H7.8V7.8H-7.8Z"),
    ("#2f8a4c", "M0-9L9.4 7.6H-9.4Z"),
    ("#d99a14", "M0-9.4L8.4 0 0 9.4-8.4 0Z"),
    ("#8650b8", "M0-9L2.9-3 9.4-2.1 4.7 2.5 5.8 9 0 5.9-5.8 9-4.7 2.5-9.4-2.1-2.9-3Z"),
    ("#148f94", "M-9.4 0L-4.7-8.1H4.7L9.4 0 4.7 8.1H-4.7Z"),
    ("#d1508f", "M0 8.8C-15-1-7-13.5 0-4.6C7-13.5 15-1 0 8.8Z"),
    ("#7a5a3a", "M-3.3-9H3.3V-3.3H9V3.3H3.3V9H-3.3V3.3H-9V-3.3H-3.3Z"),
)


def token_svg(seat: int) -> str:
    colour, outline = _TOKENS[seat]
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-10 -10 20 20">'
        f'<path d="{outline}" fill="{colour}" stroke="{INK}" stroke-width="0.8"'
        ' stroke-linejoin="round"/></svg>'
    )
