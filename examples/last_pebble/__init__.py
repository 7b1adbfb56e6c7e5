"""The smallest whole game. Copy this folder into `src/tablefolk/games/` to play it."""
