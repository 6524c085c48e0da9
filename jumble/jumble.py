"""Jumble: put the letters of a word from wordbank.txt back in order."""

import atexit
import codecs
import errno
import io
import os
import random
import sys
import unicodedata
from itertools import zip_longest

# You can change these.
CHANCES = 5
WORDBANK_NAME = "wordbank.txt"
MENU = """
Jumble
  1. Play
  2. Add words to the wordbank
  0. Exit"""

# Look for the wordbank beside this file or, as in a notebook, in the working folder.
FOLDER = os.path.dirname(os.path.realpath(globals().get("__file__", "jumble.py")))
WORDBANK = os.path.join(FOLDER, WORDBANK_NAME)
if not os.path.exists(WORDBANK) and os.path.exists(WORDBANK_NAME):
    WORDBANK = os.path.abspath(WORDBANK_NAME)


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
        stored_text(filepath)  # Find out before the typing if the file is unusable.
    except (OSError, ValueError) as error:
        report(filepath, error)
        return None
    print("Type new words, one or several to a line. An empty line finishes.")
    try:
        while line := ask("New words: "):
            for word in spaced(line).split() or [line]:
                problem = save(filepath, word)
                show(f"Left out {word}: {problem}" if problem else f"Added {word}.")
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


def main(filepath: str = "") -> None:
    """Show the menu and do what the player chooses, until they choose to exit."""
    NOTES_GIVEN.clear()
    try:
        filepath = filepath or choose_wordbank(WORDBANK)
        while (command := get_user_command()) != EXIT:
            action = play if command == 1 else add_word
            if action(filepath) == EXIT:
                break
        print("Goodbye!", flush=True)
    except KeyboardInterrupt:  # Ctrl-C between prompts, as while a long list loads.
        print("\nGoodbye!")
    except OSError as error:
        # The console has failed, so stop Python from trying it again on the way out.
        atexit.register(setattr, sys, "stdout", None)
        # Say why, unless the player piped the game into a program that has ended.
        closed = error.errno in (errno.EPIPE, errno.EINVAL)
        sys.exit(1 if closed else f"The game had to stop: {error}")


# The tasks' helpers


def ask_answer(word: str, jumbled: str, chances: int, filepath: str) -> str:
    """Show the puzzle, and return the first answer that is not a free try."""
    left = "1 chance" if chances == 1 else f"{chances} chances"
    while True:
        show(f"\nUnscramble: {jumbled}    ({left} left)")
        answer = with_accents(tidy(ask("Your answer: ")), tidy(word))
        if answer in ("", NOT_TEXT):
            print("Type a word, then press Enter.")
        elif is_other_solution(answer, tidy(word), filepath):
            print("Good word, but I have another in mind. That try was free.")
        else:
            return answer


def with_accents(answer: str, word: str) -> str:
    """Give the letters in place the word's accents, for a keyboard that has none."""
    pairs = zip_longest(answer, word, fillvalue="")
    return "".join(own if plain(own) == plain(given) else given for given, own in pairs)


def is_other_solution(answer: str, word: str, filepath: str) -> bool:
    """Return whether the answer is another wordbank word with the same letters."""
    answer, word = plain(answer), plain(word)
    anagram = answer != word and sorted(answer) == sorted(word)
    try:
        return anagram and answer in split(plain(spaced(read_text(filepath)[0])))
    except (OSError, ValueError):  # The player has moved the file in mid-round.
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


def word_problem(word: str, known: "list[str]") -> str:
    """Return why the word does not belong in the wordbank, or "" if it does."""
    if not word.isalpha():
        return "it is not a word. Use letters only."
    if word in known:
        return "it is already there."
    return "there is nothing to jumble." if len(set(word)) < 2 else ""


def plain(text: str) -> str:
    """Return the text without accents. Greek's two forms of sigma become one."""
    signs = unicodedata.normalize("NFD", text.casefold())
    return "".join(sign for sign in signs if not unicodedata.combining(sign))


def tidy(text: str) -> str:
    """Return the text in lower case, with accents joined to their letters."""
    # Python lowers a Turkish dotted I to an i with a second dot.
    return unicodedata.normalize("NFC", text.lower().replace("i\u0307", "i"))


# Reading the wordbank

