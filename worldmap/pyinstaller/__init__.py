"""Tells PyInstaller what a frozen game needs from this package."""

from pathlib import Path


def hook_folders() -> list[str]:
    """Return where PyInstaller finds our hook."""
    return [str(Path(__file__).parent)]
