"""The arrays that both samplers address."""
