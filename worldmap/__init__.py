"""A Mode 7 RPG world map for the Arcade engine.

The public names are listed in `__init__.pyi`. Each is imported when it is first used, so nothing
loads Arcade or GL until a name needs it.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
