"""Hangman's checklist, played on the word "hello". marker_test.py has the rest."""

import re
import string

from script_runner import check, main, run

pytest_plugins = ["script_runner"]

NAMES = ["*_Hangman.py"]
PROMPT = "please enter your next guess"


def play(*guesses):
    """Return the text before each guess, and the ending, as the marker reads them."""
    files = {"word_list.txt": "hello\n" * 100}  # As many lines as the course's list.
    game = run(NAMES, files, typed=[*guesses, *string.ascii_lowercase])
    screens = [" ".join(screen.lower().split()) for screen in game.screens]
    for screen in screens[:-1]:
        advice = f"Ask only with the assignment's prompt, not with {screen[-60:]!r}."
        check(PROMPT in screen, advice, stops=NAMES[0])
    check(not game.crash, game.crash, stops=NAMES[0])
    check(not game.asked_again, "End the game at a win, or at the seventh wrong guess.")
    check(len(screens) > 1, f"Ask for a guess. It printed {screens[0]!r}.", NAMES[0])
    return screens


def test_the_word_is_starred_and_each_right_guess_fills_it_in():
    masks = ["*****", "*e***", "*ell*", "*ell*", "hell*"]
    for mask, screen in zip(masks, play(*"elzho")):
        check(mask in screen, f"Show {mask} for 'hello' here, not: {screen!r}.")


def test_a_complete_word_wins_even_after_six_wrong_guesses():
    screens = play(*"abcdfghelo")
    check(len(screens) == 11, "Play on after six wrong guesses, and stop at a win.")
    check("congratulations you win" in screens[-1], "Print: congratulations you win")


def test_seven_wrong_guesses_lose():
    screens = play(*"abcdfgi")
    check(len(screens) == 8, "End the game at exactly the seventh wrong guess.")
    check("you lose" in screens[-1], "Print: you lose")


def test_the_text_says_life_or_lives_as_fits():
    text = " ".join(play(*"abcdfgi"))
    check(re.search("life|lives", text), "Tell the player about their lives.")
    check(not re.search(r"\b1 lives", text), "Say '1 life', not '1 lives'.")


def test_a_guess_that_is_not_a_letter_does_not_end_the_game():
    screens = play("", "7", "zq", *"helo")
    check(len(screens) > 4, "Carry on after a guess that is not one letter.")


if __name__ == "__main__":
    main(__file__, NAMES)
