"""The little language of `when` and `sets`."""

import ast
import keyword
import math
import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from worldmap.document.model import Properties
from worldmap.document.properties.look import HOUR
from worldmap.document.properties.story import SETS, WHEN
from worldmap.document.properties.term import refusal

Value = bool | int | float | str
GIVEN = ("night", "hour", "vehicle")
"""What a condition can read besides flags."""

_TRUTH = {"true": True, "false": False}
_LONGEST = 1000
_ALLOWED = (
    ast.Expression, ast.Name, ast.Load, ast.Constant, ast.BoolOp, ast.And, ast.Or, ast.UnaryOp,
    ast.Not, ast.USub, ast.UAdd, ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv,
    ast.Mod, ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn,
    ast.Tuple, ast.List,
)  # fmt: skip
_DEEPEST = 40
_STRAIGHT_QUOTES = str.maketrans("\u201c\u201d\u2018\u2019\u00a0", "\"\"'' ")
_ENTRY = re.compile(r"""(?:"[^"]*"|'[^']*'|[^,;\n])+""")


class Condition:
    """A test of flags. Text that is not one raises a `ValueError`.

    Attributes:
        names: What it reads.
    """

    def __init__(self, text: str) -> None:
        self.text, self.tree = text, _parse(text)
        found = (node.id for node in ast.walk(self.tree) if isinstance(node, ast.Name))
        self.names = frozenset(name for name in found if name.lower() not in _TRUTH)

    def holds(self, value_of: Callable[[str], Value]) -> bool:
        """Evaluate it. One that has no answer, as when it compares text with a number, is false."""
        from simpleeval import EvalWithCompoundTypes, InvalidExpression

        def look_up(node: ast.Name) -> Value:
            return value_of(node.id) if node.id in self.names else _TRUTH[node.id.lower()]

        try:
            return bool(EvalWithCompoundTypes(names=look_up).eval(self.text, self.tree))
        except (TypeError, ValueError, ArithmeticError, InvalidExpression):
            return False


_condition = lru_cache(maxsize=1024)(Condition)


def is_night(hour: float) -> bool:
    """Whether an hour is between dusk and dawn."""
    return not HOUR.words["dawn"] <= hour < HOUR.words["dusk"]


def reader(flags: Mapping[str, Value], hour: float, vehicle: str) -> Callable[[str], Value]:
    """Return a function that looks up a condition's names. `hour` is cut to a whole minute."""
    given: dict[str, Value] = {
        "night": is_night(hour),
        "hour": minute_of(hour) / 60,
        "vehicle": vehicle,
    }
    return lambda name: given[name] if name in given else flags.get(name, False)


def minute_of(hour: float) -> int:
    """Return the whole minutes since midnight."""
    return math.floor(hour * 60 + 1e-6)


def read_when(properties: Properties, where: str) -> Condition | None:
    """Return the condition that some properties set, or raise a `MapError`."""
    text = WHEN.find(properties, where) if properties else None
    try:
        return None if text is None else _condition(text)
    except ValueError as error:
        problem = f"{where}: when is {text!r:.200}, but {error}"
        example = "Write it like: built and not night or chapter == 2"
        raise refusal(f"{problem}. {example}", WHEN.name) from None


def read_sets(properties: Properties, where: str) -> dict[str, Value]:
    """Return the flags that some properties set, or raise a `MapError`."""
    text = SETS.read(properties, where)
    try:
        entries = _ENTRY.findall(text.translate(_STRAIGHT_QUOTES))
        return dict(_setting(entry.strip()) for entry in entries if entry.strip())
    except ValueError as error:
        problem = f"{where}: sets is {text!r:.200}, but {error}"
        example = 'Write it like: built, not locked, chapter = 2, ally = "Cid"'
        raise refusal(f"{problem}. {example}", SETS.name) from None


def checked_flag(name: object, value: Any) -> Value:
    """Return a flag's value as a plain one, or raise if it could not be set or saved."""
    if not isinstance(name, str):
        raise TypeError(f"a flag's name is a string, not {name!r}")
    if not name or name in GIVEN or name.lower() in _TRUTH:
        raise ValueError(f"{name!r} cannot be the name of a flag")
    value = value.item() if hasattr(value, "item") else value  # A number from numpy.
    if type(value) not in (bool, int, float, str):
        raise TypeError(f"the flag {name!r} must be a boolean, a number or a string, not {value!r}")
    if isinstance(value, float) and not math.isfinite(value):
        raise ValueError(f"the flag {name!r} must be finite, not {value}")
    plain: Value = value
    return plain


def _setting(entry: str) -> tuple[str, Value]:
    name, equals, text = (part.strip() for part in entry.partition("="))
    is_denied = not equals and name.startswith("not ")
    if is_denied:
        name = name.removeprefix("not ").strip()
    if not name.isidentifier() or keyword.iskeyword(name):
        raise ValueError(f"{name!r} is not the name of a flag")
    return name, checked_flag(name, _literal(text) if equals else not is_denied)


def _literal(text: str) -> Any:
    if text.lower() in _TRUTH:
        return _TRUTH[text.lower()]
    try:
        return ast.literal_eval(_parse(text))
    except (TypeError, ValueError):
        raise ValueError(f"{text!r:.60} is not a number, true, false or quoted text") from None


def _parse(text: str) -> ast.expr:
    if len(text) > _LONGEST:
        raise ValueError(f"it is over {_LONGEST} characters long")
    if "\\" in text or "#" in re.sub("\"[^\"]*\"|'[^']*'", "", text):
        raise ValueError("it has a backslash or a comment")
    # A keyword in capitals is still the keyword, but not inside quotes.
    text = re.sub(
        r"""("[^"]*"|'[^']*')|\b(?i:and|or|not)\b|\s""",
        lambda found: found[1] or found[0].strip().lower() or " ",
        text.translate(_STRAIGHT_QUOTES).strip(),
    )
    try:
        tree = ast.parse(text, mode="eval").body
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        raise ValueError("that is not a condition") from None
    if isinstance(tree, (ast.Tuple, ast.List)):
        raise ValueError("a comma could mean `and` or `or`")
    _check(tree, 0)
    return tree


def _check(node: ast.AST, depth: int) -> None:
    is_plain = not isinstance(node, ast.Constant) or type(node.value) in (bool, int, float, str)
    if not (isinstance(node, _ALLOWED) and is_plain):
        raise ValueError("it may only name flags, do sums, compare, and use and, or and not")
    if depth > _DEEPEST:
        raise ValueError("it is nested too deeply")
    for child in ast.iter_child_nodes(node):
        _check(child, depth + 1)
