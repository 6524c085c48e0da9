"""Tasks 6 and 8: play() or play(filepath) runs a round, with five chances."""

import os
import re

from script_runner import call, check, main, shows_letters

pytest_plugins = ["script_runner"]

WORD, OTHER = "jukebox", "vampire"
WRONG = ["lantern", "dolphin", "cabinet", "whistle", "mustard"]

# Three guesses, which you can change to suit your own play.
WORDBANK = "wordbank.txt"  # The file that it reads, with a word to a line.
ARGUMENTS = [WORDBANK]  # What it is given if it needs anything. For play(word): [WORD]
OTHER_QUESTIONS = {}  # What else it asks, and the reply: {"Play again?": "n"}

HOW_CALLED = (
    "This check calls play() or, if that needs arguments, play(filepath). If yours"
    " takes something else, such as the word, change ARGUMENTS in play_test.py."
)
WHAT_ASKED = (
    "This check assumes that play asks only for answers. If it asks anything else,"
    " such as 'Play again?', add that to OTHER_QUESTIONS in play_test.py."
)


def play(*answers, words=(WORD,), seed=1):
    """Return what a round printed before, between and after the answers it took."""
    options = {"typed": answers, "replies": OTHER_QUESTIONS, "seed": seed}
    options["files"] = {WORDBANK: "\n".join(words) + "\n"}
    outcome = call("play", **options)
    assumed = WHAT_ASKED
    if "play() missing" in outcome.crash:
        outcome = call("play", *ARGUMENTS, **options)
        assumed = f"{HOW_CALLED} {WHAT_ASKED}"
    check_start(outcome, words, assumed)
    check(not outcome.crash, f"{outcome.crash} {assumed}")
    check(
        not outcome.asked_again,
        f"Expected the round to end after {list(answers)}, but play asked"
        f" {outcome.asked_again}. {assumed}",
    )
    check(len(outcome.screens) > 1, "Ask for the player's answer with input.")
    return [screen.lower() for screen in outcome.screens]


def check_start(outcome, words, assumed):
    """Check that the round began with a puzzle, without which nothing can be judged."""
    first = outcome.screens[0]
    if any(shows_letters(first, word) for word in words):
        return
    if outcome.opened and os.path.normpath(WORDBANK) not in outcome.opened:
        seen = f"Your code looks for {outcome.opened[-1]}."
        assumed = f"This check assumes {WORDBANK}: change WORDBANK in play_test.py."
        check(False, f"{seen} {assumed}", stops="play")
    seen = f"Expected the jumbled word before the first question, not {first!r}."
    check(False, f"{outcome.crash or seen} {assumed}", stops="play")


def lines(*screens):
    """Return the different lines on the screens, without their numbers."""
    return set(re.sub(r"\d", "", "\n".join(screens)).splitlines()) - {""}


def test_task_6_shows_a_jumbled_word():
    puzzles = [play(WORD, seed=seed)[0] for seed in range(3)]
    check(any(WORD not in text for text in puzzles), "Jumble the word that you show.")


def test_task_6_says_whether_the_answer_is_right():
    right = play(WORD)[1].replace(WORD, "")
    wrong = play(*WRONG, WORD)[1].replace(WORD, "").replace(WRONG[0], "")
    check(right.strip(), "Tell the player when their answer is right.")
    check(wrong.strip(), "Tell the player when their answer is wrong.")
    check(right != wrong, "Say one thing for the original word, and another if not.")
    _, reply, *more = play(WORD.upper(), WORD)
    check(reply.replace(WORD, "") != wrong and not more, "Accept capitals too.")


def test_task_6_checks_the_word_that_it_showed():
    play(WORD)  # Any other question shows up here, and is not taken for a chance.
    rounds_judged = 0
    for seed in range(40):
        screens = play(WORD, OTHER, *WRONG, words=[WORD, OTHER], seed=seed)
        if shows_letters(screens[0], WORD):
            check(
                len(screens) == 2 and OTHER not in screens[1],
                "Select one word for the round, and check the answer against that.",
            )
            rounds_judged += 1
        if rounds_judged == 4:
            break
    check(rounds_judged, "Give every word a chance: the first never came in 40 rounds.")


def test_task_8_gives_five_chances():
    play(WORD)
    asked = len(play(*WRONG, WORD)) - 1
    check(asked >= 5, f"Give the player exactly 5 chances: you gave {asked}.")
    check(asked == 5, f"Expected 5 chances, but play asked a sixth time. {WHAT_ASKED}")


def test_task_8_ends_at_a_right_answer():
    for misses in range(5):
        asked = len(play(*WRONG[:misses], WORD)) - 1
        check(asked == misses + 1, f"Ask again after wrong answer number {asked}.")


def test_task_8_keeps_the_same_word():
    for seed in range(4):
        text = "".join(play(*WRONG, words=[WORD, OTHER], seed=seed))
        shown = [word for word in (WORD, OTHER) if shows_letters(text, word)]
        check(len(shown) == 1, "Select the word once, before the first chance.")


def test_task_8_declares_a_loss_only_after_five_wrong_answers():
    # The loss is whatever follows a fifth miss, but neither an earlier one nor a win.
    loss = lines(play(*WRONG)[-1])
    loss -= lines(*play(*reversed(WRONG))[:-1], play(WORD)[-1])
    check(loss, "Say that the player loses after 5 wrong answers, and only then.")
    last_chance = lines(play(*WRONG[:4], WORD)[-1])
    check(loss - last_chance, "Let a right answer on the fifth chance win.")


if __name__ == "__main__":
    main(__file__)
