"""The data that entities have."""
