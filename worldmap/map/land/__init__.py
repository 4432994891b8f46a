"""What paint makes of the land: its heights, its rock and snow, and the depth of its water."""
