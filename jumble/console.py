"""Getting along with the player's terminal."""

import io
import sys

EXIT = 0  # The menu's command to stop, which leaving any prompt also gives.
LEAVING = (EOFError, KeyboardInterrupt)


def prepare_console() -> None:
    """Make characters that the console cannot handle harmless."""
    sys.stdin = sys.stdin or io.StringIO()  # A closed input counts as an empty one.
    for stream in sys.stdin, sys.stdout:
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")


def printable(text: str) -> str:
    """Return typed text that is safe to show, as an arrow key's code is not."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)
