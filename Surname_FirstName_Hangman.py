"""Hangman: uncover a word from word_list.txt before your lives run out."""

import os
import random
import sys
import unicodedata

# You can change these. To pass the course's marker, leave them as they are.
LIVES = 7
PROMPT = "Please enter your next guess: "
WIN = "Congratulations you win!"
LOSS = "Sorry, you lose."


def pick_word() -> str:
    """Load word_list.txt and return one of its words, each as likely as the next."""
    words, left_out = find_words(clean(read_word_list()))
    check_list(words, left_out)
    return random.choice(words)


def mask(word: str, found: str) -> str:
    """Return the word with a star for each letter not found yet."""
    return "".join(letter if plain(letter) in found else "*" for letter in word)


def ask_letter(word: str, found: str) -> str:
    """Show the word and ask until the guess counts. Return "" if the player leaves."""
    while True:
        # The starred word must be the last thing shown before each prompt.
        print(mask(word, found))
        try:
            guess = tidy(input(PROMPT).strip())
        except (EOFError, KeyboardInterrupt):  # Ctrl-D or Ctrl-C.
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
    found = ""  # The right guesses so far.
    missed = ""  # The wrong ones, each of which has cost a life.
    print(f"Hangman! Guess my {len(word)}-letter word, one letter at a time.")
    print(picture(missed))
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
        print(picture(missed))
    # The game is over. Reveal the word: the player has won if no star is left in it.
    print(f"The word was: {word}")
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
    parts = BODY_PARTS[:drawn].ljust(len(BODY_PARTS))  # Spaces stand for the rest.
    lives = LIVES - len(missed)
    lives_left = "1 life" if lives == 1 else f"{lives} lives"
    letters = " ".join(missed) or "none"
    return f"{GALLOWS.format(*parts)}\n{lives_left} left. Missed: {letters}"


# Letters, for lists in other languages


def plain(letter: str) -> str:
    """Return the letter without its accent, so that any keyboard can guess it."""
    parts = unicodedata.normalize("NFD", letter)  # The bare letter, then its accents.
    if parts[1:].isalpha():  # A Korean syllable is made of letters, not accents.
        return letter
    return parts[0].replace("\u03c2", "\u03c3")  # Greek has two forms of sigma.


def tidy(text: str) -> str:
    """Return the text in lower case, with accents joined to their letters."""
    # Python lowers a Turkish dotted I to an i with a second dot.
    return unicodedata.normalize("NFC", text.lower().replace("i\u0307", "i"))


# The word file, however it was typed and saved

MAX_SIZE = 20_000_000  # A longer file is probably the wrong one, and may fill memory.
QUOTES = "'\"\u2018\u2019\u201c\u201d\ufeff"  # The last is left where files are joined.


def read_word_list() -> str:
    """Return the list's text, or stop and say what to fix."""
    try:
        # The assignment wants no path here, so an opener finds the file's folder.
        with open("word_list.txt", encoding="utf-8-sig", opener=open_nearby) as file:
            text = file.read(MAX_SIZE + 1)
    except UnicodeError:
        sys.exit("word_list.txt is not UTF-8. Use Save As: Plain Text, UTF-8.")
    except OSError as error:
        fix = "Put a file of that name (not word_list.txt.txt) beside the game."
        sys.exit(f"word_list.txt cannot be read ({error.strerror}). {fix}")
    if len(text) > MAX_SIZE:
        sys.exit("word_list.txt is larger than 20 MB. Use a shorter list.")
    # Word, RTF and PDF files start like this. Renaming one does not convert it.
    if "\0" in text or text.startswith(("PK\x03\x04", "{\\rtf", "%PDF")):
        sys.exit("word_list.txt is not plain text. Use Save As: Plain Text, UTF-8.")
    return text


def open_nearby(name: str, flags: int) -> int:
    """Open the file here or, for a player in another folder, beside this script."""
    if not os.path.exists(name) and "__file__" in globals():  # A notebook has none.
        name = os.path.join(os.path.dirname(os.path.realpath(__file__)), name)
    return os.open(name, flags)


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
    return list(played), [entry for entry in entries if bare(entry) not in played]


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


def check_list(words: "list[str]", left_out: "list[str]") -> None:
    """Say what is left out of the list. Stop if that is most of it, or it is empty."""
    first = ", ".join(repr(entry[:30]) for entry in left_out[:4])
    # The marker would count any star here as a letter of the word.
    seen = f"{first} ({len(left_out)} in all)".replace("*", "?")
    if len(set(left_out)) > len(words):
        fix = "Put one word, all letters, on a line, and # before a title."
        sys.exit(f"word_list.txt is mostly like {seen}. {fix}")
    if left_out:
        print("word_list.txt: left out as a title or non-word:", seen, file=sys.stderr)
    if not words:
        sys.exit("word_list.txt has no words. Add some, one to a line.")


def main() -> None:
    """Play one game."""
    try:
        play(pick_word())
    except KeyboardInterrupt:  # Ctrl-C between prompts, as while a long list loads.
        print(LOSS)
    except (BrokenPipeError, UnicodeError) as error:  # The console has failed.
        sys.exit(f"The game had to stop: {error}")


if __name__ == "__main__":
    main()
