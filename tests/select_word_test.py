"""Task 1: select_word(filepath) returns a random word from the wordbank."""

from script_runner import SEED, call, check, main, results

pytest_plugins = ["script_runner"]

BETWEEN_WORDS = "\n"  # Assumed: that the course's wordbank has a word to a line.
WORDS = ["lemon", "mango", "peach", "grape"]
ASSUMED = (
    f"This check assumes a wordbank with {BETWEEN_WORDS!r} between its words."
    " If yours differs, change BETWEEN_WORDS in select_word_test.py."
)


def picks(ending):
    """Return 200 picks from a file of WORDS with that after its last word."""
    files = {"fruit.txt": BETWEEN_WORDS.join(WORDS) + ending}
    opened = call("select_word", "fruit.txt", files=files).opened
    if opened and "fruit.txt" not in opened:
        check(False, f"Open the file that filepath names, not {opened[-1]}.")
    words = results("select_word", "fruit.txt", files=files, times=200)
    for word in words:
        check(isinstance(word, str), f"Return the word as a string, not {word!r}.")
        check(word, "Leave out the empty text that follows the file's last line end.")
        advice = f"Expected one whole word of {WORDS}, not {word!r}."
        check(BETWEEN_WORDS not in word.strip(), advice, assumed=ASSUMED)
        check(word.strip() in WORDS, advice)
    return words


def test_task_1_returns_a_word_of_the_file():
    for word in picks("\n") + picks(""):
        check(word == word.strip(), f"Strip the line end from {word!r}.")


def test_task_1_can_pick_every_word():
    for ending in "\n", "":
        picked = [word.strip() for word in picks(ending)]
        cause = SEED if len(set(picked)) < 3 else ""  # A clock may tick once.
        for word in WORDS:
            missed = f"{word!r}, of {WORDS}, was missed in 200 picks"
            check(word in picked, f"Give every word a chance: {missed}.", assumed=cause)


if __name__ == "__main__":
    main(__file__)
