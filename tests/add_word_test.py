"""Task 3: add_word(filepath) asks for new words and appends them to the wordbank."""

from script_runner import call, check, check_no_crash, last_screen, main

import re

pytest_plugins = ["script_runner"]

# Assumed: what a player types to add mango, grape and melon. Keep those words, and
# set the rest to suit your own questions, such as ["3", "mango", "grape", "melon"]
# or ["mango", "y", "grape", "y", "melon", "n"].
TYPED = ["mango", "grape", "melon", ""]
BETWEEN_WORDS = "\n"  # Assumed: that the course's wordbank has this after each word.

OLD = f"lemon{BETWEEN_WORDS}peach{BETWEEN_WORDS}"
NEW = ["mango", "grape", "melon"]
ASSUMED = (
    f"This check assumes that typing {TYPED} adds {NEW}."
    " If your questions differ, change TYPED in add_word_test.py."
)
LAYOUT = "If your words have no line each, change BETWEEN_WORDS in add_word_test.py."


def words_of(text):
    return [word.strip() for word in text.split(BETWEEN_WORDS) if word.strip()]


def attempt(text, typed):
    return call("add_word", "fruit.txt", files={"fruit.txt": text}, typed=typed)


def add(text, new):
    """Add the new words to a wordbank of that text; check and return its new text."""
    typed = TYPED
    for usual, word in zip(NEW, new):
        typed = [str(line).replace(usual, word) for line in typed]
    outcome = attempt(text, typed)
    read = outcome.typed
    check_no_crash(outcome, "add_word", ASSUMED)
    seen = last_screen(outcome.screens)
    again = f"After {read}, add_word asked again."
    check(not outcome.asked_again, again, "add_word", ASSUMED, seen)
    check(read, "Ask for the new words with input.", "add_word", seen=seen)
    early = f"Only {read} was read by add_word."
    check(len(read) in (1, len(typed)), early, "add_word", ASSUMED, seen)
    if len(read) < len(typed):
        outcome = add_on_one_line(text, new)
    check("fruit.txt" in outcome.files, "Keep the wordbank under its own name.")
    check_wordbank(text, outcome.files["fruit.txt"], new, outcome.typed)
    return outcome.files["fruit.txt"]


def add_on_one_line(text, new):
    """Try the usual gaps on an add_word that asks only once; return the outcome."""
    whole = []  # For each gap, whether the line was stored without being split.
    for gap in ", ", ",", " ":
        line = gap.join(new)
        outcome = attempt(text, [line])
        stored = outcome.files.get("fruit.txt", "")
        # The ends show that the line was split; check_wordbank judges the rest.
        added = new[0] in words_of(stored) and new[-1] in words_of(stored)
        whole.append(line in stored and not added)
        if added:
            break
    check_no_crash(outcome, "add_word")
    seen = f"add_word asked only once, and stored {line!r} whole"
    check(not all(whole), f"Keep asking, or split the line: {seen}.")
    return outcome


def check_wordbank(old, text, new, typed):
    check(text != old, f"Add to the file that filepath names: {typed} added nothing.")
    check("lemon" in text, 'Keep the old words: open the file with "a", not "w".')
    expected = words_of(old) + new
    check(
        "each" not in new or words_of(text) != [w for w in expected if w != "each"],
        "Add a word that is only part of another: 'each' was not added after 'peach'.",
    )
    other_gaps = re.findall("[a-z]+", text) == expected and text[-1] != BETWEEN_WORDS
    check(
        words_of(text) == expected,
        f"Expected each word once, on its own line at the end: {typed} made {text!r}.",
        assumed=LAYOUT if other_gaps else "",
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
