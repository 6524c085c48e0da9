"""Jumble: put the letters of a word from wordbank.txt back in order."""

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
    if not words:
        raise WordbankError(f"{filepath} has no words. Add some, one to a line.")
    return random.choice(words)


def jumble_word(word: str) -> str:
    """Task 2: return the word's letters, in another order whenever there is one."""
    word = unicodedata.normalize("NFC", word)  # An accent moves with its letter.
    letters = list(word)
    random.shuffle(letters)
    jumbled = "".join(letters)
    # Moving the first letter to the end changes every word that can be changed.
    return jumbled if jumbled != word else word[1:] + word[:1]


def add_word(filepath: str) -> None:
    """Task 3: ask for words until an empty line, and append them to the wordbank."""
    text, known = refresh(filepath, "", [])  # A bad file is refused before any typing.
    print("Type new words, one or several to a line. An empty line finishes.")
    while words := ask_new_words():
        for word in words:
            text, known = refresh(filepath, text, known)  # It may have been edited.
            if problem := word_problem(word, known):
                print(f"Left out {word}: {problem}")
            else:
                text += save(filepath, new_lines(word, text, known))
                known.append(word)
                print(f"Added {word}.")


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
    while True:
        choice = input("Your choice: ").strip()
        if choice in ("1", "2", "0"):
            return int(choice)
        print("That is not on the menu. Type 1, 2 or 0.")


def play(filepath: str = WORDBANK) -> None:
    """Tasks 6 and 8: show a jumbled word, and give five chances to find it."""
    word = select_word(filepath)
    jumbled = jumble_word(word)
    print("Type ? to give up and see the word.")
    for chances in range(CHANCES, 0, -1):
        answer = ask_answer(word, jumbled, chances, filepath)
        if answer == "?":
            print(f"You gave up. The word was {word}.")
            return
        if check_answer(word, answer):
            print(f"Correct, you win! The word was {word}.")
            return
    print(f"No chances left, so you lose. The word was {word}.")


# The menu


def run_menu(filepath: str) -> None:
    """Do what the player chooses, until they exit or press Ctrl-D or Ctrl-C."""
    try:
        print_note(filepath)
        while command := get_user_command():  # 0, to exit, counts as false.
            obey(command, filepath)
    except (EOFError, KeyboardInterrupt):
        print()
    print("Goodbye!", flush=True)


def obey(command: int, filepath: str) -> None:
    """Play a round or add words. If the wordbank cannot be used, say why."""
    try:
        if command == 1:
            play(filepath)
        elif command == 2:
            add_word(filepath)
    except WordbankError as error:
        print(error, file=sys.stderr)
    except OSError as error:
        # Once a file is open, its errors name no file. Nor does a closed pipe's.
        from_wordbank = error.strerror and error.filename in (str(filepath), None)
        if not from_wordbank or isinstance(error, BrokenPipeError):
            raise  # It is not about the wordbank, so do not hide it.
        verb = "read" if command == 1 else "written"
        fix = "Check its name, its permissions and the disk."
        print(f"{filepath} cannot be {verb} ({error.strerror}).", fix, file=sys.stderr)


# The tasks' helpers


def ask_answer(word: str, jumbled: str, chances: int, filepath: str) -> str:
    """Show the puzzle, and return the first answer that is not a free try."""
    left = "1 chance" if chances == 1 else f"{chances} chances"
    while True:
        print(f"\nUnscramble: {jumbled}    ({left} left)")
        try:
            typed = tidy(input("Your answer: ").strip())
        except (EOFError, KeyboardInterrupt):
            print(f"\nThe word was {word}.", end="")
            raise  # The menu says goodbye.
        answer = with_accents(typed, tidy(word))
        if not answer:
            print("Type a word, then press Enter.")
        elif ARROW_KEY in answer:
            print("Arrow keys do not work here. That try was free: type it again.")
        elif is_other_solution(answer, word, filepath):
            print("Good word, but I have another in mind. That try was free.")
        else:
            return answer


def ask_new_words() -> "list[str]":
    """Return the pieces of the next line that is typed. An empty line has none."""
    while ARROW_KEY in (line := input("New words: ")):
        print("Arrow keys do not work here. Nothing was added: type it again.")
    # A line of just a comma is not empty, so pass it on to be refused, not to finish.
    return tidy(line.translate(SEPARATORS)).split() or line.split()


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
SAVE_AS = "Use Save As: Plain Text, UTF-8."
QUOTES = "'\"\u2018\u2019\u201c\u201d\ufeff"  # The last is left where files are joined.


class WordbankError(ValueError):
    """The wordbank is refused. Any other ValueError is a mistake in the code."""


