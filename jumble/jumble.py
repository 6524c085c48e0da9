"""Jumble: put the letters of a word from wordbank.txt back in order."""

import codecs
import errno
import io
import os
import random
import sys
import unicodedata
from itertools import zip_longest

# The wordbank is beside this file or, as in a notebook, in the working folder.
FOLDER = os.path.dirname(os.path.realpath(globals().get("__file__", "jumble.py")))
WORDBANK = os.path.join(FOLDER, "wordbank.txt")
if not os.path.exists(WORDBANK) and os.path.exists("wordbank.txt"):
    WORDBANK = os.path.abspath("wordbank.txt")

CHANCES = 5
EXIT = 0  # The menu's command to stop, which leaving any prompt also gives.
LEAVING = (EOFError, KeyboardInterrupt)
MENU = """
Jumble
  1. Play
  2. Add words to the wordbank
  0. Exit"""


def select_word(filepath: str) -> str:
    """Task 1: return a random word. Raise OSError or ValueError if there is none."""
    return random.choice(load_words(filepath))


def jumble_word(word: str) -> str:
    """Task 2: return the word's letters, in another order whenever there is one."""
    word = unicodedata.normalize("NFC", word)  # An accent moves with its letter.
    letters = list(word)
    random.shuffle(letters)
    jumbled = "".join(letters)
    # Moving the first letter to the end changes every word that can be changed.
    return jumbled if jumbled != word else word[1:] + word[:1]


def add_word(filepath: str) -> "int | None":
    """Task 3: append the words typed. Return EXIT if the player leaves."""
    try:
        known = stored_words(filepath)
    except (OSError, ValueError) as error:
        report(filepath, error)
        return None
    print("Type new words, one or several to a line. An empty line finishes.")
    seen: dict[int, tuple[str, str]] = {}  # What save remembers of the file.
    try:
        while line := ask("New words: "):
            for word in spaced(line).split() or [line]:
                problem = word_problem(word, known) or save(filepath, word, seen)
                if problem:
                    show(f"Left out {word}: {problem}")
                else:
                    show(f"Added {word}.")
                    known.add(word)
    except LEAVING:
        print()
        return EXIT
    return None


def check_answer(word: str, answer: str) -> bool:
    """Tasks 4 and 9: return whether the answer is the word; if not, print a hint."""
    word, answer = tidy(word.strip()), tidy(answer.strip())
    if answer != word:
        show(hint(word, answer))
    return answer == word


def get_user_command() -> int:
    """Tasks 5 and 7: return 1 to play, 2 to add words or 0 to exit, and no other."""
    print(MENU)
    try:
        while (choice := ask("Your choice: ")) not in ("1", "2", "0"):
            print("That is not on the menu. Type 1, 2 or 0.")
    except LEAVING:
        print()
        return EXIT
    return int(choice)


def play(filepath: str = WORDBANK) -> "int | None":
    """Tasks 6 and 8: give five chances at a word. Return EXIT if the player leaves."""
    try:
        word = select_word(filepath)
    except (OSError, ValueError) as error:
        report(filepath, error)
        return None
    jumbled = jumble_word(word)
    print("Type ? to give up and see the word.")
    for chances in range(CHANCES, 0, -1):
        try:
            answer = ask_answer(word, jumbled, chances, filepath)
        except LEAVING:
            show(f"\nThe word was {word}.")
            return EXIT
        if answer == "?":
            show(f"You gave up. The word was {word}.")
            return None
        if check_answer(word, answer):
            show(f"Correct, you win! The word was {word}.")
            return None
    show(f"No chances left, so you lose. The word was {word}.")
    return None


def main(filepath: str = WORDBANK, can_add: bool = True) -> None:
    """Show the menu and do what the player chooses, until they choose to exit."""
    NOTES_GIVEN.clear()
    try:
        while (command := get_user_command()) != EXIT:
            action = play if command == 1 else add_word
            if action is add_word and not can_add:
                print("To add words, start again with a file of your own: jumble FILE")
            elif action(filepath) == EXIT:
                break
        print("Goodbye!", flush=True)
    except KeyboardInterrupt:  # Between prompts, as while a long list loads.
        print("\nGoodbye!")
    except OSError:  # Whatever was reading the output has gone, so stop quietly.
        sys.stdout = None
        sys.exit(1)


# The tasks' helpers


