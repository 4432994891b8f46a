from PyInstaller.utils.hooks import collect_data_files, collect_submodules

# The public names are imported lazily from the stub, where PyInstaller cannot see them.
hiddenimports = collect_submodules("worldmap", lambda name: "pyinstaller" not in name)
datas = collect_data_files("worldmap")
