"""The story in a save."""

from dataclasses import dataclass, fields, make_dataclass, replace
from functools import cache
from typing import Any

from worldmap.document.conditions import checked_flag
from worldmap.ecs.cutscene_steps import STEPS, Step, Together
from worldmap.ecs.resources.story import Story, Track
from worldmap.ecs.saves import codec


@dataclass
class _SavedTrack:
    steps: list[tuple[str, Any]]
    elapsed: float | None
    branches: list["_SavedTrack"]
    began_at: float


def pack_story(story: Story) -> dict[str, Any]:
    """Return the story as plain values. Each step is its class's name and its fields."""
    scenes = [(name, _pack_track(track)) for name, track in story.scenes]
    return {**codec.encode(replace(story, scenes=[])), "scenes": codec.encode(scenes)}


def unpack_story(saved: dict[str, Any]) -> Story:
    """Undo `pack_story`, or raise."""
    story = codec.decode({**saved, "scenes": []}, Story)
    for name, value in story.flags.items():
        checked_flag(name, value)
    codec.check_numbers([story.fade, story.fade_color, saved["scenes"]])
    for name, track in codec.decode(saved["scenes"], list[tuple[str, _SavedTrack]]):
        story.scenes.append((name, _unpack_track(track)))
    return story


def _pack_track(track: Track) -> _SavedTrack:
    branches = list(map(_pack_track, track.branches))
    return _SavedTrack(list(map(_pack_step, track.steps)), track.elapsed, branches, track.began_at)


def _unpack_track(saved: _SavedTrack) -> Track:
    steps = [_unpack_step(*step) for step in saved.steps]
    return Track(steps, saved.elapsed, list(map(_unpack_track, saved.branches)), saved.began_at)


def _pack_step(step: Step) -> tuple[str, Any]:
    if isinstance(step, Together):
        return "Together", [list(map(_pack_step, track)) for track in step.tracks]
    return type(step).__name__, vars(step)


def _unpack_step(name: str, values: Any) -> Step:
    if name == "Together":
        return Together(*([_unpack_step(*step) for step in track] for track in values))
    checked = dict(vars(codec.decode(values, _plain_twin(name))))
    # `Set` and `Blend` take as keywords what they keep as a dict.
    keywords = checked.pop("flags", {}) | checked.pop("settings", {})
    return STEPS[name](**checked, **keywords)


@cache
def _plain_twin(name: str) -> Any:
    """Return a dataclass with a step's fields, by which saved ones are checked."""
    return make_dataclass(name, [(each.name, each.type) for each in fields(STEPS[name])])
