"""Jumble: put the letters of a word from wordbank.txt back in order."""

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
    words, _ = load_wordbank(filepath)
    return random.choice(words)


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
    except (OSError, WordbankError) as error:
        print(refusal(filepath, error), file=sys.stderr)
        return None
    print("Type new words, one or several to a line. An empty line finishes.")
    try:
        while line := input("New words: ").strip():
            if ARROW_KEY in line:
                print("Arrow keys do not work here. Nothing was added: type it again.")
                continue
            for word in spaced(line).split() or [line]:
                problem = save(filepath, word)
                print(f"Left out {word}: {problem}" if problem else f"Added {word}.")
    except LEAVING:
        print()
        return EXIT
    return None


def check_answer(word: str, answer: str) -> bool:
    """Tasks 4 and 9: return whether the answer is the word; if not, print a hint."""
    word = tidy(word.strip())
    answer = tidy(answer.strip())
    if answer != word:
        print(hint(word, answer))
    return answer == word


def get_user_command() -> int:
    """Tasks 5 and 7: return 1 to play, 2 to add words or 0 to exit, and no other."""
    print(MENU)
    try:
        while True:
            choice = input("Your choice: ").strip()
            if choice in ("1", "2", "0"):
                return int(choice)
            print("That is not on the menu. Type 1, 2 or 0.")
    except LEAVING:
        print()
        return EXIT


def play(filepath: str = WORDBANK) -> "int | None":
    """Tasks 6 and 8: give five chances at a word. Return EXIT if the player leaves."""
    try:
        word = select_word(filepath)
    except (OSError, WordbankError) as error:
        print(refusal(filepath, error), file=sys.stderr)
        return None
    jumbled = jumble_word(word)
    print("Type ? to give up and see the word.")
    for chances in range(CHANCES, 0, -1):
        try:
            answer = ask_answer(word, jumbled, chances, filepath)
        except LEAVING:
            print(f"\nThe word was {word}.")
            return EXIT
        if answer == "?":
            print(f"You gave up. The word was {word}.")
            return None
        if check_answer(word, answer):
            print(f"Correct, you win! The word was {word}.")
            return None
    print(f"No chances left, so you lose. The word was {word}.")
    return None


def main(filepath: str = "") -> None:
    """Show the menu and do what the player chooses, until they choose to exit."""
    try:
        filepath = filepath or choose_wordbank(WORDBANK)
        note = peek(filepath)[1]  # Keep the note, but not the words.
        if note:
            print(f"{filepath}:{note}", file=sys.stderr)
        command = None
        while command != EXIT:  # The menu, play and add_word can each return EXIT.
            command = get_user_command()
            if command == 1:
                command = play(filepath)
            elif command == 2:
                command = add_word(filepath)
        print("Goodbye!", flush=True)
    except KeyboardInterrupt:  # Ctrl-C between prompts, as while a long list loads.
        print("\nGoodbye!")
    except (BrokenPipeError, UnicodeError) as error:  # The console has failed.
        sys.exit(f"The game had to stop: {error}")


# The tasks' helpers


def ask_answer(word: str, jumbled: str, chances: int, filepath: str) -> str:
    """Show the puzzle, and return the first answer that is not a free try."""
    left = "1 chance" if chances == 1 else f"{chances} chances"
    while True:
        print(f"\nUnscramble: {jumbled}    ({left} left)")
        typed = tidy(input("Your answer: ").strip())
        answer = with_accents(typed, tidy(word))
        if not answer:
            print("Type a word, then press Enter.")
        elif ARROW_KEY in answer:
            print("Arrow keys do not work here. That try was free: type it again.")
        elif is_other_solution(answer, word, filepath):
            print("Good word, but I have another in mind. That try was free.")
        else:
            return answer


def with_accents(answer: str, word: str) -> str:
    """Give the letters in place the word's accents, for a keyboard that has none."""
    pairs = zip_longest(answer, word, fillvalue="")
    return "".join(own if plain(own) == plain(given) else given for given, own in pairs)


