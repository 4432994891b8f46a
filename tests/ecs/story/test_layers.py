"""A story changes the map."""

from mapkit import TILES, thing, write_map

from worldmap import World, load_map


def test_a_bridge_hidden_in_tiled_is_taken_out_built_saved_and_reloaded(tmp_path):
    tiles = TILES | {"=": ((150, 100, 40), "", {"solid": False})}
    layers = [("bridge", ["  =  "], {})]
    path = write_map(
        tmp_path, ["..r.."], [thing("player", 0.5, 0.5)], tiles=tiles, layers=layers, wrap="none"
    )
    path.write_text(path.read_text().replace('name="bridge"', 'name="bridge" visible="0"'))

    def new_game():
        world = World(path)
        world.map.set_layer_visible("bridge", False)
        return world

    def seen_and_crossed(world):
        seen = world.map.top_down().getpixel((40, 8))[:3] == (150, 100, 40)
        return seen, world.travel_to(4.5, 0.5)

    assert seen_and_crossed(World(path)) == (False, True)
    world = new_game()
    world.save(tmp_path / "before.json")
    assert seen_and_crossed(world) == (False, False)
    world.map.set_layer_visible("bridge", True)
    world.save(tmp_path / "after.json")
    assert seen_and_crossed(world) == (True, True)

    world = new_game()
    for save, built in (("after.json", True), ("before.json", False)):
        world.restore(tmp_path / save)
        assert seen_and_crossed(world) == (built, built)
        world.replace_map(load_map(path))
        assert seen_and_crossed(world) == (built, built)
