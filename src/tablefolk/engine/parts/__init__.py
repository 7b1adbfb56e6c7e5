"""The interfaces of what a game brings beside its rules, one module of its folder each."""