MAX_BYTES = 20_000_000  # A larger file is probably the wrong one, and may fill memory.
# Separators become spaces, and curly single quotes become straight ones.
PUNCTUATION = str.maketrans(',;[]"\u201c\u201d\ufeff\u2018\u2019', " " * 8 + "''")
DOCUMENT_STARTS = ("PK\x03\x04", "{\\rtf", "%PDF")  # Word, RTF and PDF.
BYTE_ORDER_MARKS = {  # Notepad starts a file with one to name its encoding.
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
    words = [piece for piece in pieces if piece.isalpha()]
    if not words:
        raise ValueError(f"{filepath} has no words. Add some, one to a line.")
    # Tell whoever made the list about anything that may not play as they meant.
    odd = sum(any(map(str.isalpha, piece)) for piece in pieces if not piece.isalpha())
    note = f" Left out {odd} that had more than letters." if odd else ""
    if line := doubtful_line(text, words[0]):
        note += f" Each word on line {line} is played by itself:"
        note += " delete any title, clue or label."
    if encoding == "cp1252" and max("".join(words)) > "z":
        note += " If words look wrong, save the file as UTF-8."
    if note and (key := (os.path.abspath(filepath), note)) not in NOTES_GIVEN:
        NOTES_GIVEN.add(key)
        print(f"{filepath}:{note}", file=sys.stderr)
    return words


def read_text(filepath: str) -> "tuple[str, str]":
    """Return the file's text and its encoding; raise ValueError if it is not text."""
    with open(filepath, "rb") as file:
        data = file.read(MAX_BYTES + 1)
    if isinstance(data, str):  # A course's test has stood text in for the file.
        data = data.encode()
    if len(data) > MAX_BYTES:
        raise ValueError(f"{filepath} is larger than 20 MB. Use a shorter list.")
    marked = [name for mark, name in BYTE_ORDER_MARKS.items() if data.startswith(mark)]
    for encoding in marked or ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        # Learners often rename a Word file to .txt, which does not convert it.
        if "\0" not in text and not text.startswith(DOCUMENT_STARTS):
            return text, encoding
    raise ValueError(f"{filepath} is not plain text. Use Save As: Plain Text, UTF-8.")


def spaced(text: str) -> str:
    """Return the text tidied, with a space for each separator."""
    return tidy(text.translate(PUNCTUATION))


def split(text: str) -> "list[str]":
    """Return the pieces between spaces, in order, without their quotes or repeats."""
    return list(dict.fromkeys(piece.strip("'") for piece in text.split()))


def doubtful_line(text: str, first_word: str) -> int:
    """Return the first line that may hold a title, clue or label, or 0 if none."""
    has_heading = first_word in ("word", "words")  # As in a spreadsheet's column.
    just_one_row = not any(sign in text.strip() for sign in "\r\n:=")
    for number, line in enumerate(io.StringIO(text, newline=None), start=1):
        words = [piece for piece in line.split() if piece.strip("'").isalpha()]
        if (words and has_heading) or (len(words) > 1 and not just_one_row):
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


def stored_text(filepath: str) -> "tuple[str, str]":
    """Return the wordbank's text and its encoding. A missing one is empty."""
    return read_text(filepath) if os.path.exists(filepath) else ("", "utf-8")


def save(filepath: str, word: str) -> str:
    """Append the word in the file's own style. Return why it was left out, or ""."""
    try:
        # Read the file for each word, as the player may have it open in an editor.
        text, encoding = stored_text(filepath)
        if problem := word_problem(word, split(spaced(text))):
            return problem
        end = "\r\n" if "\r\n" in text else "\r" if "\r" in text else "\n"
        gap = end if text and not text.endswith(("\n", "\r")) else ""
        data = (gap + word + end).encode(encoding)
        if len(text.encode(encoding) + data) > MAX_BYTES:
            return f"{filepath} would pass 20 MB. Start another wordbank."
        append_whole(filepath, data)
    except UnicodeEncodeError:
        return f"the encoding of {filepath} cannot hold it. Save the file as UTF-8."
    except OSError as error:
        fix = "Check its folder, its permissions and the free space."
        return f"{filepath} cannot be written ({error.strerror}). {fix}"
    except ValueError as error:  # The editor has saved it as something else.
        return str(error)
    return ""


def append_whole(filepath: str, data: bytes) -> None:
    """Append all of the data or none, and touch nothing that anyone else wrote."""
    with open(filepath, "ab", buffering=0) as file:
        # Make classmates who share the wordbank wait, or an undo could cut their word.
        try:
            os.lockf(file.fileno(), os.F_LOCK, 0)
        except (AttributeError, OSError):  # Windows and some school drives cannot lock.
            pass
        written = file.write(data)
        if written < len(data):  # A disk that is nearly full takes a part. Undo that.
            if file.tell() == os.path.getsize(filepath):
                file.truncate(file.tell() - written)
            raise OSError(errno.ENOSPC, "No space left")


# The console and the command line

EXIT = 0  # The menu's command to stop, which leaving any prompt also gives.
LEAVING = (EOFError, KeyboardInterrupt)  # Ctrl-D and Ctrl-C.
NOT_TEXT = "\N{REPLACEMENT CHARACTER}"
HELP = "usage: jumble [wordbank]\nUnscramble words from that text file, and add to it."


def ask(prompt: str) -> str:
    """Return what the player types, without spaces round it."""
    try:
        return input(prompt).strip()
    except UnicodeDecodeError as error:  # A half-erased accent is a typing mistake.
        if "end of data" in error.reason and not sys.stdin.isatty():
            raise EOFError from error  # But a piped file has ended in mid-letter.
        return NOT_TEXT
    except (RuntimeError, ValueError) as error:  # No input at all, as from an icon.
        raise EOFError from error


def show(text: str) -> None:
    """Print the text, with ? for an arrow key's code or what the console lacks."""
    text = "".join(sign if sign.isprintable() or sign == "\n" else "?" for sign in text)
    try:
        print(text)
    except UnicodeEncodeError:
        print(text.encode("ascii", "replace").decode())


def choose_wordbank(usual: str) -> str:
    """Return the wordbank that the first argument names, or else the usual one."""
    # A shell user may type -- before a file's name, to say that it is no option.
    arguments = [argument for argument in sys.argv[1:] if argument != "--"]
    if "--help" in arguments or "-h" in arguments:
        print(HELP)
        sys.exit()
    # A test runner or a notebook has arguments of its own, which need no remark.
    testing = "pytest" in sys.modules or "unittest" in sys.modules
    named = arguments and could_be_wordbank(arguments[0], testing)
    filepath = arguments.pop(0) if named else usual
    if arguments and not testing and "ipykernel" not in sys.modules:
        print(f"The wordbank is {filepath}. Not used:", *arguments, file=sys.stderr)
    return filepath


def could_be_wordbank(name: str, testing: bool) -> bool:
    """Return False for an option, a script, or the name of a test or its folder."""
    if not name or name.startswith("-") or name.endswith(".py"):
        return False
    return not testing or name.endswith(".txt") or os.path.isfile(name)


if __name__ == "__main__":
    main()
