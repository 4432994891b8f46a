"""Where the shipped files are, and how users name their own."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).parent
ART = _PACKAGE / "art"
# A wheel carries the maps inside the package; a checkout keeps them beside it.
MAPS = _PACKAGE / "maps" if (_PACKAGE / "maps").is_dir() else _PACKAGE.parent / "maps"
SAMPLE_MAP = MAPS / "overworld.tmx"


def resolve(path: str | os.PathLike[str]) -> Path:
    """Return an absolute path, following Arcade's `:handle:` prefixes."""
    name = os.fspath(path)
    if name.startswith(":"):
        from arcade import resources  # Only these paths need Arcade, and so a GL library.

        try:
            return resources.resolve(name)
        except KeyError as unknown_handle:
            raise FileNotFoundError(*unknown_handle.args) from None
    return Path(name).absolute()
