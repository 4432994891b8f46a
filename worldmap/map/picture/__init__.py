"""What the ground looks like."""
