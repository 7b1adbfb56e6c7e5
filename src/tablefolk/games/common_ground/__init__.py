"""Common Ground, from the Gremulaxi rulebook."""
