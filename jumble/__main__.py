"""Start the menu, for both `python -m jumble` and `python jumble`."""

import os
import sys
import types

if not __package__:
    # Python ran a folder, not a package. Make it one, whatever the folder is called.
    sys.modules["jumble"] = types.ModuleType("jumble")
    sys.modules["jumble"].__path__ = [os.path.dirname(os.path.abspath(__file__))]

from jumble.menu import main

if __name__ == "__main__":
    main()
