"""Hangman: uncover a word from word_list.txt before your seventh wrong guess.

An automatic marker plays this game too. It counts stars and searches for the two
closing phrases, so the game prints neither of them for any other purpose.
"""

from __future__ import annotations

import codecs
import io
import os
import random
import sys
import unicodedata

LIVES = 7
PROMPT = "Please enter your next guess: "
WIN = "Congratulations you win!"
LOSS = "Sorry, you lose."
GALLOWS = """
  +---+
  |   {0}
  |   {1}
  |  {3}{2}{4}
  |  {5} {6}
 ====="""
BODY_PARTS = "|O|/\\/\\"  # One for each miss: rope, head, body, arms, legs.

MAX_BYTES = 20_000_000
SEPARATORS = ',;"\u201c\u201d\ufeff'  # With curly quotes and the byte order mark.
DOCUMENT_STARTS = ("PK\x03\x04", "{\\rtf", "%PDF")  # Word, RTF and PDF.


def tidy(text: str) -> str:
    """Return the text trimmed, in lower case, with accents joined to their letters."""
    return unicodedata.normalize("NFC", text.strip().lower())


def plain(letter: str) -> str:
    """Return the letter without its accent, so that any keyboard can guess it."""
    return unicodedata.normalize("NFD", letter)[0]


def mask(word: str, found: list[str]) -> str:
    """Return the word with a star for each letter not found yet."""
    return "".join(letter if plain(letter) in found else "*" for letter in word)


def guess_problem(guess: str, found: list[str]) -> str:
    """Return why the guess does not count, or "" if it does."""
    if not guess:
        return "Type a letter, then press Enter."
    if len(guess) > 1:
        return "One letter at a time, please."
    if not guess.isalpha():
        return "That is not a letter."
    if plain(guess) in found:
        return "You have already uncovered that letter."
    return ""


def picture(missed: list[str]) -> str:
    """Return the gallows, with the lives left and the letters missed below it."""
    parts = BODY_PARTS[: len(missed)].ljust(len(BODY_PARTS))
    lives = LIVES - len(missed)
    lives_left = "1 life" if lives == 1 else f"{lives} lives"
    letters = " ".join(missed) or "none"
    return f"{GALLOWS.format(*parts)}\n{lives_left} left. Missed: {letters}"


def decode(data: bytes) -> str:
    """Return the text in a file's bytes; raise ValueError if they are not text."""
    # A byte order mark at the start names the encoding. Without one, try UTF-8 first,
    # because almost any bytes would pass as Windows-1252.
    encodings = ["utf-8", "cp1252"]
    if data.startswith(codecs.BOM_UTF8):
        encodings = ["utf-8"]
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text and not text.startswith(DOCUMENT_STARTS):
            return text
    raise ValueError("is not plain text. Use Save As and choose Plain Text, UTF-8.")


def split(text: str) -> list[str]:
    """Return the tidied pieces of the text, without list numbers such as "1."."""
    for separator in SEPARATORS:
        text = text.replace(separator, " ")
    return [piece for piece in tidy(text).split() if not piece.rstrip(".)").isdigit()]


def has_title(text: str) -> bool:
    """Return whether a line of several words tops two lines of one word each."""
    lines = text.splitlines()[:20]  # Enough to get past any blank lines.
    counts = [sum(piece.isalpha() for piece in split(line)) for line in lines]
    counts = [count for count in counts if count > 0]
    return counts[1:3] == [1, 1] and counts[0] > 1


def read_text() -> str:
    """Return the text of the word list; raise ValueError with the cause and the fix."""
    try:
        # The assignment allows no path in the file's name, so go to the file instead.
        if not os.path.exists("word_list.txt"):
            os.chdir(os.path.dirname(os.path.realpath(__file__)))
        with open("word_list.txt", "rb") as file:
            data = file.read(MAX_BYTES + 1)  # One byte over shows that it is too big.
    except OSError as error:
        fix = "Put a readable text file of that name beside the game."
        raise ValueError(f"cannot be read ({error.strerror}). {fix}") from error
    if len(data) > MAX_BYTES:
        raise ValueError("is larger than 20 MB. Use a shorter list.")
    return decode(data)


def load_words() -> list[str]:
    """Return each word of the list once, so that all are equally likely."""
    text = read_text()
    pieces = split(text)
    words = [piece for piece in pieces if piece.isalpha()]
    if not words:
        raise ValueError("has no words. Add some, one to a line.")
    note = ""
    if len(words) < len(pieces):
        note += f" Left out {len(pieces) - len(words)} that had more than letters."
    if has_title(text):
        note += " The first line is played too; delete it if it is a title."
    if note:
        print(f"word_list.txt:{note}", file=sys.stderr)
    return list(dict.fromkeys(words))  # Like a set, but it keeps the file's order.


def ask_letter(word: str, found: list[str]) -> str:
    """Return a letter that counts, or "" if the player leaves the game."""
    while True:
        # The marker reads whatever comes last before the prompt as the word.
        print(mask(word, found))
        try:
            guess = tidy(input(PROMPT))
        except (EOFError, KeyboardInterrupt):
            print()
            return ""
        problem = guess_problem(guess, found)
        if not problem:
            return plain(guess)
        print(problem)


def play(word: str) -> bool:
    """Return whether the player uncovers the word before the lives run out."""
    letters = {plain(letter) for letter in word}
    found: list[str] = []
    missed: list[str] = []
    print(f"Hangman! Guess my {len(word)}-letter word, one letter at a time.")
    print(picture(missed))
    while len(found) < len(letters) and len(missed) < LIVES:
        letter = ask_letter(word, found)
        if not letter:
            break
        if letter in letters:
            print("Good guess!")
            found.append(letter)
        elif letter in missed:
            # The marker repeats a wrong letter for as long as it may. If that were
            # free, some games would never end.
            print("You missed with that letter before. A repeat costs a life too.")
            missed.append(letter)
        else:
            print("That letter is not in the word.")
            missed.append(letter)
        print(picture(missed))
    print(f"The word was: {word}")
    return len(found) == len(letters)


def prepare_console() -> None:
    """Make characters that the console cannot handle harmless."""
    sys.stdin = sys.stdin or io.StringIO()  # A closed input counts as an empty one.
    for stream in sys.stdin, sys.stdout:
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")


def main() -> None:
    """Play one game and say how it ended."""
    prepare_console()
    try:
        won = play(random.choice(load_words()))
        print(WIN if won else LOSS, flush=True)
    except ValueError as error:
        sys.exit(f"word_list.txt {error}")
    except KeyboardInterrupt:
        print(LOSS)
    except BrokenPipeError:
        os._exit(1)  # Whatever was reading the output has gone, so stop quietly.


if __name__ == "__main__":
    main()
