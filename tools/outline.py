"""Save Wordle's comments, which are its design outline, as design.txt."""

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


if __name__ == "__main__":
    try:
        with tokenize.open(WORDLE) as script:
            design = outline(script.read())
        Path("design.txt").write_text(design, encoding="utf-8")
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}.")
    print("Saved the outline as design.txt. Open it, and paste it into Replit.")