def is_other_solution(answer: str, word: str, filepath: str) -> bool:
    """Return whether the answer is another wordbank word with the same letters."""
    answer = plain(answer)
    anagram = answer != plain(word) and sorted(answer) == sorted(plain(word))
    return anagram and answer in map(plain, peek(filepath)[0])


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

MAX_SIZE = 20_000_000  # A longer file is probably the wrong one, and may fill memory.
DOCUMENT_STARTS = ("PK\x03\x04", "{\\rtf", "%PDF")  # Word, RTF and PDF.
# Separators become spaces, and curly single quotes become straight ones.
PUNCTUATION = str.maketrans(',;[]"\u201c\u201d\ufeff\u2018\u2019', " " * 8 + "''")


class WordbankError(ValueError):
    """The wordbank is refused. Any other ValueError is a mistake in the code."""


def load_wordbank(filepath: str) -> "tuple[list[str], str]":
    """Return the file's words, and a note on anything that may not play as meant."""
    text, encoding = read_text(filepath)
    words, doubts = find_words(text)
    if not words:
        raise WordbankError(f"{filepath} has no words. Add some, one to a line.")
    note = ""
    if doubts:
        note += f" Check line {doubts[0]} (lines in doubt: {len(doubts)})."
        note += " A line should hold one plain word. All plain words are played,"
        note += " and the rest left out. Delete any title, clue or label."
    if encoding == "cp1252":
        note += " If words look wrong, save the file as UTF-8."
    return words, note


def peek(filepath: str) -> "tuple[list[str], str]":
    """Load the wordbank if possible. Saying why not is left to play and add_word."""
    try:
        return load_wordbank(filepath)
    except (OSError, WordbankError):
        return [], ""


def read_text(filepath: str) -> "tuple[str, str]":
    """Return the file's text and its encoding, or refuse one that is not text."""
    if "\0" in str(filepath):
        raise WordbankError(f"{filepath} is not a file's name.")
    for encoding in "utf-8", "utf-16", "cp1252":  # The ways Word and Notepad save text.
        try:
            with open(filepath, encoding=encoding, newline="") as file:
                text = file.read(MAX_SIZE + 1)
        except UnicodeError:
            continue
        if len(text) > MAX_SIZE:
            raise WordbankError(f"{filepath} is larger than 20 MB. Use a shorter list.")
        # Learners often rename a Word file to .txt. No such document is UTF-16.
        document = text.startswith(DOCUMENT_STARTS) and encoding != "utf-16"
        if "\0" not in text and not document:
            return text, encoding
    fix = "Use Save As: Plain Text, UTF-8."
    raise WordbankError(f"{filepath} is not plain text. {fix}")


def find_words(text: str) -> "tuple[list[str], list[int]]":
    """Return each word once, and the number of each line that is not one plain word."""
    words: list[str] = []
    doubts = []
    lines = spaced(text).replace("\r\n", "\n").replace("\r", "\n").split("\n")
    for number, line in enumerate(lines, start=1):
        pieces = [piece.strip("'") for piece in line.split()]
        entries = [piece for piece in pieces if any(map(str.isalpha, piece))]
        heading = not words and entries in (["word"], ["words"])  # As in a spreadsheet.
        one_word = len(entries) == 1 and entries[0].isalpha()
        if entries and (heading or "#" in line or not one_word):
            doubts.append(number)
        words += [entry for entry in entries if entry.isalpha()]
    # A dict drops repeats, which would make some words likelier than others.
    return list(dict.fromkeys(words)), doubts


def spaced(text: str) -> str:
    """Return the text tidied, with a space for each separator."""
    return tidy(text.translate(PUNCTUATION))


def refusal(filepath: str, error: "OSError | WordbankError") -> str:
    """Return one line on why the file could not be read, and what to do."""
    if isinstance(error, WordbankError):
        return str(error)
    cause = cause_or_raise(filepath, error)
    return f"{filepath} cannot be read ({cause}). Check its name and permissions."


