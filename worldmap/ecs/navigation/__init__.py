"""Where each kind of body may stand, and the way from here to there."""
