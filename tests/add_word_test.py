"""Task 3: add_word(filepath) asks for new words and appends them to the wordbank."""

from script_runner import call, check, check_no_crash, first_fit, last_screen, main

import functools
import re

pytest_plugins = ["script_runner"]

# What a player types to add mango, grape and melon. Keep those words.
# Change the rest only if a failure says so: the usual dialogues are tried after it.
TYPED = ["mango", "grape", "melon", ""]
BETWEEN_WORDS = "\n"  # Assumed: that the course's wordbank has this after each word.

OLD = f"lemon{BETWEEN_WORDS}peach{BETWEEN_WORDS}"
NEW = ["mango", "grape", "melon"]
STOP_WORDS = ["done", "q", "quit", "exit", "stop", "end", "x", "0", "-1"]
USUAL = [
    ["3", *NEW],
    ["mango", "y", "grape", "y", "melon", "n"],
    ["mango", "yes", "grape", "yes", "melon", "no"],
    ["y", "mango", "y", "grape", "y", "melon", "n"],
    ["yes", "mango", "yes", "grape", "yes", "melon", "no"],
    *([*NEW, stop] for stop in ["", *STOP_WORDS]),
    *([gap.join(NEW)] for gap in [", ", ",", " "]),
]
ASSUMED = (
    "This check assumes that typing {} adds all three words."
    " If your questions differ, change TYPED in add_word_test.py."
)
LAYOUT = "If your words have no line each, change BETWEEN_WORDS in add_word_test.py."


def words_of(text):
    return [word.strip() for word in text.split(BETWEEN_WORDS) if word.strip()]


def attempt(text, typed, doubts=()):
    options = {"typed": typed, "trial": True, "doubts": doubts}
    return call("add_word", "fruit.txt", files={"fruit.txt": text}, **options)


def adds_all(outcome):
    stored = words_of(outcome.files.get("fruit.txt", ""))
    return outcome.fitted and set(NEW) <= set(stored)


def stores_some(outcome):
    stored = re.search("|".join(NEW), str(outcome.files).lower())
    may_offer_more = outcome.closing and len(outcome.typed) == 1
    return outcome.fitted and stored and not may_offer_more


@functools.lru_cache(maxsize=None)
def dialogue():
    """Return the first lines that are seen to add the words, or else the setting."""
    trials = (attempt(OLD, lines) for lines in [TYPED, *USUAL])
    found = first_fit(trials, adds_all, stores_some)
    return found.typed if found else TYPED


def add(text, new):
    """Add the new words to a wordbank of that text; check and return its new text."""
    lines, assumed = dialogue(), ASSUMED.format(dialogue())
    for usual, word in zip(NEW, new):
        lines = [str(line).replace(usual, word) for line in lines]
    outcome = attempt(text, lines, [] if dialogue() == TYPED else [assumed])
    read, seen = outcome.typed, {"Its first screen was": outcome.screens[0]}
    if not read or "with NameError" in outcome.crash:  # No dialogue would help.
        check_no_crash(outcome, "add_word")
    check(read, "Ask for the new words with input.", "add_word", seen=seen)
    saw = f"After {read}, add_word {'asked again' if outcome.asked_again else 'ended'}."
    seen.update(last_screen(outcome.screens))
    check(outcome.fitted, outcome.crash or saw, "add_word", assumed, seen)
    check("fruit.txt" in outcome.files, "Keep the wordbank under its own name.")
    stored = outcome.files["fruit.txt"]
    cause = assumed if outcome.closing or stored != text else ""
    check_wordbank(text, stored, new, read, cause)
    return stored


def check_wordbank(old, text, new, typed, cause):
    """Check the wordbank's new text. The cause is named if a word is missing."""
    check("lemon" in text, 'Keep the old words: open the file with "a", not "w".')
    check(
        all(word in text.lower() for word in new),
        f"Expected each word in the file that filepath names: {typed} made {text!r}.",
        assumed=cause,
    )
    expected = words_of(old) + new
    check(
        "each" not in new or words_of(text) != [w for w in expected if w != "each"],
        "Add a word that is only part of another: 'each' was not added after 'peach'.",
    )
    whole = f"Keep asking, or split the line: add_word stored {typed[0]!r} whole."
    check(len(typed) > 1 or typed[0] not in text, whole)
    check(
        words_of(text) != [*expected, typed[-1]],
        f"Do not store the answer that ends the adding: {typed} made {text!r}.",
    )
    other_gaps = re.findall("[a-z]+", text) == expected and text[-1] != BETWEEN_WORDS
    our_commas = text == old + ",".join(new)  # Typed by the check: not a layout.
    check(
        words_of(text) == expected,
        f"Expected each word once, on its own line at the end: {typed} made {text!r}.",
        assumed=LAYOUT if other_gaps and not our_commas else "",
    )
    check(
        not text.endswith(2 * BETWEEN_WORDS),
        f"Store no empty word, such as the answer that ends the adding: {text!r}.",
    )


def test_task_3_appends_the_words():
    add(OLD, NEW)


def test_task_3_can_be_used_twice():
    add(add(OLD, NEW), ["olive", "each", "lemonade"])


if __name__ == "__main__":
    main(__file__)
