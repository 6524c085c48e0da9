"""Tasks 6 and 8: play runs a round, with five chances."""

from script_runner import (
    SEED,
    call,
    check,
    check_no_crash,
    first_fit,
    last_screen,
    main,
    quote,
    shape,
    shows_letters,
)

import functools
import os
import re

pytest_plugins = ["script_runner"]

WORD, OTHER = "jukebox", "buzzard"  # No ordinary text has their letters together.
BOTH = (WORD, OTHER)
WRONG = ["lantern", "dolphin", "cabinet", "whistle", "mustard"]

# Change these only if a failure says so: the usual calls and questions are tried too.
WORDBANK = "wordbank.txt"  # The file that it reads, with a word to a line.
ARGUMENTS = [WORDBANK]  # What it is given if it needs anything.
OTHER_QUESTIONS = {}  # What else it asks, and the reply: {"Want a hint?": "n"}

CALLS = [[], ARGUMENTS, [WORD], [WORD, "kobujex"], ["kobujex", WORD]]
WHICH_FILE = f"This check assumes {WORDBANK}: change WORDBANK in play_test.py."
HOW_CALLED = "If play takes something other than {}, change ARGUMENTS in play_test.py."
WHAT_ASKED = (
    "If play asks for anything but answers, add that question and its reply to"
    " OTHER_QUESTIONS in play_test.py."
)
CAPITALS = f"Accept capitals too: {WORD.upper()} was not taken for {WORD}."


def attempt(typed, arguments, words=(WORD,), **options):
    options.update(files={WORDBANK: "\n".join(words) + "\n"}, replies=OTHER_QUESTIONS)
    outcome = call("play", *arguments, typed=typed, **options)
    outcome.arguments = arguments
    return outcome


def shows_puzzle(trial):
    """Return whether the puzzle came just before the answer, and after any pause."""
    shown = [shows_letters(screen, WORD) for screen in trial.screens[:-1]]
    if trial.typed == ["", WORD]:  # A pause is not the question that takes answers.
        return shown == [False, True] and differ(*trial.asked[:2])
    return trial.typed == [WORD] and shown[0]


def is_won(trial):
    return shows_puzzle(trial) and trial.fitted and WORD not in trial.screens[-2]


def follows_settings(trial):
    return trial.arguments is ARGUMENTS or "play() missing" not in trial.crash


def closes(won):
    """Return whether n ended a won round, at a question that takes no answers."""
    if not won.closing or won.asked_again or not shows_puzzle(won):
        return False
    missed = attempt([*won.typed[:-1], WRONG[0]], won.arguments, trial=True)
    return not missed.asked_again or differ(won.asked[-1], missed.asked[len(won.typed)])


@functools.lru_cache(maxsize=None)
def dialogue():
    """Return the options for `attempt` with which a round is first seen to work."""
    ways = [(typed, arguments) for arguments in CALLS for typed in ([WORD], ["", WORD])]
    trials = (attempt(*way, trial=True) for way in ways)
    won = first_fit(trials, is_won, shows_puzzle, follows_settings)
    pause = won.asked[0] if won.typed == ["", WORD] else []
    closing = won.closing if closes(won) else []
    learnt = {**dict.fromkeys(pause, ""), **dict.fromkeys(closing, "n")}
    typed = [*won.typed, "n"] if closing else won.typed
    doubts = [f"To win a round, the check typed {typed}.", WHAT_ASKED] if learnt else []
    if won.arguments not in ([], ARGUMENTS):
        doubts.append(HOW_CALLED.format(won.arguments))
    return {"arguments": won.arguments, "learnt": learnt, "doubts": doubts}


@functools.lru_cache(maxsize=None)
def play(*answers, words=(WORD,), **options):
    """Return what a round printed before, between and after the answers it took."""
    outcome = attempt(answers, words=words, **dialogue(), **options)
    if not any(shows_letters(outcome.screens[0], word) for word in words):
        explain_no_puzzle(outcome)
    check_no_crash(outcome, "play", WHAT_ASKED)
    seen = last_screen(outcome.screens)
    check(
        not outcome.asked_again,
        f"Expected the round to end after {outcome.typed}, but play asked again.",
        seen=seen,
        assumed=other_question(outcome),
    )
    check(outcome.typed, "Ask for the player's answer with input.", seen=seen)
    return outcome.screens


