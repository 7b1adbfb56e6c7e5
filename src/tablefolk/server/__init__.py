"""HTTP, WebSocket and bot workers."""
