"""Custom properties, and the defaults that a Tiled project gives to classes."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from worldmap.document import limits
from worldmap.document.model import GamesOwn, Properties
from worldmap.errors import MapError
from worldmap.formats.files import Files, join
from worldmap.formats.tiled.json_tree import parse_json, property_element
from worldmap.formats.tiled.xml_tree import class_of, color, damaged, parse_xml

_TRUTH = {"true": True, "1": True, "false": False, "0": False, "": False}


def merged(*sources: Properties) -> Properties:
    """Return properties in which later sources replace earlier ones, in any letter case."""
    result: Properties = {}
    for source in sources:
        if result and source:
            replaced = {name.strip().lower() for name in source}
            result = {k: v for k, v in result.items() if k.strip().lower() not in replaced}
        result |= source
    return result


def _nearest_projects(map_path: Path) -> list[Path]:
    for folder in map_path.parents:
        with suppress(OSError):
            found = (path for path in folder.glob("*.tiled-project") if path.is_file())
            # macOS leaves "._name" files of metadata beside those that it copies.
            if projects := sorted(path for path in found if not path.name.startswith("._")):
                return projects
    return []


class PropertyReader:
    """Reads properties as Python values, with the classes of the nearest project above a map.

    Colours become RGBA tuples, files absolute paths (either is None if unset), object references
    ids, classes dicts and lists lists.
    """

    def __init__(self, files: Files, map_path: Path) -> None:
        self._classes: dict[str, tuple[Path, list[Element]]] = {}
        self._uses: dict[str, list[str]] = {}
        self._ignored: set[str] = set()
        self._values = 0
        for project in _nearest_projects(map_path):
            self._read_project(files, project)

    def ignore_listed(self, root: Element, folder: Path, where: str) -> None:
        """From now on, mark the names that a map's `ignore` lists as the game's own."""
        members = self._classes.get(class_of(root).strip().lower(), (folder, []))[1]
        for node in [*members, *root.iterfind("properties/property")]:
            if node.get("name", "").strip().lower() == "ignore":
                listed = self._value(node, folder, f"{where}: property 'ignore'", 1)
                self._ignored = set(re.findall(r"\w+", str(listed).lower()))

    def own(self, node: Element, folder: Path, where: str) -> Properties:
        """Return the properties written on an element of a file in `folder`."""
        holder = node.find("properties")
        return {} if holder is None else self._read(holder, folder, where)

    def defaults(self, kind: str, use: str) -> Properties:
        """Return the default values of a class, if it is for this use, such as "tile"."""
        name = kind.strip().lower()
        if name not in self._classes or use not in self._uses.get(name, [use]):
            return {}
        path, members = self._classes[name]
        return self._read(members, path.parent, f"{path}: class {kind!r}")

    def _read(self, nodes: Iterable[Element], folder: Path, where: str) -> Properties:
        properties = {}
        for node in nodes:
            self._values = 0
            name = node.get("name", "")
            name = GamesOwn(name) if name.strip().lower() in self._ignored else name
            properties[name] = self._value(node, folder, f"{where}: property {name!r}", 1)
        return properties

    def _value(self, node: Element, folder: Path, where: str, depth: int) -> Any:
        self._values += 1
        limits.PROPERTY_DEPTH.check(depth, where)
        limits.PROPERTY_VALUES.check(self._values, where)
        text = node.get("value", node.text or "")
        match node.get("type"):
            case "class":
                return self._members(node, folder, where, depth + 1)
            case "list":
                return [self._value(item, folder, where, depth + 1) for item in node]
            case "bool":
                if text.strip().lower() not in _TRUTH:
                    raise MapError(f"{where} is {text!r}, but must be true or false")
                return _TRUTH[text.strip().lower()]
            case "color":
                return color(text, where)
            case "file":
                return (text if text.startswith(":") else join(folder, text)) if text else None
            case "int" | "object" | "float" as kind:
                try:
                    if kind != "float" and text.strip().lstrip("-").isdigit():
                        return int(text)
                    return float(text) if text or kind == "float" else 0
                except ValueError:
                    problem = f"{where} is {text!r}, but must be a number (written like 0.5)"
                    raise MapError(problem) from None
        return text

    def _members(self, node: Element, folder: Path, where: str, depth: int) -> Properties:
        kind = node.get("propertytype", "").strip().lower()
        project, members = self._classes.get(kind, (folder, []))
        declared = {member.get("name", ""): member for member in members}
        values = {k: self._value(v, project.parent, where, depth) for k, v in declared.items()}
        for child in node.iterfind("properties/property"):
            name = child.get("name", "")
            if child.get("guessed") and name in declared:
                for key in ("type", "propertytype"):
                    child.set(key, declared[name].get(key, ""))
            values[name] = self._value(child, folder, where, depth)
        return values

    def _read_project(self, files: Files, path: Path) -> None:
        project = parse_json(files.contents(path), path)
        try:
            self._add_classes(project.get("propertyTypes", ()), path)
            # Before Tiled 1.9, objects and tiles had their types in a file of their own.
            types = join(path.parent, project.get("objectTypesFile") or "")
            if types.is_file() and types.suffix == ".json":
                self._add_classes(parse_json(files.contents(types), types), types)
            elif types.is_file():
                for kind in parse_xml(files.contents(types), types):
                    for member in kind:
                        member.set("value", member.get("default", ""))
                    self._classes[kind.get("name", "").strip().lower()] = types, list(kind)
        except (AttributeError, KeyError, TypeError, OSError, RecursionError) as error:
            raise damaged(path, f"a field is missing or of the wrong kind: {error}") from None

    def _add_classes(self, kinds: Iterable[dict[str, Any]], path: Path) -> None:
        for kind in kinds:
            if members := kind.get("members") or kind.get("properties"):
                elements = [property_element(member) for member in members]
                self._classes[kind["name"].strip().lower()] = path, elements
                if "useAs" in kind:
                    self._uses[kind["name"].strip().lower()] = list(kind["useAs"])
