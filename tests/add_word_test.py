"""Task 3: add_word(filepath) asks for new words and appends them to the wordbank."""

from script_runner import call, check, main

pytest_plugins = ["script_runner"]

# A guess: what a player types to add mango, grape and melon. Keep those words, and
# set the rest to suit your own questions, such as ["3", "mango", "grape", "melon"]
# or ["mango", "y", "grape", "y", "melon", "n"].
TYPED = ["mango", "grape", "melon", ""]
BETWEEN_WORDS = "\n"  # A guess: that the course's wordbank has this after each word.

OLD = f"lemon{BETWEEN_WORDS}peach{BETWEEN_WORDS}"
NEW = ["mango", "grape", "melon"]
ASSUMED = (
    f"This check assumes that typing {TYPED} adds {NEW}."
    " If your questions differ, change TYPED in add_word_test.py."
)


def words_of(text):
    return [word.strip() for word in text.split(BETWEEN_WORDS) if word.strip()]


def attempt(text, typed):
    return call("add_word", "fruit.txt", files={"fruit.txt": text}, typed=typed)


def add(text, new):
    """Add the new words to a wordbank that holds the text, and return its new text."""
    typed = TYPED
    for usual, word in zip(NEW, new):
        typed = [str(line).replace(usual, word) for line in typed]
    outcome = attempt(text, typed)
    asked = len(outcome.screens) - 1
    check(not outcome.crash, f"{outcome.crash} {ASSUMED}", stops="add_word")
    again = f"After the last line, add_word asked {outcome.asked_again}. {ASSUMED}"
    check(not outcome.asked_again, again, stops="add_word")
    check(asked, "Ask for the new words with input.", stops="add_word")
    early = f"Only {typed[:asked]} was read by add_word. {ASSUMED}"
    check(asked in (1, len(typed)), early, stops="add_word")
    if asked < len(typed):  # It asks only once, so try all the words on that line.
        for gap in ", ", ",", " ":
            outcome = attempt(text, [gap.join(new)])
            if words_of(outcome.files.get("fruit.txt", ""))[-len(new) :] == new:
                break
    check("fruit.txt" in outcome.files, "Keep the wordbank under its own name.")
    check(
        outcome.files["fruit.txt"] != text,
        f"Nothing was added to the file that filepath names. {ASSUMED}",
    )
    return outcome.files["fruit.txt"]


def check_wordbank(text, new):
    check("lemon" in text, 'Keep the old words: open the file with "a", not "w".')
    check(
        words_of(text) == words_of(OLD) + new,
        f"Expected each word once, on its own line at the end: {new} made {text!r}."
        f" {ASSUMED} If words have no line each, change BETWEEN_WORDS there.",
    )
    check(
        not text.endswith(2 * BETWEEN_WORDS),
        f"Store no empty word, such as the answer that ends the adding: {text!r}.",
    )


def test_task_3_appends_the_words():
    check_wordbank(add(OLD, NEW), NEW)


def test_task_3_can_be_used_twice():
    more = ["olive", "guava", "quince"]
    check_wordbank(add(add(OLD, NEW), more), NEW + more)


if __name__ == "__main__":
    main(__file__)
