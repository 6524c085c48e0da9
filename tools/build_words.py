"""Build the games' words from SCOWL. The method is in docs/word-lists.md."""

from __future__ import annotations

import argparse
import re
import sys
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from jumble.jumble import new_lines, refresh, save

ROOT = Path(__file__).resolve().parent.parent
EVERYDAY_SIZE = 20  # SCOWL's sizes run from 10, the commonest words, to 95.
STEM_SIZE = 50
GUESS_SIZE = 70
ANAGRAM_SIZE = 80


def scowl_entries(folder: Path, size: int, files: str) -> set[str]:
    """Return what the matching SCOWL files hold up to a size, accents stripped."""
    entries = set()
    for path in folder.glob(f"{files}.[1-9][0-9]"):
        if int(path.suffix[1:]) <= size:
            text = unicodedata.normalize("NFD", path.read_text(encoding="utf-8"))
            entries.update(text.encode("ascii", "ignore").decode().split())
    return entries


def scowl_words(folder: Path, size: int, spelling: str = "*") -> set[str]:
    """Return SCOWL's ordinary lower-case words up to a size."""
    entries = scowl_entries(folder, size, f"{spelling}-words")
    return {word for word in entries if word.isalpha() and word.islower()}


def labelled(name: str) -> set[str]:
    """Return the words of one of the lists in tools/words, less its comments."""
    lines = (ROOT / "tools/words" / name).read_text(encoding="utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def stems(word: str, suffix: str) -> set[str]:
    """Return what the word may have been before it took the suffix."""
    if not word.endswith(suffix) or len(word) < len(suffix) + 2:
        return set()
    stem = word[: -len(suffix)]
    if suffix == "s":
        return set() if stem.endswith("s") else {stem}
    found = {stem, stem + "e"}
    if stem.endswith("i"):
        found.add(stem[:-1] + "y")
    if stem[-1] == stem[-2]:
        found.add(stem[:-1])
    return found


def is_inflected(word: str, dictionary: set[str]) -> bool:
    """Return whether the word looks like a plural, tense, comparison or adverb."""
    suffixes = ["s", "es", "ed", "ing", "ly"]
    # "Taller" has a partner in "tallest"; "teacher" and "forest" have none.
    if word[:-2] + "est" in dictionary:
        suffixes.append("er")
    if word[:-3] + "er" in dictionary:
        suffixes.append("est")
    return word.endswith("bly") or any(
        stems(word, suffix) & dictionary for suffix in suffixes
    )


def everyday_words(folder: Path) -> list[str]:
    """Return the words fit to be a secret in any of the games."""
    dictionary = scowl_words(folder, STEM_SIZE)
    # The "english" files hold the words that every country spells alike.
    common = scowl_words(folder, EVERYDAY_SIZE, "english")
    plain = {word for word in common if not is_inflected(word, dictionary)}
    picked = labelled("also-everyday.txt") & scowl_words(folder, STEM_SIZE, "english")
    return sorted((plain | picked) - labelled("never-secret.txt"))


def check(name: str, words: list[str], least: int) -> list[str]:
    """Return the words, or stop if they are too few to ship."""
    if len(words) < least:
        sys.exit(f"Only {len(words)} {name}; at least {least} are needed.")
    print(f"{len(words)} {name}")
    return words


def build_hangman(everyday: list[str]) -> None:
    """Write word_list.txt."""
    words = check("hangman words", [w for w in everyday if 5 <= len(w) <= 10], 1000)
    (ROOT / "word_list.txt").write_bytes("\n".join([*words, ""]).encode())


def wordle_words(words: Iterable[str]) -> list[str]:
    """Return the words of five different letters, in order."""
    return sorted(word for word in words if len(word) == len(set(word)) == 5)


def build_wordle(everyday: list[str], folder: Path) -> None:
    """Fill the two strings at the foot of wordle.py."""
    known = scowl_words(folder, GUESS_SIZE) | labelled("more-guesses.txt")
    known -= labelled("offensive.txt")
    secrets = check("Wordle secrets", wordle_words(everyday), 500)
    guesses = check("Wordle guesses", wordle_words(known), 4400)
    others = [word for word in guesses if word not in secrets]
    strings = {
        "SECRET_WORDS": textwrap.fill(" ".join(secrets), 88),
        "OTHER_WORDS": textwrap.fill(" ".join(others), 88),
    }
    path = ROOT / "wordle.py"
    source = path.read_text(encoding="utf-8")
    for name, text in strings.items():
        old = f'(?ms)^{name} = """.*?"""'
        source, count = re.subn(old, f'{name} = """\n{text}\n"""', source)
        if count != 1:
            sys.exit(f"wordle.py must set {name} once, to a triple-quoted string.")
    path.write_bytes(source.encode())


def fair_words(everyday: list[str], dictionary: set[str]) -> list[str]:
    """Return the words of 5 to 8 letters whose letters spell nothing else."""
    solutions = Counter("".join(sorted(word)) for word in dictionary)
    return [
        word
        for word in everyday
        if 5 <= len(word) <= 8 and solutions["".join(sorted(word))] == 1
    ]


def update_wordbank(bank: Path, words: list[str]) -> None:
    """Append the words that it lacks. Remove none, as any may be a user's own."""
    text, stored = refresh(str(bank), "", [])
    for word in sorted(set(words) - set(stored)):
        text += save(str(bank), new_lines(word, text, stored))
        stored.append(word)
    if kept := sorted(set(stored) - set(words)):
        print("Kept in the wordbank, though this build would not choose them:", *kept)


def build_jumble(everyday: list[str], folder: Path) -> None:
    """Bring jumble/wordbank.txt up to date."""
    dictionary = {entry.lower() for entry in scowl_entries(folder, ANAGRAM_SIZE, "*")}
    dictionary |= labelled("more-guesses.txt")
    words = check("Jumble words", fair_words(everyday, dictionary), 1000)
    try:
        update_wordbank(ROOT / "jumble/wordbank.txt", words)
    except (OSError, ValueError) as error:
        sys.exit(f"The wordbank is incomplete: {error}")


def main() -> None:
    """Build every list."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--scowl", type=Path, default="/usr/share/dict/scowl", help="SCOWL's folder"
    )
    folder = parser.parse_args().scowl
    if not (folder / "english-words.10").is_file():
        sys.exit(f"SCOWL is not in {folder}. On Debian: apt install scowl")
    everyday = everyday_words(folder)
    build_hangman(everyday)
    build_wordle(everyday, folder)
    build_jumble(everyday, folder)


if __name__ == "__main__":
    main()
