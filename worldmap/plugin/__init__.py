"""Everything that faces Arcade."""
