"""The installed `jumble` command, which keeps a wordbank for each user."""

import os
import sys

from . import jumble


def data_folder() -> str:
    """Return the folder where this platform keeps a user's data."""
    if sys.platform == "win32":
        return os.environ.get("APPDATA") or os.path.expanduser("~/AppData/Roaming")
    if sys.platform == "darwin":
        return os.path.expanduser("~/Library/Application Support")
    chosen = os.environ.get("XDG_DATA_HOME", "")
    return chosen if os.path.isabs(chosen) else os.path.expanduser("~/.local/share")


def copy_wordbank(path: str) -> None:
    """Copy the bundled wordbank whole, unless another first run gets there first."""
    import shutil  # Both are slow to load, and only a first run needs them.
    import tempfile

    folder = os.path.dirname(path)
    os.makedirs(folder, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        copy = shutil.copyfile(jumble.WORDBANK, os.path.join(scratch, "copy"))
        try:
            os.link(copy, path)  # Unlike a rename, this never replaces a file.
        except OSError:
            if not os.path.lexists(path):  # So this disk has no links.
                os.rename(copy, path)


def main() -> None:
    """Start the menu on the named wordbank, or else on the user's own copy."""
    own = os.path.join(data_folder(), "jumble", "wordbank.txt")
    filepath = jumble.choose_wordbank(own)
    try:
        if filepath == own and not os.path.lexists(own):
            copy_wordbank(own)
    except OSError as error:  # Some school accounts have no folder to write in.
        warning = "A reinstall will lose any words that you add."
        print(f"{own} cannot be created ({error.strerror}). {warning}", file=sys.stderr)
        filepath = jumble.WORDBANK
    jumble.main(filepath)
