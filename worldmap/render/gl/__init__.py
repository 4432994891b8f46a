"""The GL sampler."""
