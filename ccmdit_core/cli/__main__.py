"""For launchers, which start a module: accelerate launch -m ccmdit_core.cli train ..."""

import sys

from . import main

if __name__ == "__main__":
    sys.exit(main())