def load_wordbank(filepath: str) -> "tuple[list[str], str]":
    """Return the file's words and a sample of what is left out, or refuse a table."""
    words, left_out = find_words(clean(read_text(filepath)))
    if len(set(left_out)) > len(words):
        fix = "Put one word, all letters, on a line, and # before a title."
        raise WordbankError(f"{filepath} is mostly like {sample(left_out)}. {fix}")
    return words, sample(left_out) if left_out else ""


def sample(entries: "list[str]") -> str:
    """Return the first four entries, quoted and kept short, and a count of them all."""
    first = ", ".join(repr(entry[:30]) for entry in entries[:4])
    return f"{first} ({len(entries)} in all)"


def peek(filepath: str) -> "tuple[list[str], str]":
    """Load the wordbank if possible. Saying why not can wait until it is needed."""
    try:
        return load_wordbank(filepath)
    except (OSError, WordbankError):
        return [], ""


def read_text(filepath: str) -> str:
    """Return the file's text, or refuse one that is not plain text."""
    try:
        with open(filepath, encoding="utf-8-sig") as file:
            text = file.read(MAX_SIZE + 1)
    except UnicodeError as error:
        raise WordbankError(f"{filepath} is not UTF-8. {SAVE_AS}") from error
    if len(text) > MAX_SIZE:
        raise WordbankError(f"{filepath} is larger than 20 MB. Use a shorter list.")
    # Word, RTF and PDF files start like this. Renaming one does not convert it.
    if "\0" in text or text.startswith(("PK\x03\x04", "{\\rtf", "%PDF")):
        raise WordbankError(f"{filepath} is not plain text. {SAVE_AS}")
    return text


def clean(text: str) -> str:
    """Return the text with 'lemon # sour' cut to 'lemon', and ; or a tab as a comma."""
    lines = [line.strip().partition(" # ")[0].strip() for line in text.splitlines()]
    return "\n".join(lines).replace(";", ",").replace("\t", ",")


def find_words(text: str) -> "tuple[list[str], list[str]]":
    """Return each word of a clean text once, and the entries that are left out."""
    headings = group_headings(text.split("\n"))  # Before the blank lines are dropped.
    text = "\n".join(filter(is_entry, text.split("\n"))).strip("[]")
    entries = cut(text) if is_one_line(text) else text.split("\n")
    words = [line for line in entries if bare(line).isalpha() and line not in headings]
    # The last entry is never a title, as nothing stands below it.
    if words and words[0] != entries[-1] and has_title(words, is_one_line(text)):
        del words[0]
    # A dict drops repeats, which would make some words likelier than others.
    played = dict.fromkeys(map(bare, words))
    # The quick test goes first, so that all_played has few entries to cut up.
    others = [entry for entry in entries if bare(entry) not in played]
    return list(played), [entry for entry in others if not all_played(entry, played)]


def all_played(entry: str, played: "dict[str, None]") -> bool:
    """Return whether the entry's word is played, or each word of one like 'ox fig'."""
    return all(bare(part) in played for part in cut(entry.strip("[]")))


def is_entry(text: str) -> bool:
    """Return whether a letter comes before any #: not so in '=====' or '# fruit'."""
    return text.isalpha() or any(map(str.isalpha, text.partition("#")[0]))


def is_one_line(text: str) -> bool:
    """Return whether a comma comes before every line end, as in a Python list."""
    # A spreadsheet's rows can look the same: 'lemon,sour,' above 'mango,sweet,'.
    rows = "\n" in text and text.endswith(",") and ", " not in text
    return text.count("\n") == text.count(",\n") and not rows


def cut(line: str) -> "list[str]":
    """Return the entries of 'lemon, ice cream' or, with no comma, of 'lemon fig'."""
    parts = line.split(",") if "," in line else line.split()
    return [part.strip() for part in parts if is_entry(part)]


def bare(entry: str) -> str:
    """Return the entry tidied and unmarked: '1. Lemon' and 'lemon,5' give 'lemon'."""
    if not entry.isalpha():  # Most entries need no cutting, which is slow.
        # Drop the columns with no letter, as in | lemon | 5 |.
        entry = " ".join(filter(is_entry, entry.replace("|", ",").split(",")))
        # The added spaces part a list number from its word, as in 1.lemon.
        *before, last = entry.replace(".", ". ").replace(")", ") ").split()
        # With no letter before the last piece, that is the word. 'Week 7' stays whole.
        entry = entry if is_entry("".join(before)) else last
    # A bullet is a hyphen, a star, a large or small dot, or a dash.
    return tidy(entry.lstrip(QUOTES + " -*\u2022\u00b7\u2013").rstrip(QUOTES + " "))


