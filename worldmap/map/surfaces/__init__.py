"""What the ground is like: solid, grip, speed and terrain."""
