"""Finds what a playtest would miss."""

from worldmap.authoring.check.report import check_map

__all__ = ["check_map"]
