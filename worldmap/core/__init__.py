"""Arrays and maths that know nothing of maps or entities."""
