"""Hangman: uncover a word from word_list.txt before your lives run out."""

import atexit
import errno
import io
import os
import random
import sys
import unicodedata

# You can change these. The course's marker needs seven lives and this wording.
LIVES = 7
PROMPT = "Please enter your next guess: "
WIN = "Congratulations you win!"
LOSS = "Sorry, you lose."


def pick_word() -> str:
    """Load word_list.txt and return one of its words, each as likely as the next."""
    try:
        with open("word_list.txt", "rb", opener=open_nearby) as file:
            words = find_words(file.read(MAX_BYTES + 1))
    except OSError as error:
        # Without its list the game cannot start, so stop with the cause and the fix.
        fix = "Put a text file of that name (not word_list.txt.txt) beside the game."
        sys.exit(f"word_list.txt cannot be read ({error.strerror}). {fix}")
    return random.choice(words)


def mask(word: str, found: str) -> str:
    """Return the word with a star for each letter not found yet."""
    return "".join(letter if plain(letter) in found else "*" for letter in word)


def ask_letter(word: str, found: str) -> str:
    """Show the word and ask until the guess counts. Return "" if the player leaves."""
    while True:
        # The starred word must be the last thing shown before each prompt.
        show(mask(word, found))
        guess = ask(PROMPT)
        if guess is None:
            print()
            return ""
        # A slip of the fingers costs no life: say what was wrong, and ask again.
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
    word = tidy(word)  # Guesses are put in lower case, so the word must be too.
    # These hold the right and the wrong guesses so far. Each wrong one is a life.
    found = missed = ""
    print(f"Hangman! Guess my {len(word)}-letter word, one letter at a time.")
    show(picture(missed))
    # Keep going while there is a letter to find and a life to lose.
    while mask(word, found) != word and len(missed) < LIVES:
        letter = ask_letter(word, found)
        if not letter:  # The player has left, which counts as a loss.
            break
        # A right guess uncovers every copy of the letter.
        if letter in map(plain, word):
            print("Good guess!")
            found += letter
        # A wrong one costs a life, even as a repeat, so that every game ends.
        elif letter in missed:
            print("You missed with that letter before. A repeat costs a life too.")
            missed += letter
        else:
            print("That letter is not in the word.")
            missed += letter
        show(picture(missed))
    # The game is over. Reveal the word: the player has won if no star is left in it.
    show(f"The word was: {word}")
    print(WIN if mask(word, found) == word else LOSS, flush=True)


# The picture

GALLOWS = """
  +---+
  |   {0}
  |   {1}
  |  {3}{2}{4}
  |  {5} {6}
 ====="""
BODY_PARTS = "|O|/\\/\\"  # These fill {0} to {6}: rope, head, body, arms, legs.


def picture(missed: str) -> str:
    """Return the gallows, with the lives left and the letters missed below it."""
    drawn = len(BODY_PARTS) * len(missed) // LIVES  # All of them at the last life.
    gallows = GALLOWS.format(*BODY_PARTS[:drawn].ljust(len(BODY_PARTS)))
    lives = LIVES - len(missed)
    lives_left = "1 life" if lives == 1 else f"{lives} lives"
    return f"{gallows}\n{lives_left} left. Missed: {' '.join(missed) or 'none'}"


# Letters, for lists in other languages


def plain(letter: str) -> str:
    """Return the letter without its accent, so that any keyboard can guess it."""
    parts = unicodedata.normalize("NFD", letter)
    # A Korean syllable is made of letters, not accents. Greek has two forms of sigma.
    return letter if parts[1:].isalpha() else parts[0].replace("\u03c2", "\u03c3")


def tidy(text: str) -> str:
    """Return the text in lower case, with accents joined to their letters."""
    # Python lowers a Turkish dotted I to an i with a second dot.
    return unicodedata.normalize("NFC", text.lower().replace("i\u0307", "i"))


# The word file, however it was typed and saved

MAX_BYTES = 20_000_000  # A larger file is probably the wrong one, and may fill memory.
# Separators become spaces, and curly single quotes become straight ones.
PUNCTUATION = str.maketrans(',;[]"\u201c\u201d\ufeff\u2018\u2019', " " * 8 + "''")
DOCUMENT_STARTS = ("PK\x03\x04", "{\\rtf", "%PDF")  # Word, RTF and PDF.
ENCODINGS = {b"\xef\xbb\xbf": "utf-8", b"\xff\xfe": "utf-16", b"\xfe\xff": "utf-16"}


