"""The story, as data and one saved component. It needs no window."""

from dataclasses import dataclass

FULL_HEALTH = 30


@dataclass(frozen=True)
class Chapter:
    place: str
    goal: str
    words: str
    guardian: str = ""
    mends_bridge: bool = False


CHAPTERS = (
    Chapter(
        "Castle Alder",
        "See the queen at Castle Alder.",
        "The lamp of the Sky Sanctum is out, and the nights grow longer. "
        "Bring the ember from Echo Cave, north through the pass.",
    ),
    Chapter(
        "Echo Cave",
        "Take the ember from Echo Cave, north through the pass.",
        "The wolf slinks off. The ember is yours, but it is fading. "
        "The lantern maker of Millbrook will know how to carry it.",
        guardian="wolf",
    ),
    Chapter(
        "Millbrook",
        "Find the lantern maker in Millbrook, west along the road.",
        "Here is a lantern. By its light we have mended the Fenwick bridge, too. "
        "Only an airship can reach the Sanctum: sail from Port Marlow to the Skywright.",
        mends_bridge=True,
    ),
    Chapter(
        "Skywright's Yard",
        "Sail from Port Marlow to Skywright's Yard, far to the south-east.",
        "Take the Zephyr. The Sanctum lies east, over the edge of the chart.",
    ),
    Chapter(
        "Sky Sanctum",
        "Fly east to the Sky Sanctum, and land.",
        "The lamp takes the flame, and morning comes to the whole world. The end.",
        guardian="bat",
    ),
)
BRIDGE = {(65, 129): 3, (66, 129): 3, (65, 130): 4, (66, 130): 4}


@dataclass
class Hero:
    chapter: int = 0
    health: int = FULL_HEALTH

    @property
    def task(self):
        """The chapter under way, or None when the story is over."""
        return CHAPTERS[self.chapter] if self.chapter < len(CHAPTERS) else None


def finish_chapter(world):
    """Move the story on, and return what the hero is told."""
    hero = world.get(world.player, Hero)
    chapter = hero.task
    hero.chapter += 1
    if chapter.mends_bridge:
        for (x, y), gid in BRIDGE.items():
            world.map.set_tile("Bridges", x, y, gid)
    return chapter.words
