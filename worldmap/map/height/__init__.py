"""The land's height."""
