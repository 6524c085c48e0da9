"""The checks at the top of tests/ pass right solutions and explain wrong ones."""

from script_runner import SEED

import re
from pathlib import Path

import pytest

import marker_test
import play_test
import solutions
from helpers import PROMPT
from judging import CONSTANT, HANGMAN, checklist, each, jumble, marker, wordle
from solutions import EXIT, FILE_OF_TASK, NO_FIT, STEPS, STUBS, WORDLES, WRONG_HANGMEN

SCREEN = r"\n.*:(?:\n    \| .*)+"  # A caption, and the block below it.


def words_of(text):
    """Return a failure, or what a row expects of one, without its screens."""
    return re.sub(SCREEN, "", text).replace("\n", " ")


def check_screens(failure, expected):
    if screens := re.findall(SCREEN, expected):
        assert re.findall(SCREEN, failure) == screens


def check_told(failures, expected):
    """Check that a failure has the expected words and screens, and none is repeated."""
    told = [text for text in failures if words_of(expected) in words_of(text)]
    assert told, failures
    check_screens(told[0], expected)
    assert len(set(map(words_of, failures))) == len(failures)


@each(
    "done, to_do",
    [
        (
            f"task {task}",
            jumble(task, source="".join(STEPS[:task])),
            jumble(task, source=STUBS * (task % 2) + "".join(STEPS[: task - 1])),
        )
        for task in FILE_OF_TASK
    ],
)
def test_a_task_passes_once_it_is_done_and_not_before(verdict, done, to_do):
    assert verdict(done) == []
    assert verdict(to_do)


@each("case", [(name, jumble(*row)) for name, row in solutions.RIGHT_JUMBLES.items()])
def test_a_right_jumble_passes(verdict, case):
    assert verdict(case) == []


@each(
    "case, pattern",
    [
        (name, jumble(task, edits), pattern)
        for name, (task, pattern, edits) in solutions.UNEXPECTED_JUMBLES.items()
    ],
)
def test_a_failure_caused_by_an_assumption_names_its_constant_once(
    verdict, case, pattern
):
    advice = verdict(case)
    assert re.search(words_of(pattern), words_of(advice[0]))
    check_screens(advice[0], pattern)
    assert len(re.findall(CONSTANT, " ".join(advice))) == 1


@each(
    "case, expected",
    [
        (f"task {task}: {words_of(expected)[:40]}", jumble(task, edits), expected)
        for task, rows in solutions.WRONG_JUMBLES.items()
        for expected, edits in rows
    ],
)
def test_a_wrong_jumble_is_told_what_to_fix_in_a_line(verdict, case, expected):
    advice = verdict(case)
    check_told(advice, expected)
    assert not re.search(CONSTANT, " ".join(advice))
    for text in advice:
        line = re.sub(rf"{SCREEN}|\n{re.escape(SEED)}$", "", text)
        assert re.fullmatch(r"[A-Z].*\.", line), advice


@each("case", [("printed", jumble(2, {'return "".join(letters)': "print(*letters)"}))])
def test_a_jumble_that_is_not_returned_is_told_only_that(verdict, case):
    assert verdict(case) == ["Return one string, not None."]


@each(
    "case",
    [
        (name, jumble(6, edits)._replace(prefix="test_"))
        for name, edits in solutions.SLIPS.items()
    ],
)
def test_a_slip_on_every_chance_is_told_once_for_both_tasks(verdict, case):
    assert len(verdict(case)) == 1, verdict(case)


@each(
    "case",
    [
        ("a new puzzle", jumble(6, solutions.NEW_PUZZLES)),
        ("a new question", jumble(6, solutions.NEW_QUESTIONS)),
    ],
)
def test_a_fault_is_said_once_even_if_its_screens_differ(verdict, case):
    (advice,) = verdict(case)
    assert advice.startswith("Expected the round to end after ['jukebox']")


HUNDREDS = "print(*range(3000), sep='\\n')"