def open_nearby(name: str, flags: int) -> int:
    """Open the file here or, for a player in another folder, beside this script."""
    if not os.path.exists(name) and "__file__" in globals():  # A notebook has none.
        name = os.path.join(os.path.dirname(os.path.realpath(__file__)), name)
    return os.open(name, flags)


def find_words(data: bytes) -> "list[str]":
    """Return each word of the list once, after a note on anything that looks wrong."""
    if len(data) > MAX_BYTES:
        sys.exit("word_list.txt is larger than 20 MB. Use a shorter list.")
    # A test that stands in for the file may give text instead of bytes.
    text, encoding = decode(data.encode() if isinstance(data, str) else data)
    text = tidy(text.translate(PUNCTUATION))
    # A dict drops repeats, which would make some words likelier than others.
    pieces = dict.fromkeys(piece.strip("'") for piece in text.split())
    words = [piece for piece in pieces if piece.isalpha()]
    if not words:
        sys.exit("word_list.txt has no words. Add some, one to a line.")
    # Tell whoever made the list about anything that may not play as they meant.
    odd = sum(any(map(str.isalpha, piece)) for piece in pieces if not piece.isalpha())
    note = f" Left out {odd} that had more than letters." if odd else ""
    line = doubtful_line(text, words[0])
    if line:
        note += f" Each word on line {line} is played by itself:"
        note += " delete any title, clue or label."
    if encoding == "cp1252" and max("".join(words)) > "z":
        note += " If words look wrong, save the file as UTF-8."
    if note:
        print(f"word_list.txt:{note}", file=sys.stderr)
    return words


def decode(data: bytes) -> "tuple[str, str]":
    """Return the text and its encoding, however Word or Notepad saved it."""
    # The first bytes may name the encoding. If not, it is UTF-8 or Windows' own.
    marked = [name for mark, name in ENCODINGS.items() if data.startswith(mark)]
    for encoding in marked or ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        # Learners often rename the course's Word file, which does not convert it.
        if "\0" not in text and not text.startswith(DOCUMENT_STARTS):
            return text, encoding
    sys.exit("word_list.txt is not plain text. Use Save As: Plain Text, UTF-8.")


def doubtful_line(text: str, first_word: str) -> int:
    """Return the first line that may hold a title, clue or label, or 0 if none."""
    has_heading = first_word in ("word", "words")  # As in a spreadsheet's column.
    just_one_row = not any(sign in text.strip() for sign in "\r\n:=")
    for number, line in enumerate(io.StringIO(text, newline=None), start=1):
        words = [piece for piece in line.split() if piece.strip("'").isalpha()]
        if (words and has_heading) or (len(words) > 1 and not just_one_row):
            return number
    return 0


# The console


def ask(prompt: str) -> "str | None":
    """Return what the player types, tidied, or None if they leave."""
    try:
        return tidy(input(prompt).strip())
    # A half-erased accent is a typing mistake, unless a piped file has ended with it.
    except UnicodeDecodeError as error:
        return "?" if sys.stdin.isatty() or "end of data" not in error.reason else None
    # Ctrl-D, Ctrl-C, or a player with no input at all, as when started from an icon.
    except (EOFError, KeyboardInterrupt, RuntimeError, ValueError):
        return None


def show(text: str) -> None:
    """Print the text, with ? for its accented letters if the console lacks them."""
    try:
        print(text)
    except UnicodeEncodeError:
        print(text.encode("ascii", "replace").decode())


def main() -> None:
    """Play one game."""
    # A test runner or a notebook has arguments of its own, which need no remark.
    if sys.argv[1:] and {"pytest", "unittest", "ipykernel"}.isdisjoint(sys.modules):
        print("Hangman takes no arguments. Not used:", *sys.argv[1:], file=sys.stderr)
    try:
        play(pick_word())
    except KeyboardInterrupt:  # Ctrl-C between prompts, as while a long list loads.
        print(LOSS)
    except OSError as error:
        # The console has failed, so stop Python from trying it again on the way out.
        atexit.register(setattr, sys, "stdout", None)
        # Say why, unless the player piped the game into a program that has ended.
        closed = error.errno in (errno.EPIPE, errno.EINVAL)
        sys.exit(1 if closed else f"The game had to stop: {error}")


if __name__ == "__main__":
    main()
