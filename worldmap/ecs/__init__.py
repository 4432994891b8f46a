"""Components, systems, the World, its events and its saves."""
