"""The methods of a `World`, by subject."""
