"""The event log: SQLite and PostgreSQL behind one interface."""