def cause_or_raise(filepath: str, error: OSError) -> str:
    """Return why the file could not be used. Raise the error if the code is wrong."""
    name = str(error.filename or filepath)
    # Compare the plain names first: in a deleted folder, abspath would fail.
    same = name == str(filepath) or os.path.abspath(name) == os.path.abspath(filepath)
    if not same or isinstance(error, io.UnsupportedOperation):
        raise error  # It is about another file, or a wrong mode such as "r" to write.
    return error.strerror or type(error).__name__


# Adding to the wordbank


def stored_text(filepath: str) -> "tuple[str, str]":
    """Return the wordbank's text and its encoding. A missing one is empty."""
    if not os.path.exists(filepath):
        return "", "utf-8"
    text, encoding = read_text(filepath)
    if encoding == "utf-16":  # It comes in two byte orders; the first byte says which.
        with open(filepath, "rb") as file:
            encoding = "utf-16-be" if file.read(1) == b"\xfe" else "utf-16-le"
    return text, encoding


def save(filepath: str, word: str) -> str:
    """Add the word if it belongs in the file. Return why it was left out, or ""."""
    try:
        # Read the file for each word, as the player may have it open in an editor.
        text, encoding = stored_text(filepath)
    except (OSError, WordbankError) as error:
        return refusal(filepath, error)
    # find_words is slow on a long file, so give it only the pieces that hold this word.
    similar = [piece for piece in tidy(text).split() if word in piece]
    known, _ = find_words(" ".join(similar))
    if problem := word_problem(word, known):
        return problem
    line = new_line(text, word)
    if len(text + line) > MAX_SIZE:
        return f"{filepath} would pass 20 MB. Start another wordbank."
    return append(filepath, line, encoding)


def append(filepath: str, line: str, encoding: str) -> str:
    """Write the line at the end of the file. Return why that failed, or ""."""
    if "\0" in str(filepath):
        return f"{filepath} is not a file's name."
    try:
        with open(filepath, "a", encoding=encoding, newline="") as file:
            file.write(line)
    except UnicodeEncodeError:
        return f"the encoding of {filepath} cannot hold it. Save the file as UTF-8."
    except OSError as error:
        cause = cause_or_raise(filepath, error)
        fix = "Check its folder, its permissions and the free space."
        return f"{filepath} cannot be written ({cause}). {fix}"
    return ""


def new_line(text: str, word: str) -> str:
    """Return what puts the word on a line of its own, with the text's own line end."""
    end = "\r" if "\r" in text else "\n"
    if "\r\n" in text:
        end = "\r\n"
    unfinished = text and not text.endswith(("\n", "\r"))
    return end + word + end if unfinished else word + end


# The console and the command line

EXIT = 0  # The menu's command to stop, which leaving any prompt also gives.
LEAVING = (EOFError, KeyboardInterrupt)  # Ctrl-D and Ctrl-C.
ARROW_KEY = "\x1b"  # Such a key types a code that starts with this. Up is "\x1b[A".
HELP = "usage: jumble [wordbank]\nUnscramble words from that text file, and add to it."


def choose_wordbank(filepath: str) -> str:
    """Return the wordbank that the first argument names, or else the one given."""
    arguments = [argument for argument in sys.argv[1:] if argument != "--"]
    if "--help" in arguments or "-h" in arguments:
        print(HELP)
        sys.exit()
    # A test runner has arguments of its own, and words must not be added to those.
    testing = "pytest" in sys.modules or "unittest" in sys.modules
    if arguments and could_be_wordbank(arguments[0], testing):
        filepath = arguments.pop(0)
    if arguments and not testing:
        print(f"The wordbank is {filepath}. Not used:", *arguments, file=sys.stderr)
    return filepath


def could_be_wordbank(name: str, testing: bool) -> bool:
    """Return False for an option, a script, or the name of a test or its folder."""
    # A shell user may type -- before a file's name, to say that it is no option.
    option = name.startswith("-") and sys.argv[1] != "--"
    if not name or option or name.endswith(".py"):
        return False
    return not testing or name.endswith(".txt") or os.path.isfile(name)


if __name__ == "__main__":
    main()
