"""What is on object layers."""
