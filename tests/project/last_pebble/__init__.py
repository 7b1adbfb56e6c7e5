"""The smallest whole game. A test copies it into `games/`, as the guide describes."""
