"""The catalogues of the web client, but for the games' own screens."""
