"""Count each game's lines of code, and fail if a game has outgrown its limit."""

from __future__ import annotations

import ast
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LIMITS = {"*_Hangman.py": 150, "wordle.py": 305, "jumble/*.py": 310}
WORD_LISTS = ("SECRET_WORDS =", "OTHER_WORDS =")


def code_lines(source: str) -> int:
    """Return how many lines are not blank, a comment, a docstring or a word list."""
    lines = source.splitlines()
    skipped: set[int] = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, (ast.Expr, ast.Assign)):
            start = lines[node.lineno - 1].lstrip()
            if start.startswith(('"""', *WORD_LISTS)):
                skipped.update(range(node.lineno - 1, node.end_lineno or 0))
    kept = [line.strip() for index, line in enumerate(lines) if index not in skipped]
    return sum(1 for line in kept if line and not line.startswith("#"))


def main() -> None:
    """Print each size beside its limit."""
    too_long = []
    for pattern, limit in LIMITS.items():
        size = sum(code_lines(path.read_text("utf-8")) for path in ROOT.glob(pattern))
        print(f"{pattern:13} {size} lines of code; the limit is {limit}")
        if size > limit:
            too_long.append(pattern)
    if too_long:
        sys.exit(f"Too long: {', '.join(too_long)}")


if __name__ == "__main__":
    main()
