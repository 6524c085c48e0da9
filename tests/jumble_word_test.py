"""Task 2: jumble_word(word) returns the word's letters in shuffled order."""

from script_runner import SEED, check, main, results

pytest_plugins = ["script_runner"]


def check_string(jumbled):
    check(isinstance(jumbled, str), f"Return one string, not {jumbled!r}.")


def test_task_2_returns_the_same_letters():
    for word in "design", "banana", "ox", "picture":
        for jumbled in results("jumble_word", word, times=20):
            check_string(jumbled)
            check(
                sorted(jumbled) == sorted(word),
                f"Keep each letter of {word!r} and add nothing: you gave {jumbled!r}.",
            )


def test_task_2_shuffles_at_random():
    jumbles = results("jumble_word", "design", times=50)
    orders = sorted(set(map(repr, jumbles)))
    if len(orders) < 10:  # A real shuffle gives about 48.
        check_string(jumbles[0])  # With no return, the shuffle cannot be seen.
        few = f"50 calls gave only {', '.join(orders)}"
        check(False, f"Shuffle the letters at random: {few}.", assumed=SEED)


if __name__ == "__main__":
    main(__file__)
