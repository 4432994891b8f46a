"""The numpy sampler."""
