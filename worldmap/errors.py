"""The errors that a user's files can cause."""


class MapError(ValueError):
    """A map cannot be opened. The message names the file, the place in it and the likely fix."""


class SaveError(ValueError):
    """A save cannot be restored: it is damaged, newer than this release, or from another map."""