def group_headings(lines: "list[str]") -> "set[str]":
    """Return each line that follows a blank one and heads a group, as 'Bonus' may."""
    trios = zip(lines, lines[1:], lines[2:])
    return {line for above, line, below in trios if not above and heads(line, below)}


def heads(line: str, below: str) -> bool:
    """Return whether the line heads the one below, as 'Bonus' heads 'peach'."""
    # The one below must be a lower-case word, and the line must start with a capital.
    above_word = below.islower() and is_entry(below) and bare(below).isalpha()
    return above_word and line[:1] != line[:1].lower()


def has_title(words: "list[str]", was_cut: bool) -> bool:
    """Return whether the first word is a title, like 'Words', or 'Fruit' over 'fig'."""
    # It is one if no other word's line starts with a capital, as its own does.
    # In a list that was cut, a capital means nothing: a sentence starts with one too.
    capitals = [word for word in words if word[0] != word[0].lower() and not was_cut]
    return bare(words[0]) in ("word", "words") or capitals == words[:1]


def print_note(filepath: str) -> None:
    """Tell whoever made the wordbank what is left out of it."""
    if seen := peek(filepath)[1]:
        print(f"{filepath}: left out as a title or non-word:", seen, file=sys.stderr)


# Adding to the wordbank


def refresh(filepath: str, text: str, words: "list[str]") -> "tuple[str, list[str]]":
    """Return the file's text and words as they are now: an editor may change them."""
    stored = read_text(filepath) if os.path.exists(filepath) else ""
    # Finding the words is slow on a long file, so do it only if the text is new.
    return stored, words if stored == text else load_wordbank(filepath)[0]


def new_lines(word: str, text: str, known: "list[str]") -> str:
    """Return the word's line, after any copies that keep the same old words played."""
    lines = "\n" if text and not text.endswith("\n") else ""
    # The search is slow, and needless if the list plainly has a word to a line.
    if len(known) < 2 or not all(map(str.isalpha, text.splitlines()[-2:])):
        # Rows that end in commas would run on into one plain line, which changes what
        # is left out of them. With a copy of any old word there are two plain lines.
        if find_words(clean(text + lines + word))[1] != find_words(clean(text))[1]:
            lines += min(known) + "\n"
        # A list on one line, or a lone Lemon, looks like a title once a line follows.
        while hidden := set(known) - set(find_words(clean(text + lines + word))[0]):
            lines += "\n".join(sorted(hidden)) + "\n"
    return lines + word + "\n"


def save(filepath: str, lines: str) -> str:
    """Append the lines whole or not at all, and name any copies. Return the lines."""
    data = lines.encode()
    with open(filepath, "ab", buffering=0) as file:  # 0 holds no bytes back for later.
        if file.tell() + len(data) > MAX_SIZE:
            raise WordbankError(f"{filepath} would pass 20 MB. Start another wordbank.")
        written = file.write(data)
        if written < len(data):
            # Take back just these bytes: earlier ones may be another player's words.
            file.truncate(file.tell() - written)
            raise OSError(28, "No space left on device")  # A full disk's own error.
    if copies := lines.split()[:-1]:  # The last line is the new word.
        print("Copied to the end, so that the same words are played:", sample(copies))
    return lines


# The console and the command line

ARROW_KEY = "\x1b"  # Such a key types a code that starts with this. Up is "\x1b[A".
SEPARATORS = str.maketrans(',;[]"\u201c\u201d', " " * 7)  # When typed, these are gaps.
HELP = "usage: jumble [wordbank]\nUnscramble words from that text file, and add to it."


def choose_wordbank(filepath: str) -> str:
    """Return the wordbank that the first argument names, or else the one given."""
    arguments = sys.argv[1:]
    if "--help" in arguments or "-h" in arguments:
        print(HELP)
        sys.exit()
    if arguments and could_be_wordbank(arguments[0]):
        filepath = arguments.pop(0)
    if arguments:
        print(f"The wordbank is {filepath}. Not used:", *arguments, file=sys.stderr)
    return filepath


def could_be_wordbank(name: str) -> bool:
    """Return whether it is an existing file or a .txt file, and no option or script."""
    # A test runner leaves its own arguments here, and no word must be added to those.
    excluded = name.startswith("-") or name.lower().endswith(".py")
    return not excluded and (os.path.isfile(name) or name.lower().endswith(".txt"))


def main(filepath: str = "") -> None:
    """Run the menu on the given wordbank, or else on the command line's."""
    try:
        run_menu(filepath or choose_wordbank(WORDBANK))
    except (BrokenPipeError, UnicodeError) as error:  # The console has failed.
        sys.exit(f"The game had to stop: {error}")


if __name__ == "__main__":
    main()