@each(
    "case",
    [
        ("hangman", checklist({solutions.SHOW: HUNDREDS})),
        ("check_answer", jumble(9, {solutions.MARKS: f"{HUNDREDS} or word"})),
        (
            "get_user_command",
            jumble(
                5, {"while True:": "while not print('x' * 9999):", "1 play": "Play"}
            ),
        ),
        ("play", jumble(6, {solutions.SHOW_PUZZLE: HUNDREDS})),
        ("wordle", wordle({"words = ": f"{HUNDREDS}; exit(); words = "})),
    ],
)
def test_a_flood_of_text_gives_a_short_failure(verdict, case):
    advice = verdict(case)[0]
    assert "..." in re.search(SCREEN, advice)[0]
    assert len(advice) < 1000


@each(
    "with_os, with_sys",
    [
        (
            f"task {task}",
            jumble(task, source=EXIT.format(function, "os._exit")),
            jumble(task, source=EXIT.format(function, "sys.exit")),
        )
        for task, function in FILE_OF_TASK.items()
    ],
)
def test_os_exit_in_a_function_gets_the_advice_that_sys_exit_gets(
    verdict, with_os, with_sys
):
    advice = verdict(with_os)
    assert advice == verdict(with_sys)
    assert "ended at line 3 of jumble.py: use return" in advice[0]


@each("case", [("task 5", jumble(5, source=solutions.HIDDEN_EXIT))])
def test_a_bare_except_does_not_hide_os_exit(verdict, case):
    assert "ended at line 4 of jumble.py: use return" in verdict(case)[0]


@each("case", [(name, marker(row)) for name, row in solutions.RIGHT_HANGMEN.items()])
def test_a_right_hangman_breaks_no_rule(verdict, case):
    assert verdict(case) == {}


@each(
    "case, rules",
    [(name, marker(edits), rules) for name, (rules, edits) in WRONG_HANGMEN.items()],
)
def test_a_wrong_hangman_breaks_just_its_listed_rules(verdict, case, rules):
    assert set(verdict(case)) == set(rules.split())


def test_the_wrong_hangmen_break_every_rule_between_them():
    broken = " ".join(rules for rules, _ in WRONG_HANGMEN.values())
    assert {*broken.split(), "name"} == set(marker_test.RULES)


@pytest.mark.parametrize("name", ["O'Brien_Jo_Hangman.py", "Van Dyke_Jo_Hangman.py"])
def test_a_name_that_a_shell_would_split_breaks_a_rule(name):
    Path(name).write_text(solutions.HANGMAN)
    assert list(marker_test.broken_rules(Path(name))) == ["name"]


REPEATS = "End the game at the seventh wrong guess even if some were repeats"
SHOWN = [
    ("lives restored", "held only banana. The check typed: z q x a j k v w\n"),
    ("a crash on a repeat", "The check typed: a a\n"),
    ("a banner", "The list held only banana. The check typed nothing.\n"),
    ("a tall banner", "nothing.\n    | ** Hangman **\n    | 0\n"),
    ("a tall banner", f"\n    | 8\n    | ******\n    | {PROMPT}\n\nThen"),
    ("a banner in a long screen", "have stars:\n    | ** Hangman **\n    | ******\n\n"),
    (
        "a comma above a gallows",
        "a z n b\n    | Congratulations, you win\n    | Rule.\n",
    ),
    ("an empty word", "100 words. In one game the check saw:\n    | congratulations"),
    ("an index past the end", "In one game the check saw:\n    | Traceback"),
    ("never the first word", "next.\n    | In 1200 games, going by the stars"),
    ("free repeats", REPEATS),
    ("a repeat that skips the test for a loss", REPEATS),
    ("a word left in", "Show the word that came from word_list.txt"),
    ("a pause", "time.sleep counts.\n"),
    ("a pause", "The check typed nothing.\n"),
    ("a pause after a miss", "The check typed: a z\n"),
    ("a pause at the end", "The check typed: a z n b\n"),
    ("a loop at the start", "The check typed nothing.\n"),
    ("an endless loop", "The check typed: a z\n"),
    ("a title and a pause", "Your script waited where the text below ends."),
    ("a title and a pause", "| Guess one letter at a time. Press Enter\n\nThen"),
    ("never started", "no file, and ended without asking anything"),
    ("a spare list", "It tried to open mine.txt\n"),
    ("dashes", "a * for each hidden letter"),
    ("another list", "No such file or directory: 'words_list.txt'"),
    ("a missing score", "No such file or directory: 'highscore.txt'"),
    ("a package that is here", "No module named 'pytest'"),
    ("a second file", "No module named 'settings'"),
]


