import random
from contextlib import suppress
from dataclasses import dataclass

import esper
import pytest

from worldmap.ecs.esper_context import EsperContext


@dataclass
class Sail:
    torn: bool = False


@dataclass
class Oar:
    broken: bool = False


CHANGES = [
    lambda _: esper.create_entity(Sail(), Oar()),
    lambda _: esper.create_entity(Oar()),
    lambda entity: esper.add_component(entity, Sail()),
    lambda entity: esper.add_component(entity, Sail(), Oar),
    lambda entity: esper.remove_component(entity, Oar),
    lambda entity: esper.try_remove_component(entity, Sail),
    lambda entity: esper.delete_entity(entity, immediate=True),
    lambda entity: esper.entity_exists(entity) and (esper.delete_entity(entity), esper.process()),
]


def identities(rows):
    return [(entity, *map(id, components)) for entity, *components in rows]


@pytest.mark.parametrize("changes_at_once", [1, 5, 200])
def test_a_query_finds_what_esper_does_after_any_changes(changes_at_once):
    dice, context = random.Random(0), EsperContext()
    for turn in range(120):
        with context:
            for _ in range(changes_at_once):
                with suppress(KeyError):
                    dice.choice(CHANGES)(
                        dice.choice([*esper.get_entities()] or [esper.create_entity()])
                    )
            if turn == 60:
                esper.clear_database()
            for types in (Sail,), (Oar, Sail):
                esper.clear_cache()
                expected = sorted(
                    (entity, *found) for entity, found in esper.get_components(*types)
                )
                assert identities(context.query(*types)) == identities(expected)


def test_a_list_is_kept_until_one_of_its_own_rows_changes():
    context = EsperContext()
    with context:
        boat = esper.create_entity(Sail())
        sails = context.query(Sail)
        esper.create_entity(Oar())
        esper.add_component(boat, Oar())
        assert context.query(Sail) is sails
        esper.add_component(boat, Sail(torn=True))
        assert context.query(Sail) == [(boat, Sail(torn=True))] and sails == [(boat, Sail())]