def explain_no_puzzle(outcome):
    """Fail a round that began with no puzzle, without which nothing can be judged."""
    advice = outcome.crash or "Expected the jumbled word before the first question."
    assumed = WHAT_ASKED if outcome.asked_again or outcome.misread else ""
    if os.path.normpath(WORDBANK) not in outcome.opened:
        if outcome.opened:
            looks = f"Your code looks for {outcome.opened[-1]}."
            full_path = os.path.isabs(outcome.opened[-1])
            check(not full_path, f"{looks} Use a name with no folder.", "play")
            check(False, looks, "play", WHICH_FILE)
        if outcome.arguments and "NameError" not in outcome.crash:
            assumed = HOW_CALLED.format(outcome.arguments)
    check(False, advice, "play", assumed, {"The round began with": outcome.screens[0]})


def after(answer, screen):
    """Return the reply to an answer, under its caption."""
    return {f"After {answer}, play printed": screen}


def differ(*questions):
    """Return whether the questions vary in both their words and their place."""
    return all(len(set(names)) > 1 for names in zip(*questions))


def other_question(outcome):
    return WHAT_ASKED if differ(*outcome.asked[-5:]) else ""


def lines(*screens):
    """Return the different lines on the screens, without their numbers."""
    return set(shape("\n".join(screens).lower()).splitlines()) - {""}


def test_task_6_shows_a_jumbled_word():
    puzzles = [play(WORD, seed=seed)[0] for seed in range(3)]
    seen = {"The round began with": puzzles[0]}
    if WORD not in quote(puzzles[0]).lower():  # It is in the middle of a long screen.
        leaks = [line for line in puzzles[0].splitlines() if WORD in line.lower()]
        seen["These of its lines have the word"] = "\n".join(leaks)
    advice = f"Show {WORD} only jumbled."
    check(any(WORD not in text.lower() for text in puzzles), advice, seen=seen)


def test_task_6_says_whether_the_answer_is_right():
    hit, miss = play(WORD)[1], play(*WRONG, WORD)[1]
    right = hit.lower().replace(WORD, "")
    wrong = miss.lower().replace(WORD, "").replace(WRONG[0], "")
    after_hit, after_miss = after(WORD, hit), after(WRONG[0], miss)
    lost = attempt(WRONG, **dialogue()).screens[-1] if dialogue()["learnt"] else ""
    told = "".join(lines(right) - lines(lost)).strip()  # A closing question is no news.
    check(told, "Tell the player when their answer is right.", seen=after_hit)
    check(wrong.strip(), "Tell the player when their answer is wrong.", seen=after_miss)
    alike = "Say one thing for the original word, and another if not."
    check(right != wrong, alike, seen={**after_hit, **after_miss})
    _, reply, *more = play(WORD.upper(), WORD)
    check(
        reply.lower().replace(WORD, "") != wrong and not more,
        CAPITALS,
        seen=after(WORD.upper(), reply),
    )
    check_near_misses(lines(right) - lines(wrong))


def check_near_misses(win):
    """Fail if a shorter or longer answer, or an anagram, ends the round as a win."""
    for near in "juke", "jukeboxes", "boxjuke":
        _, reply, *more = play(near, WORD)
        shorter, longer = sorted([near, WORD], key=len)  # One may hold the other.
        said = lines(reply.lower().replace(longer, "").replace(shorter, ""))
        check(
            more or not win or not win <= said,
            f"Accept only the word itself: {near!r} got the reply that {WORD} gets.",
            seen=after(near, reply),
        )


def test_task_6_checks_the_word_that_it_showed():
    play(WORD)  # Any other question shows up here, and is not taken for a chance.
    rounds_judged = 0
    for seed in range(40):
        puzzle, reply, *more = play(WORD, OTHER, *WRONG, words=BOTH, seed=seed)
        if shows_letters(puzzle, WORD):
            check(
                not more and OTHER not in reply.lower(),
                "Select one word for the round, and check the answer against that.",
                seen={"The round began with": puzzle, **after(WORD, reply)},
            )
            rounds_judged += 1
        if rounds_judged == 4:
            break
    advice = "Give every word a chance: the first never came in 40 rounds."
    seen = {"The last round began with": puzzle}
    check(rounds_judged, advice, assumed=SEED, seen=seen)
    if WORD not in str(dialogue()["arguments"]).lower():  # Or play is given its word.
        check_new_word()


def check_new_word():
    """Call play twice in one program, until the second round has another word."""
    seen = {}
    for seed in range(40):
        screens = play(*BOTH, *BOTH, words=BOTH, seed=seed, times=2)
        if shows_letters(screens[0], WORD):
            if shows_letters(screens[1], OTHER):
                return
            seen = {"A round began with": screens[0], "Then came": screens[1]}
    advice = f"Select a word anew in each call of play: {OTHER} never followed {WORD}."
    check(False, advice, assumed=SEED, seen=seen)


