"""An installed Jumble, which keeps a wordbank for each user, safe from a reinstall."""

import os
import sys

from . import jumble


def is_installed() -> bool:
    """Return whether pip put this folder here. It leaves its record beside it."""
    beside = os.listdir(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
    records = [name for name in beside if name.endswith(".dist-info")]
    return any(name.startswith("classroom_word_games-") for name in records)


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
    import shutil  # It is slow to load, and only a first run needs it.

    os.makedirs(os.path.dirname(path), exist_ok=True)
    # Copy to a draft first, so that half a copy is never taken for the wordbank.
    # Its name is random, so that two first runs never share one.
    draft = f"{path}.{os.urandom(8).hex()}"
    try:
        shutil.copyfile(jumble.WORDBANK, draft)
        try:
            os.link(draft, path)  # Unlike a rename, this never replaces a file.
        except OSError:
            if not os.path.lexists(path):  # So this disk has no links.
                os.rename(draft, path)
    finally:
        if os.path.exists(draft):
            os.remove(draft)


def main(filepath: str = "") -> None:
    """Start the menu on the named wordbank, or else on the user's own copy."""
    own = os.path.join(data_folder(), "jumble", "wordbank.txt")
    filepath = filepath or jumble.choose_wordbank(own)
    try:
        if filepath == own and not os.path.lexists(own):
            copy_wordbank(own)
    except OSError as error:  # Some school accounts have no folder to write in.
        fix = "Name a wordbank instead, as in: jumble words.txt"
        sys.exit(f"{own} cannot be created ({error.strerror}). {fix}")
    jumble.main(filepath)
