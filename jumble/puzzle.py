"""The puzzle: jumbling a word, checking an answer, and playing a round."""

from __future__ import annotations

import os
import random
import unicodedata
from itertools import zip_longest

from .console import EXIT, LEAVING, printable
from .reader import report, tidy
from .wordbank import WORDBANK, select_word, stored_words

CHANCES = 5


def jumble_word(word: str) -> str:
    """Return the word's letters, in another order whenever there is one."""
    word = unicodedata.normalize("NFC", word)  # An accent moves with its letter.
    letters = list(word)
    random.shuffle(letters)
    jumbled = "".join(letters)
    # Moving the first letter to the end changes every word that can be changed.
    return jumbled if jumbled != word else word[1:] + word[:1]


def hint(word: str, answer: str) -> str:
    """Return the answer's letters, sorted into a row of right and a row of wrong."""
    pairs = list(zip_longest(printable(answer), word, fillvalue="_"))
    right = " ".join(given if given == wanted else "_" for given, wanted in pairs)
    wrong = " ".join(given if given != wanted else "_" for given, wanted in pairs)
    text = f"  Right and in place:  {right}\n  Wrong for its place: {wrong}"
    if len(answer) != len(word):
        text += f"\n  The word's length is {len(word)}; yours is {len(answer)}."
    return text


def check_answer(word: str, answer: str) -> bool:
    """Return whether the answer is the word, and print a hint if it is not."""
    word, answer = tidy(word), tidy(answer)
    if answer != word:
        print(hint(word, answer))
    return answer == word


def solves(word: str, anagrams: set[str]) -> bool:
    """Return whether the player finds the word before the chances run out."""
    jumbled = jumble_word(word)
    chances = CHANCES
    while chances > 0:
        chances_left = "1 chance" if chances == 1 else f"{chances} chances"
        print(f"\nUnscramble: {jumbled}    ({chances_left} left)")
        answer = tidy(input("Your answer: "))
        if not answer:
            print("Type a word, then press Enter.")
        elif answer in anagrams:
            print("Good word, but I have another in mind. That try was free.")
        elif check_answer(word, answer):
            return True
        else:
            chances -= 1
    return False


def play(filepath: str | os.PathLike[str] = WORDBANK) -> int | None:
    """Play one round from the wordbank. Return EXIT if the player leaves."""
    try:
        word = select_word(filepath)
        others = stored_words(filepath) - {word}
    except (OSError, ValueError) as error:
        report(filepath, error)
        return None
    try:
        won = solves(word, {other for other in others if sorted(other) == sorted(word)})
    except LEAVING:
        print(f"\nThe word was {word}.")
        return EXIT
    ending = "Correct, you win!" if won else "No chances left, so you lose."
    print(f"{ending} The word was {word}.")
    return None
