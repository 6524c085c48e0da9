"""Hangman's checklist, played on a list of one word. marker_test.py has the rest."""

from script_runner import NOTES, check, check_no_crash, main, run, without_colour

import re
import string

pytest_plugins = ["script_runner"]

NAMES = ["*_Hangman.py"]
WORD = "sleepless"  # Longer than a word that a learner is likely to have left in.
PROMPT = "Please enter your next guess: "
PROMPT_WORDS = "please enter your next guess"
WIN, LOSS = "congratulations you win", "you lose"
SLIPS = ["", "e", "7", "zq", "e"]  # The first e is an ordinary hit.
CHECKLIST = "That is on the assignment's checklist, but is no rule of the marker."
MORE = "The marker asks more than this checklist, so run marker_test.py too."


def play(*guesses):
    """Return a game of those guesses, and then of the alphabet, played to its end."""
    files = {"word_list.txt": f"{WORD}\n" * 100}  # As many lines as the course's list.
    game = run(NAMES, files, typed=[*guesses, *string.ascii_lowercase])
    NOTES["marker"] = MORE
    check_prompts(game)
    if "FileNotFoundError" in game.crash:
        game.crash += " The assignment's only file is word_list.txt."
    check_no_crash(game, NAMES[0])
    tried = ", ".join(game.opened) or "no file"
    never = f"Your script never opened word_list.txt. It tried to open {tried}."
    if not game.typed:
        never += " It ended without asking anything."
    check("word_list.txt" in game.opened, never, NAMES[0])
    check(game.typed, "Ask for a guess.", NAMES[0], seen=shown(game, 0))
    check_length(game)
    expect(game, not game.asked_again, "End at a win, or at the seventh wrong guess.")
    return game


def as_read(text):
    """Return the text as the marker reads it: in lower case, with single spaces."""
    return " ".join(text.lower().split())


def asks(screen, mask):
    """Return whether the starred word comes just before the exact prompt."""
    return as_read(screen.rpartition(PROMPT)[0]).endswith(mask)


def shown(game, turn):
    """Return the screen that came after that many guesses, under its caption."""
    when = f"After guess {turn}" if turn else "At the start"
    return {f"{when}, it printed": game.screens[turn]}


def check_prompts(game):
    """Stop if the script waited anywhere but at the assignment's prompt."""
    for turn, screen in enumerate(game.screens[:-1]):
        advice = (
            f"Wait only at {PROMPT!r}, with no other prompt, menu or pause."
            " Your script waited where the text below ends."
        )
        if turn:
            advice += f" That came after {game.typed[:turn]}."
        check(PROMPT_WORDS in as_read(screen), advice, NAMES[0], seen=shown(game, turn))


def check_length(game):
    """Stop if the stars may stand for another word, which no test could judge."""
    runs = re.findall(r"\*{2,}", game.screens[0])
    advice = (
        "Show the word that came from word_list.txt: a * for each hidden letter, with"
        " no spaces, and none for its line end."
        f" The list held only {WORD}, which has {len(WORD)} letters."
    )
    check(not runs or "*" * len(WORD) in runs, advice, NAMES[0], seen=shown(game, 0))


def expect(game, condition, advice, turn=None):
    """Fail with the advice, how to play that game again, and a screen of it.

    That is the screen after that many guesses, if there were so many, or else the last.
    """
    if turn is None or turn > len(game.typed):
        turn = len(game.typed)
    replay = f"The list held only {WORD}, and the check typed {game.typed}."
    check(condition, f"{advice} {replay}", seen=shown(game, turn))


def test_the_word_is_starred_and_each_right_guess_fills_it_in():
    game = play(*"elzsp")
    masks = ["*********", "**ee**e**", "*lee*le**", "*lee*le**", "slee*less"]
    for turn, (mask, screen) in enumerate(zip(masks, game.screens)):
        advice = f"Show {mask} here, with a * for each hidden letter and no spaces."
        expect(game, mask in as_read(screen), advice, turn)


def test_the_word_is_not_shown_before_the_game_ends():
    advice = f"Show the word only when the game is over. The list held only {WORD}."
    for guesses in "elzsp", "abcdfgi", [*SLIPS, *"slp"]:
        game = play(*guesses)
        for turn, screen in enumerate(game.screens[:-1][: len(guesses)]):
            leak = re.search(r"\W*".join(WORD), screen.lower())  # Spaced or not.
            check(not leak, advice, seen=shown(game, turn))


def test_a_complete_word_wins_even_after_six_wrong_guesses():
    game = play(*"abcdfgslep")
    advice = "Play on after six misses, and stop at a win."
    expect(game, len(game.typed) == 10, advice, turn=10)
    expect(game, WIN in as_read(game.screens[-1]), f"Print {WIN!r}.")


def test_seven_wrong_guesses_lose():
    game = play(*"abcdfgi")
    advice = "End at exactly the seventh wrong guess."
    expect(game, len(game.typed) == 7, advice, turn=7)
    expect(game, LOSS in as_read(game.screens[-1]), f"Print {LOSS!r}.")


def test_the_text_says_life_or_lives_as_fits():
    game = play(*"abcdfgi")
    said = re.search("life|lives", as_read(" ".join(game.screens)))
    unsaid = "Use the word 'lives' in the game's text, as in '6 lives left'."
    check(said, f"{unsaid} {CHECKLIST}", seen=shown(game, 1))
    plural = f"Say '1 life', not '1 lives'. {CHECKLIST}"
    texts = [without_colour(screen).lower() for screen in game.screens]
    for turn, text in enumerate(texts):
        # "Misses: 1  Lives left: 6" is right. It neither ends a phrase nor counts down.
        phrase = re.search(r"\b1 +lives[a-z ]*[.,!)\n]", text)
        counted = turn == 6 and "2 lives" in as_read(texts[5])
        slip = phrase or (counted and "1 lives" in as_read(text))
        check(not slip, plural, seen=shown(game, turn))


def test_a_non_letter_or_a_repeated_hit_is_followed_by_the_usual_question():
    game = play(*SLIPS, *"slp")
    advice = "Carry on after a guess that is not one letter, or is a repeated hit."
    expect(game, len(game.typed) > len(SLIPS), advice)
    test_the_word_is_starred_and_each_right_guess_fills_it_in()  # That comes first.
    for turn, mask in enumerate(["*********", *["**ee**e**"] * 4], start=1):
        screen = game.screens[turn]
        # If an ordinary turn asks in another way, that is for marker_test.py to say.
        exact = asks(screen, mask) or not asks(game.screens[2], "**ee**e**")
        advice = f"After any guess, show {mask} again and then ask with {PROMPT!r}."
        expect(game, mask in as_read(screen) and exact, advice, turn)


if __name__ == "__main__":
    main(__file__, NAMES)
