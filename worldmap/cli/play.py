"""Open a map, or any picture, in a window and walk round it."""

import argparse

from worldmap.cli import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Describe the command's arguments."""
    options.add_map(parser)
    add = parser.add_argument
    add("--sampler", choices=("gl", "numpy"), default="auto", help="default: gl on a GPU")
    add("--size", type=options.size, default=(1280, 720), metavar="WxH", help="default: 1280x720")
    add("--frames", type=options.count, metavar="N", help="close after this many frames")
    add("--screenshot", type=options.picture_path, metavar="FILE", help="save the last frame")


def run(arguments: argparse.Namespace) -> int:
    """Run the command."""
    from worldmap.ecs.world import World
    from worldmap.render.scene.builder import checked_size

    size, world = checked_size(arguments.size), World(arguments.map)
    try:
        import arcade

        # Every edge on the screen is a texel's, so multisampling would cost time for nothing.
        title = f"worldmap: {world.map.path.name}"
        window = arcade.Window(*size, title, resizable=True, antialiasing=False)
    except Exception as error:  # Each platform, and each missing library, fails in its own way.
        cause = " ".join(str(error).split()) or type(error).__name__
        raise OSError(
            f"play needs a display with OpenGL 3.3 ({cause}); `worldmap render` draws without one"
        ) from None
    from worldmap.plugin.playtest import PlaytestView

    class Played(PlaytestView):
        frames = 0

        def on_draw(self) -> None:
            super().on_draw()
            self.frames += 1

        def on_update(self, delta_time: float) -> None:
            if arguments.frames and self.frames >= arguments.frames:
                self.quit()
            else:
                super().on_update(delta_time)

        def on_close(self) -> None:
            if arguments.screenshot:
                self.on_draw()
                options.save_picture(arcade.get_image().convert("RGB"), arguments.screenshot)

    window.run(Played(world, arguments.sampler))
    return 0
