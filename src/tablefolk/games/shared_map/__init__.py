"""The Shared Map."""
