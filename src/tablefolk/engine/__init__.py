"""What a game is: rules, matches, records, errors and text."""
