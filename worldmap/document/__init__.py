"""A map as plain data, and every property that an author can write."""