def ask_answer(word: str, jumbled: str, chances: int, filepath: str) -> str:
    """Show the puzzle, and return the first answer that is not a free try."""
    left = "1 chance" if chances == 1 else f"{chances} chances"
    while True:
        show(f"\nUnscramble: {jumbled}    ({left} left)")
        answer = tidy(ask("Your answer: "))
        if not answer:
            print("Type a word, then press Enter.")
        elif is_other_solution(answer, tidy(word), filepath):
            print("Good word, but I have another in mind. That try was free.")
        else:
            return answer


def is_other_solution(answer: str, word: str, filepath: str) -> bool:
    """Return whether the answer is another wordbank word with the same letters."""
    anagram = answer != word and sorted(answer) == sorted(word)
    try:
        return anagram and answer in stored_words(filepath)
    except (OSError, ValueError):
        return False


def hint(word: str, answer: str) -> str:
    """Return the answer's letters, sorted into a row of right and a row of wrong."""
    pairs = list(zip_longest(answer, word, fillvalue="_"))
    right = " ".join(given if given == wanted else "_" for given, wanted in pairs)
    wrong = " ".join(given if given != wanted else "_" for given, wanted in pairs)
    text = f"  Right and in place:  {right}\n  Wrong for its place: {wrong}"
    if len(answer) != len(word):
        text += f"\n  The word's length is {len(word)}; yours is {len(answer)}."
    return text


def word_problem(word: str, known: "set[str]") -> str:
    """Return why the word does not belong in the wordbank, or "" if it does."""
    if not word.isalpha():
        return "it is not a word. Use letters only."
    if word in known:
        return "it is already there."
    return "there is nothing to jumble." if len(set(word)) < 2 else ""


def tidy(text: str) -> str:
    """Return the text in lower case, with accents joined to their letters."""
    # Python lowers a Turkish dotted I to an i with a second dot.
    return unicodedata.normalize("NFC", text.lower().replace("i\u0307", "i"))


# Reading the wordbank

MAX_BYTES = 20_000_000
BATCH = 100_000  # The most pieces split off at a time, to save memory.
# Separators become spaces, and curly single quotes become straight ones.
PUNCTUATION = str.maketrans(',;[]"\u201c\u201d\ufeff\u2018\u2019', " " * 8 + "''")
DOCUMENT_STARTS = ("PK\x03\x04", "{\\rtf", "%PDF")  # Word, RTF and PDF.
BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
NOTES_GIVEN: "set[tuple[str, str]]" = set()  # Each comes once in a sitting.


def load_words(filepath: str) -> "list[str]":
    """Return each word of the file once, after a note on anything that looks wrong."""
    text, encoding = read_text(filepath)
    text = spaced(text)
    pieces = split(text)
    words = list(filter(str.isalpha, pieces))
    if not words:
        raise ValueError(f"{filepath} has no words. Add some, one to a line.")
    odd = sum(any(map(str.isalpha, piece)) for piece in pieces if not piece.isalpha())
    note = f" Left out {odd} that had more than letters." if odd else ""
    if line := doubtful_line(text, words[0]):
        note += f" Each word on line {line} is played by itself:"
        note += " delete any title, clue or label."
    if encoding == "cp1252" and max(map(max, words)) > "z":
        note += " If words look wrong, save the file as UTF-8."
    if note and (key := (os.path.abspath(filepath), note)) not in NOTES_GIVEN:
        NOTES_GIVEN.add(key)
        print(f"{filepath}:{note}", file=sys.stderr)
    return words


def stored_words(filepath: str) -> "set[str]":
    """Return the words in the wordbank. A missing one has none."""
    try:
        return set(filter(str.isalpha, split(spaced(read_text(filepath)[0]))))
    except FileNotFoundError:
        return set()


def read_text(filepath: str) -> "tuple[str, str]":
    """Return the file's text and its encoding; raise ValueError if it is not text."""
    with open(filepath, "rb") as file:
        data = file.read(MAX_BYTES + 1)
    if isinstance(data, str):  # A test has stood text in for the file.
        data = data.encode()
    if len(data) > MAX_BYTES:
        raise ValueError(f"{filepath} is larger than 20 MB. Use a shorter list.")
    marked = [name for mark, name in BYTE_ORDER_MARKS.items() if data.startswith(mark)]
    for encoding in marked or ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text and not text.startswith(DOCUMENT_STARTS):
            return text, encoding
    fix = "Use Save As and choose Plain Text, UTF-8."
    raise ValueError(f"{filepath} is not plain text. {fix}")


