import sys

from worldmap.cli import main

sys.exit(main())
