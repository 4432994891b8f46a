"""Where the shipped files are, how users name their own, and how we write theirs."""

import glob
import os
import shutil
from contextlib import suppress
from pathlib import Path

_PACKAGE = Path(__file__).parent
ART = _PACKAGE / "assets"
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


def write_whole(path: str | os.PathLike[str], contents: bytes) -> None:
    """Write beside a file and then swap, so that it is never half written."""
    target = Path(path).resolve()
    partial = target.with_name(f"{target.name}.{os.getpid()}.partial")
    for stray in target.parent.glob(f"{glob.escape(target.name)}.*.partial"):
        with suppress(OSError):  # It was left by a writer that was killed.
            stray.unlink()
    try:
        with partial.open("wb") as file:
            file.write(contents)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, partial)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def relative(path: str | os.PathLike[str], folder: Path) -> str:
    """Name a file from a folder, so that the two can be moved together."""
    try:
        return Path(os.path.relpath(resolve(path), folder)).as_posix()
    except ValueError:  # It is on another drive.
        return resolve(path).as_posix()
