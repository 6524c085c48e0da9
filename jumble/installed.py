"""The installed `jumble` command, which keeps a wordbank for each user."""

import os
import sys

from .menu import path_argument, run_menu
from .wordbank import WORDBANK


def data_folder() -> str:
    """Return the folder where this platform keeps a user's data."""
    if sys.platform == "win32":
        return os.environ.get("APPDATA") or os.path.expanduser("~/AppData/Roaming")
    if sys.platform == "darwin":
        return os.path.expanduser("~/Library/Application Support")
    chosen = os.environ.get("XDG_DATA_HOME", "")
    return chosen if os.path.isabs(chosen) else os.path.expanduser("~/.local/share")


def copy_wordbank(path: str) -> None:
    """Copy the bundled wordbank to the path, whole or not at all."""
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(WORDBANK, "rb") as bundled, open(path + ".new", "wb") as copy:
        copy.write(bundled.read())
    os.replace(path + ".new", path)


def main() -> None:
    """Start the menu on the named wordbank, or else on the user's own copy."""
    named = path_argument()
    own = os.path.join(data_folder(), "jumble", "wordbank.txt")
    try:
        if not named and not os.path.lexists(own):
            copy_wordbank(own)
    except OSError as error:
        print(f"{own} cannot be created ({error.strerror}).", file=sys.stderr)
        run_menu(WORDBANK, can_add=False)
    else:
        run_menu(named or own)
