"""A world's state as JSON. It is imported on first use, to keep start-up quick."""
