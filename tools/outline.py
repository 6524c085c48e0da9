"""Save a script's comments, which are its design outline, as design.txt."""

import argparse
import os
import sys
import tokenize
from pathlib import Path

WORDLE = Path(__file__).resolve().parent.parent / "wordle.py"


def outline(source: str) -> str:
    """Return the whole-line comments, with a blank line before each new part."""
    lines = source.splitlines()
    kept = []
    for before, line in zip(["", *lines], lines):
        if line.startswith("#") and not before:
            kept.append("")
        if line.lstrip().startswith("#"):
            kept.append(line)
    return "\n".join(kept).strip() + "\n"


def save(design: str) -> None:
    """Write design.txt, first moving a different one to a name that is free."""
    path = Path("design.txt")
    if path.exists() and path.read_text("utf-8", errors="replace") != design:
        number = 1
        while os.path.lexists(f"design-old-{number}.txt"):
            number += 1
        kept = path.rename(f"design-old-{number}.txt")
        print(f"Your design.txt was different, so it is kept as {kept}.")
    path.write_text(design, encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", default=WORDLE, help="default: wordle.py")
    file = parser.parse_args().file
    try:
        with tokenize.open(file) as script:
            design = outline(script.read())
        if not design.strip():
            sys.exit(f"{file} has no comments on lines of their own.")
        save(design)
    except OSError as error:
        sys.exit(f"{error.filename or 'design.txt'}: {error.strerror}.")
    except (SyntaxError, UnicodeDecodeError):
        sys.exit(f"{file} is not UTF-8 text. Save it as UTF-8.")
    print(
        f"Saved the outline of {Path(file).name} as design.txt. Paste it into Replit."
    )
