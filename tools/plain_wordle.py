"""Save Wordle without its extras, as main.py in the working folder."""

import argparse
import re
import sys
import tokenize
from pathlib import Path

WORDLE = Path(__file__).resolve().parent.parent / "wordle.py"
EXTRAS = (
    r"(?ms)^# THE EXTRAS.*?(?=^# THE BUILT-IN WORDS)",  # Their section,
    r"(?m)^.*# Extra\n",  # the lines that use them,
    r', source(: "list\[str\]")?, day(: str)?',  # and what play is given for them.
)


def plain(script: str) -> str:
    """Return the script with only the graded game and its words."""
    for pattern in EXTRAS:
        script = re.sub(pattern, "", script)
    return script


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    try:
        with tokenize.open(WORDLE) as wordle:
            game = plain(wordle.read())
        with open("main.py", "x", encoding="utf-8") as main:
            main.write(game)
    except FileExistsError:
        sys.exit("main.py is already here, and was left alone. Move it and try again.")
    except OSError as error:
        sys.exit(f"{error.filename or 'main.py'}: {error.strerror}.")
    except (SyntaxError, UnicodeDecodeError):
        sys.exit(f"{WORDLE} is not UTF-8 text. Save it as UTF-8.")
    print("Saved the plain game as main.py.")
