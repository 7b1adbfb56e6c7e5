"""How much a room holds. Each is well above real use."""

PEOPLE = 60
SCREENS = 20
NAME_LENGTH = 32
CHAT_LENGTH = 300
CHAT_LINES = 30
PACKS = 20
ENTRIES = 100_000
GAME_EVENTS = 10_000
