"""Hangman's checklist, played on a list of one word. marker_test.py has the rest."""

import re
import string

from script_runner import NOTES, check, check_no_crash, main, run

pytest_plugins = ["script_runner"]

NAMES = ["*_Hangman.py"]
WORD = "sleepless"  # Longer than a word that a learner is likely to have left in.
PROMPT = "Please enter your next guess: "
PROMPT_WORDS = "please enter your next guess"
WIN, LOSS = "congratulations you win", "you lose"
CHECKLIST = "That is on the assignment's checklist, but is no rule of the marker."
MORE = "The marker asks more than this checklist, so run marker_test.py too."


def play(*guesses):
    """Return the game, whose screens are as the marker reads them."""
    files = {"word_list.txt": f"{WORD}\n" * 100}  # As many lines as the course's list.
    game = run(NAMES, files, typed=[*guesses, *string.ascii_lowercase])
    NOTES["marker"] = MORE
    check_prompts(game)
    game.screens = [as_read(screen) for screen in game.screens]
    if "FileNotFoundError" in game.crash:
        game.crash += " The assignment's only file is word_list.txt."
    check_no_crash(game, NAMES[0])
    tried = ", ".join(game.opened) or "no file"
    never = f"Your script never opened word_list.txt. It tried to open {tried}."
    if not game.typed:
        never += " It ended without asking anything."
    check("word_list.txt" in game.opened, never, NAMES[0])
    check(game.typed, f"Ask for a guess. It printed {game.screens[0]!r}.", NAMES[0])
    check_length(game.screens[0])
    expect(game, not game.asked_again, "End at a win, or at the seventh wrong guess.")
    return game


def as_read(text):
    return " ".join(text.lower().split())


def check_prompts(game):
    """Stop if the script waited anywhere but at the assignment's prompt."""
    for turn, screen in enumerate(game.screens[:-1]):
        last_line = re.sub(r"\n\s*$", "", screen).rpartition("\n")[2]
        advice = (
            f"Wait only at {PROMPT!r}, with no other prompt, menu or pause."
            f" Your script waited where the text below ends.\n    {last_line!r}"
        )
        if turn:
            advice += f"\nThat came after {game.typed[:turn]}."
        check(PROMPT_WORDS in as_read(screen), advice, NAMES[0])


def check_length(screen):
    """Stop if the stars may stand for another word, which no test could judge."""
    runs = re.findall(r"\*{2,}", screen)
    advice = (
        "Show the word that came from word_list.txt: a * for each hidden letter, with"
        f" no spaces, and none for its line end. The first screen was {screen!r}."
        f" The list held only {WORD}, which has {len(WORD)} letters."
    )
    check(not runs or "*" * len(WORD) in runs, advice, NAMES[0])


def expect(game, condition, advice):
    """Fail with the advice, and with how to play that game again."""
    replay = f"The list held only {WORD}, and the check typed {game.typed}."
    check(condition, f"{advice} {replay}")


def test_the_word_is_starred_and_each_right_guess_fills_it_in():
    game = play(*"elzsp")
    masks = ["*********", "**ee**e**", "*lee*le**", "*lee*le**", "slee*less"]
    for mask, screen in zip(masks, game.screens):
        advice = f"Show {mask} here, with a * for each hidden letter and no spaces"
        expect(game, mask in screen, f"{advice}, not {screen!r}.")


def test_a_complete_word_wins_even_after_six_wrong_guesses():
    game = play(*"abcdfgslep")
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
    game = play("", "7", "zq", *"slep")
    expect(game, len(game.typed) > 3, "Carry on after a guess that is not one letter.")


if __name__ == "__main__":
    main(__file__, NAMES)
