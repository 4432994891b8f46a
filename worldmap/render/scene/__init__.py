"""A world to a scene. Each feature of the picture is written here, once."""
