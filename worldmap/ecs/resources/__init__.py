"""The state that systems share."""
