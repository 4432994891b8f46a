"""The scripts that make the project's pixel art and maps. Run `python -m art` to rewrite them."""
