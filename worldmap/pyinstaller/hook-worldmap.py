from PyInstaller.utils.hooks import collect_data_files, collect_submodules

# The public names are imported lazily from the stub, where PyInstaller cannot see them.
# The generator would bring scipy into every game, so one that uses it imports it by name.
_LEFT_OUT = {"pyinstaller", "generate", "new_game", "new", "cli", "__main__"}
hiddenimports = collect_submodules("worldmap", lambda name: not _LEFT_OUT & set(name.split(".")))
datas = collect_data_files("worldmap")
