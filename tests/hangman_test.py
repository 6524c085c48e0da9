"""Hangman's checklist, played on the word "hello". marker_test.py has the rest."""

import re
import string

from script_runner import NOTES, check, check_no_crash, main, run

pytest_plugins = ["script_runner"]

NAMES = ["*_Hangman.py"]
PROMPT = "please enter your next guess"
WIN, LOSS = "congratulations you win", "you lose"
CHECKLIST = "That is on the assignment's checklist, but is no rule of the marker."
MORE = "The marker asks more than this checklist, so run marker_test.py too."


def play(*guesses):
    """Return the game, whose screens are as the marker reads them."""
    files = {"word_list.txt": "hello\n" * 100}  # As many lines as the course's list.
    game = run(NAMES, files, typed=[*guesses, *string.ascii_lowercase])
    NOTES["marker"] = MORE
    game.screens = [" ".join(screen.lower().split()) for screen in game.screens]
    for turn, screen in enumerate(game.screens[:-1]):
        advice = f"Ask only with the assignment's prompt, not with {screen[-60:]!r}."
        if turn:
            advice += f" That came after {game.typed[:turn]}."
        check(PROMPT in screen, advice, NAMES[0])
    if "FileNotFoundError" in game.crash:
        game.crash += " The assignment's only file is word_list.txt."
    check_no_crash(game, NAMES[0])
    tried = ", ".join(game.opened) or "no file"
    never = f"Your script never opened word_list.txt. It tried to open {tried}."
    if not game.typed:
        never += " It ended without asking anything."
    check("word_list.txt" in game.opened, never, NAMES[0])
    check(game.typed, f"Ask for a guess. It printed {game.screens[0]!r}.", NAMES[0])
    expect(game, not game.asked_again, "End at a win, or at the seventh wrong guess.")
    return game


def expect(game, condition, advice):
    """Fail with the advice, and with how to play that game again."""
    check(condition, f"{advice} The word was hello, and the check typed {game.typed}.")


def test_the_word_is_starred_and_each_right_guess_fills_it_in():
    game = play(*"elzho")
    masks = ["*****", "*e***", "*ell*", "*ell*", "hell*"]
    for mask, screen in zip(masks, game.screens):
        advice = f"Show {mask} here, with a * for each hidden letter and no spaces"
        expect(game, mask in screen, f"{advice}, not {screen!r}.")


def test_a_complete_word_wins_even_after_six_wrong_guesses():
    game = play(*"abcdfghelo")
    expect(game, len(game.typed) == 10, "Play on after six misses, and stop at a win.")
    expect(game, WIN in game.screens[-1], f"Print {WIN!r}.")


def test_seven_wrong_guesses_lose():
    game = play(*"abcdfgi")
    expect(game, len(game.typed) == 7, "End at exactly the seventh wrong guess.")
    expect(game, LOSS in game.screens[-1], f"Print {LOSS!r}.")


def test_the_text_says_life_or_lives_as_fits():
    text = " ".join(play(*"abcdfgi").screens)
    unsaid = "Use the word 'lives' in the game's text, as in '6 lives left'."
    check(re.search("life|lives", text), f"{unsaid} {CHECKLIST}")
    plural = "Say '1 life', not '1 lives'."
    check(not re.search(r"\b1 lives", text), f"{plural} {CHECKLIST}")


def test_a_guess_that_is_not_a_letter_does_not_end_the_game():
    game = play("", "7", "zq", *"helo")
    expect(game, len(game.typed) > 3, "Carry on after a guess that is not one letter.")


if __name__ == "__main__":
    main(__file__, NAMES)
