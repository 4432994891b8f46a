"""What both systems and the World can do."""