def spaced(text: str) -> str:
    """Return the text tidied, with a space for each separator."""
    return tidy(text.translate(PUNCTUATION))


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


def report(filepath: str, error: "OSError | ValueError") -> None:
    """Print one line on why the file could not be read, and what to do."""
    message = str(error)
    if isinstance(error, OSError):
        fix = "Check its name and permissions."
        message = f"{filepath} cannot be read ({error.strerror}). {fix}"
    print(message, file=sys.stderr)


# Adding to the wordbank

NEW_FILE = ("", "utf-8")  # The text and encoding of a missing or empty wordbank.


def save(filepath: str, word: str, seen: "dict[int, tuple[str, str]]") -> str:
    """Append the word in the file's own style. Return why that failed, or "".

    `seen` holds the last text written and its encoding, under the size that it gave
    the file. So the file is read again only if something else has changed it.
    """
    try:
        size = os.path.getsize(filepath) if os.path.exists(filepath) else 0
        text, encoding = (seen.get(size) or read_text(filepath)) if size else NEW_FILE
        end = next((end for end in ("\r\n", "\r") if end in text), "\n")
        gap = end if text and not text.endswith(("\n", "\r")) else ""
        data = (gap + word + end).encode(encoding)
        if size + len(data) > MAX_BYTES:
            return f"{filepath} would pass 20 MB. Start another wordbank."
        append_whole(filepath, data)
    except UnicodeEncodeError:
        return f"the encoding of {filepath} cannot hold it. Save the file as UTF-8."
    except OSError as error:
        fix = "Check its folder, its permissions and the free space."
        return f"{filepath} cannot be written ({error.strerror}). {fix}"
    except ValueError as error:
        return str(error)
    seen[size + len(data)] = word + end, encoding
    return ""


def append_whole(filepath: str, data: bytes) -> None:
    """Append all of the data or none, and touch nothing that anyone else wrote."""
    with open(filepath, "ab", buffering=0) as file:
        if hasattr(os, "lockf"):  # Make other running copies wait their turn.
            os.lockf(file.fileno(), os.F_LOCK, 0)
        written = file.write(data)
        if written < len(data):  # A disk that is nearly full takes only a part.
            if file.tell() == os.path.getsize(filepath):
                file.truncate(file.tell() - written)
            raise OSError(errno.ENOSPC, "No space left")


# The console and the command line


def ask(prompt: str) -> str:
    """Return the trimmed answer. An input that cannot be read counts as ended."""
    try:
        return input(prompt).strip()
    except (OSError, RuntimeError, ValueError) as error:
        raise EOFError from error


def show(text: str) -> None:
    """Print the text, with ? for an arrow key's code or what the console lacks."""
    text = "".join(sign if sign.isprintable() or sign == "\n" else "?" for sign in text)
    try:
        print(text)
    except UnicodeEncodeError:
        print(text.encode("ascii", "replace").decode())


def forgive_bad_bytes() -> None:
    """Let the input read past bytes that are not text. This cannot be undone."""
    try:
        sys.stdin.reconfigure(errors="replace")  # type: ignore[union-attr]
    except (AttributeError, ValueError):  # It is closed, or already in use.
        pass


def named_wordbank() -> "str | None":
    """Return the wordbank named on the command line, if there is one."""
    if len(sys.argv) < 2:
        return None
    import argparse  # Slow to load, so a plain start does without it.

    parser = argparse.ArgumentParser("jumble", description="Unscramble a word.")
    parser.add_argument("wordbank", nargs="?", help="a text file to play and add to")
    path: str | None = parser.parse_args().wordbank
    return path


def start() -> None:
    """Start the menu, leaving the input and arguments of a test or notebook alone."""
    frame = sys._getframe(1)
    caller = os.path.realpath(frame.f_code.co_filename)
    program = os.path.realpath("".join(sys.argv[:1]))
    while frame.f_back and frame.f_code.co_name not in ("run_path", "run_module"):
        frame = frame.f_back  # These two put the caller's name on a host's arguments.
    if frame.f_back or caller not in (program, os.path.join(program, "__main__.py")):
        main()
    else:
        forgive_bad_bytes()
        main(named_wordbank() or WORDBANK)


if __name__ == "__main__":
    start()
