"""Report what is wrong with a map, and what cannot be reached."""

from __future__ import annotations

import argparse
import json
import sys
from dataclasses import replace
from typing import TYPE_CHECKING

from worldmap.cli import options

if TYPE_CHECKING:
    from worldmap.authoring.check.report import Report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Describe the command's arguments."""
    options.add_map(parser)
    add = parser.add_argument
    add("--json", action="store_true", help="print the findings as JSON")
    add("--picture", type=options.picture_path, metavar="FILE", help="what each vehicle reaches")
    add(
        "--ignore",
        action="append",
        default=[],
        metavar="NAME",
        help="leave out the findings with this code or about this object; may be repeated",
    )
    add(
        "--set-by-code",
        action="append",
        default=[],
        metavar="FLAG",
        help="a flag that your code sets as well as the map's objects; may be repeated",
    )


def run(arguments: argparse.Namespace) -> int:
    """Run the command."""
    from worldmap.authoring.check.report import check_map

    report = check_map(arguments.map, set_by_code=arguments.set_by_code)
    ignored = {name.lower() for name in arguments.ignore if name}
    if report.map:
        kept = [f for f in report.findings if not ignored & {f.code, f.name.lower()}]
        report = replace(report, findings=kept)
    if arguments.json:
        print(json.dumps(report.as_json(), indent=2))
    else:
        print(_as_text(report), file=sys.stdout if report.map else sys.stderr)
    if arguments.picture and report.map:
        from worldmap.authoring.check.picture import reach_picture

        options.save_picture(reach_picture(report), arguments.picture)
    return 1 if report.errors else 0


def _as_text(report: Report) -> str:
    lines = [f"inferred {what} from {_some(why)}" for what, why in report.inferred.items()]
    for number, (kind, places) in enumerate(report.journey):
        if len(report.journey) > 1 or places:
            how = f"then by {kind}" if number else "on foot"
            lines.append(f"{how}: {_some(places) or 'no new place'}")
    if report.set_by_code:
        lines.append(f"flags taken to be set by code: {', '.join(report.set_by_code)}")
    lines += map(str, report.findings)
    counts = {"error": report.errors, "warning": len(report.findings) - report.errors}
    total = ", ".join(f"{n} {word}{'s' if n > 1 else ''}" for word, n in counts.items() if n)
    return "\n".join([*lines, f"{report.path}: {total or 'nothing wrong'}"])


def _some(items: list[str]) -> str:
    listed, rest = items[:6], items[6:]
    return ", ".join(listed) + (f" and {len(rest)} more" if rest else "")