@each(
    "case, shown",
    [(name, marker(WRONG_HANGMEN[name][1]), shown) for name, shown in SHOWN],
)
def test_the_marker_check_shows_what_it_saw(verdict, case, shown):
    assert shown in marker_test.report(HANGMAN, verdict(case))


@each(
    "case, expected",
    [(name, wordle(*row), expected) for name, (expected, *row) in WORDLES.items()],
)
def test_a_wordle_is_judged_by_its_behaviour(verdict, case, expected):
    advice = verdict(case)
    assert len(advice) == bool(expected), advice
    if expected:
        check_told(advice, expected)
    named = expected.startswith(NO_FIT) or "Before the first guess" in expected
    assert " ".join(advice).count("SET_UP") == named
    assumed = expected.startswith(NO_FIT) or "assumes" in expected
    assert " ".join(advice).count("assumes") == assumed


@each("case", [("x", wordle(WORDLES["one move"][1])._replace(prefix="test_x"))])
def test_the_check_of_x_shows_its_screen_when_run_alone(verdict, case):
    check_told(verdict(case), WORDLES["one move"][0])


@each(
    "case",
    [
        (name, wordle(WORDLES[name][1]))
        for name in ["a shuffled list", "line ends kept"]
    ],
)
def test_a_wordle_that_nothing_fits_hears_of_its_setting_first(verdict, case):
    (advice,) = verdict(case)
    assert re.fullmatch(
        rf"{re.escape(NO_FIT)}{SCREEN * 2}\nBefore the first guess, the check typed"
        r" \['fakes'\]\..* change SET_UP .*put \"fakes\" in its place.*"
        rf"{re.escape(solutions.EVERY_WORD)}.* lose their line ends\.",
        advice,
    )
    assert "break" not in advice


@each(
    "case", [("the same words", wordle({**solutions.CLOSING, "Again? ": "Turn 7> "}))]
)
def test_one_more_guess_is_no_closing_question(verdict, case):
    check_told(verdict(case), "Six moves are allowed, but the game asked again.")


def test_rounds_that_never_start_with_the_first_word_are_told_of_seed(monkeypatch):
    """A seed from the clock may change between one of the check's runs and the next."""
    monkeypatch.setattr(play_test, "play", lambda *_, **__: ["drazzub", "drazzub"])
    monkeypatch.setattr("script_runner.SAID", set())
    monkeypatch.setattr("script_runner.DOUBTS", [])
    with pytest.raises(pytest.fail.Exception, match=f"never followed.*\n{SEED}$"):
        play_test.check_new_word()


@each(
    "case, reason",
    [
        (name, checklist(edits), reason)
        for name, (reason, edits) in solutions.CHECKLISTS.items()
    ],
)
def test_the_checklist_gives_one_true_reason(verdict, case, reason):
    (advice,) = verdict(case)
    check_told([advice], reason)


@each("case", [("six lives", checklist({**solutions.LIVES, '"", 7': '"", 6'}))])
def test_the_checklist_shows_the_end_of_a_game_that_ends_too_soon(verdict, case):
    ending = solutions.after_guess(6, "you lose")
    check_told(verdict(case), "Play on after six misses" + ending)
    check_told(verdict(case), "End at exactly the seventh wrong guess." + ending)


@each(
    "case", [(name, checklist(row)) for name, row in solutions.RIGHT_CHECKLISTS.items()]
)
def test_a_right_hangman_passes_the_checklist(verdict, case):
    assert verdict(case) == []


@each(
    "case",
    [
        (name, checklist({**edits, '"", 7': '"", 8'}))
        for name, edits in solutions.OTHER_STARS.items()
    ],
)
def test_other_faults_in_the_stars_hide_no_second_reason(verdict, case):
    stars, lives, *_ = verdict(case)
    assert "a * for each hidden letter" in stars
    assert lives.startswith("End at exactly the seventh wrong guess.")
