"""How far the story has got: its flags, what is being said, and the scenes being played."""

import textwrap
from dataclasses import dataclass, field

from worldmap.document.conditions import Value
from worldmap.ecs.components.core import STEP
from worldmap.ecs.cutscene_steps import Step, Wait
from worldmap.ecs.events import Dialogue

_LONG_WAIT = 20.0  # Seconds.
_PAGE = 280  # Characters.


@dataclass
class Track:
    """Steps that are played one after another.

    Attributes:
        steps: Those still to end.
        elapsed: Seconds since the first of them began, or None if it has not.
        branches: The tracks of a `Together`.
        began_at: What the first step started from, if it needs to know.
    """

    steps: list[Step]
    elapsed: float | None = None
    branches: list["Track"] = field(default_factory=list)
    began_at: float = 0.0

    def shorten_wait(self) -> int:
        """Leap over most of a long `Wait`, and return how many steps that was."""
        if not (self.steps and isinstance(self.steps[0], Wait)) or self.elapsed is None:
            return 0
        steps = max(int((self.steps[0].seconds - self.elapsed - _LONG_WAIT) / STEP), 0)
        self.elapsed += steps * STEP
        return steps


@dataclass
class Story:
    """All of it is saved.

    Attributes:
        pages: What is being said, from the page that shows.
        speaker: The character who is saying it, or None in a scene.
        scenes: Each one's name and steps. The first is playing, and the others wait.
        skipping: The first is to be played to its end at once.
        actors: The party members who have left their places in the line.
        fade: How far the picture is faded to `fade_color`.
        night: What the game was last told.
    """

    flags: dict[str, Value] = field(default_factory=dict)
    pages: list[Dialogue] = field(default_factory=list)
    speaker: int | None = None
    scenes: list[tuple[str, Track]] = field(default_factory=list)
    skipping: bool = False
    actors: list[int] = field(default_factory=list)
    fade: float = 0.0
    fade_color: tuple[int, int, int] = (0, 0, 0)
    night: bool | None = None

    def say(self, text: str, speaker: str) -> None:
        """Show some words, a page at a time, in place of any others."""
        self.pages, self.speaker = [], None
        lines = "\n".join(map(str.strip, text.splitlines()))
        for part in filter(None, map(str.strip, lines.split("\n\n"))):
            pages = textwrap.wrap(part, _PAGE, replace_whitespace=False)
            self.pages += [Dialogue(page, speaker) for page in pages]