def test_task_8_gives_five_chances():
    play(WORD)
    *asked, ending = play(*WRONG, WORD)
    check(
        len(asked) >= 5,
        f"Give the player exactly 5 chances: you gave {len(asked)}, and ended after"
        f" {WRONG[: len(asked)]}.",
        seen={"That round ended with": ending},
    )
    check(
        len(asked) == 5,
        f"Expected 5 chances, but after {WRONG} play asked a sixth time.",
        seen=after(WRONG[-1], asked[-1]),
        assumed=other_question(attempt(WRONG, **dialogue())),
    )
    check_round_after(WRONG)
    check_round_after([WRONG[0], WORD])


def check_round_after(first):
    """Call play twice in one program, with a second word for one that never repeats."""
    for seed in range(40):
        screens = play(*first, *WRONG, *WRONG, words=BOTH, seed=seed, times=2)
        if shows_letters(screens[0], WORD):
            chances = len(screens[1:]) - len(first)
            gave = f"after a round of {first}, the next call gave {chances}"
            advice = f"Start each call of play with 5 chances: {gave}."
            check(chances >= 5, advice, seen=last_screen(screens))
            return


def test_task_8_ends_at_a_right_answer():
    for misses in range(5):
        *asked, ending = play(*WRONG[:misses], WORD)
        advice = f"Ask again after {WRONG[: len(asked)]}."
        check(len(asked) == misses + 1, advice, seen={"That round ended with": ending})
    for misses, chance in enumerate(["second", "third", "fourth", "fifth"], start=1):
        check_later_win(WRONG[:misses], chance)


def check_later_win(missed, chance):
    """Check that a win after those misses is like one on the first chance."""
    lost, won = lines(*play(*WRONG)), play(*missed, WORD)[-1]
    check(
        lines(won) - lost or not lines(play(WORD)[-1]) - lost,  # That is for task 6.
        f"Announce the win when {WORD} comes on the {chance} chance, after {missed}.",
        "play",
        seen={"That round ended with": won},
    )
    typed = [*missed, WORD.upper()]
    reply, *more = play(*typed, WORD)[len(typed) :]
    check(not more, CAPITALS, seen=after(typed, reply))


def test_task_8_keeps_the_word_secret_while_chances_remain():
    word = re.compile(r"\W*".join(WORD), re.IGNORECASE)  # Spaced or not.
    for seed in range(3):  # One shuffle may give the word itself.
        puzzle, *replies, _ = play(*WRONG, seed=seed)
        leaks = [after(*pair) for pair in zip(WRONG, replies) if word.search(pair[1])]
        if not leaks or word.search(puzzle):  # Task 6 judges the puzzle.
            return
    check(False, f"Do not show {WORD} while chances remain.", seen=leaks[0])


def test_task_8_keeps_the_same_word():
    for seed in range(4):
        screens = play(*WRONG, words=BOTH, seed=seed)
        other = OTHER if shows_letters(screens[0], WORD) else WORD
        seen = {"The round began with": screens[0]}
        for answer, reply in zip(WRONG, screens[1:]):
            if shows_letters(reply, other):
                seen.update(after(answer, reply))
                break
        advice = "Select the word once, before the first chance."
        check(not shows_letters("".join(screens), other), advice, seen=seen)


def test_task_8_declares_a_loss_only_after_five_wrong_answers():
    # The loss is whatever follows a fifth miss, but neither an earlier one nor a win.
    lost = play(*WRONG)[-1]
    earlier = play(*reversed(WRONG))[:-1]
    won = play(WORD)[-1]
    loss = lines(lost) - lines(won)
    seen = {"That round ended with": lost, "A win ended with": won}
    for chance, screen in enumerate(earlier, start=1):
        if loss & lines(screen):
            loss -= lines(screen)
            seen[f"Before chance {chance} of another round, play printed"] = screen
    check(loss, f"Say that the player loses after {WRONG}, and only then.", seen=seen)
    last_chance = play(*WRONG[:4], WORD)[-1]
    check(
        loss - lines(last_chance),
        f"Let {WORD} win on the fifth chance, after {WRONG[:4]}.",
        seen={"That round ended with": last_chance},
    )
    typed = [*WRONG[:4], WORD.upper()]
    capitals = play(*typed, WORD)[-1]
    check(loss - lines(capitals), CAPITALS, seen=after(typed, capitals))


if __name__ == "__main__":
    main(__file__)
