"""Hangman: uncover a word from word_list.txt before your seventh wrong guess."""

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


def pick_word() -> str:
    """Load word_list.txt and return one of its words, each as likely as the next."""
    return random.choice(load_words())


def mask(word: str, found: str) -> str:
    """Return the word with a star for each letter not found yet."""
    return "".join(letter if plain(letter) in found else "*" for letter in word)


def picture(missed: str) -> str:
    """Return the gallows, with the lives left and the letters missed below it."""
    gallows = GALLOWS.format(*BODY_PARTS[: len(missed)].ljust(len(BODY_PARTS)))
    lives = LIVES - len(missed)
    lives_left = "1 life" if lives == 1 else f"{lives} lives"
    return f"{gallows}\n{lives_left} left. Missed: {' '.join(missed) or 'none'}"


def ask_letter(word: str, found: str) -> str:
    """Show the word and ask until the guess counts. Return "" if the player leaves."""
    while True:
        show(mask(word, found))
        try:
            guess = tidy(input(PROMPT).strip())
        except LEAVING:
            print()
            return ""
        if not guess:
            print("Type a letter, then press Enter.")
        elif len(guess) > 1:
            print("One letter at a time, please.")
        elif not guess.isalpha():
            print("That is not a letter.")
        elif plain(guess) in found:
            print("You have already uncovered that letter.")
        else:
            return plain(guess)


def play(word: str) -> None:
    """Take guesses until the word is complete or no life is left, and say which."""
    found = missed = ""
    print(f"Hangman! Guess my {len(word)}-letter word, one letter at a time.")
    show(picture(missed))
    while mask(word, found) != word and len(missed) < LIVES:
        letter = ask_letter(word, found)
        if not letter:
            break
        if letter in map(plain, word):
            print("Good guess!")
            found += letter
        elif letter in missed:  # Not free, so that a game of repeats still ends.
            print("You missed with that letter before. A repeat costs a life too.")
            missed += letter
        else:
            print("That letter is not in the word.")
            missed += letter
        show(picture(missed))
    show(f"The word was: {word}")
    print(WIN if mask(word, found) == word else LOSS, flush=True)


def plain(letter: str) -> str:
    """Return the letter without its accent, so that any keyboard can guess it."""
    parts = unicodedata.normalize("NFD", letter)
    if parts[1:].isalpha():  # A Korean syllable is made of letters, not accents.
        return letter
    return parts[0].replace("\u03c2", "\u03c3")  # Greek has two forms of sigma.


def tidy(text: str) -> str:
    """Return the text in lower case, with accents joined to their letters."""
    # Python lowers a Turkish dotted I to an i with a second dot.
    return unicodedata.normalize("NFC", text.lower().replace("i\u0307", "i"))


# The word file

MAX_BYTES = 20_000_000
BATCH = 100_000  # The most pieces split off at a time, to save memory.
# Separators become spaces, and curly single quotes become straight ones.
PUNCTUATION = str.maketrans(',;[]"\u201c\u201d\ufeff\u2018\u2019', " " * 8 + "''")
DOCUMENT_STARTS = ("PK\x03\x04", "{\\rtf", "%PDF")  # Word, RTF and PDF.


def load_words() -> "list[str]":
    """Return each word of the list once, after a note on anything that looks wrong."""
    text, encoding = decode(read_list())
    text = tidy(text.translate(PUNCTUATION))
    pieces = split(text)
    words = list(filter(str.isalpha, pieces))
    if not words:
        sys.exit("word_list.txt has no words. Add some, one to a line.")
    if text.encode().translate(None, b"\r\n").isalpha() and "word" not in words[0]:
        return words  # The usual list, one plain word to a line, needs no slow checks.
    odd = sum(any(map(str.isalpha, piece)) for piece in pieces if not piece.isalpha())
    note = f" Left out {odd} that had more than letters." if odd else ""
    line = doubtful_line(text, words[0])
    if line:
        note += f" Each word on line {line} is played by itself:"
        note += " delete any title, clue or label."
    if encoding == "cp1252" and max(map(max, words)) > "z":
        note += " If words look wrong, save the file as UTF-8."
    if note:
        print(f"word_list.txt:{note}", file=sys.stderr)
    return words


def split(text: str) -> "dict[str, None]":
    """Return the distinct pieces between spaces, in order, without their quotes."""
    pieces: dict[str, None] = {}
    while text:
        batch = text.split(None, BATCH)
        text = batch.pop() if len(batch) > BATCH else ""
        for piece in batch:
            pieces[piece.strip("'")] = None
    return pieces


def doubtful_line(text: str, first_word: str) -> int:
    """Return the first line that may hold a title, clue or label, or 0 if none."""
    most = 0 if first_word in ("word", "words") else 1
    if most == 0 or any(sign in text.strip() for sign in "\r\n:="):
        for number, line in enumerate(io.StringIO(text, newline=None), start=1):
            row = line.split(None, BATCH)
            if len(row) > most and sum(p.strip("'").isalpha() for p in row) > most:
                return number
    return 0


def read_list() -> bytes:
    """Return the bytes of the word list, or stop with the cause and the fix."""
    try:
        with open("word_list.txt", "rb", opener=open_nearby) as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        fix = "Put a readable text file of that name beside the game."
        if any(map(os.path.exists, ["word_list.txt.txt", f"{error.filename}.txt"])):
            fix = "Rename word_list.txt.txt, whose last .txt Windows may be hiding."
        sys.exit(f"word_list.txt cannot be read ({error.strerror}). {fix}")
    if len(data) > MAX_BYTES:
        sys.exit("word_list.txt is larger than 20 MB. Use a shorter list.")
    return data.encode() if isinstance(data, str) else data  # Tests may give text.


def open_nearby(name: str, flags: int) -> int:
    """Open a file in the working folder, or else beside this script."""
    if not os.path.exists(name) and "__file__" in globals():  # A notebook has none.
        name = os.path.join(os.path.dirname(os.path.realpath(__file__)), name)
    return os.open(name, flags)


def decode(data: bytes) -> "tuple[str, str]":
    """Return the text and its encoding, however Word or Notepad saved it."""
    encodings = ["utf-8"] if data.startswith(codecs.BOM_UTF8) else ["utf-8", "cp1252"]
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text and not text.startswith(DOCUMENT_STARTS):
            return text, encoding
    fix = "Use Save As and choose Plain Text, UTF-8."
    sys.exit(f"word_list.txt is not plain text. {fix}")


# The console

# The input has ended, been interrupted, or cannot be read.
LEAVING = (EOFError, KeyboardInterrupt, OSError, RuntimeError, ValueError)


def show(text: str) -> None:
    """Print the text, with ? for its accented letters if the console lacks them."""
    try:
        print(text)
    except UnicodeEncodeError:
        print(text.encode("ascii", "replace").decode())


def main() -> None:
    """Play one game."""
    try:
        play(pick_word())
    except KeyboardInterrupt:
        print(LOSS)
    except OSError:  # Whatever was reading the output has gone, so stop quietly.
        sys.stdout = None
        sys.exit(1)


def command() -> None:
    """Play as a program of its own, which may read past bytes that are not text."""
    try:
        sys.stdin.reconfigure(errors="replace")  # type: ignore[union-attr]
    except (AttributeError, ValueError):  # It is closed, or already in use.
        pass
    main()


if __name__ == "__main__":
    # A test or a notebook runs this file from a frame of its own, and owns the input.
    main() if sys._getframe().f_back else command()
