"""The checks at the top of tests/ pass right solutions and explain wrong ones."""

import os
import re
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

import marker_test
import script_runner
import solutions
from helpers import ROOT
from solutions import EXIT, FILE_OF_TASK, STEPS, STUBS, edited

HANGMAN = "Learner_Any_Hangman.py"
CONSTANT = r"[A-Z] in \w+_test\.py"  # How a message names an assumption.


def advice_of(folder, check, prefix, constant=""):
    """Run those tests of a check from the learner's folder; return their failures."""
    os.chdir(folder)
    script_runner.STOPPED.clear()
    script_runner.SAID.clear()
    source = (ROOT / f"tests/{check}_test.py").read_text(encoding="utf-8")
    if constant:
        source = re.sub(f"(?m)^{constant.split()[0]} = .*", constant, source)
    names, advice = {"__name__": check}, []
    exec(source, names)
    for test in [names[name] for name in names if name.startswith(prefix)]:
        try:
            test()
        except pytest.fail.Exception as failure:
            advice.append(failure.msg)
        except pytest.skip.Exception:
            assert advice
    return advice


def marker_rules(folder):
    return marker_test.broken_rules(folder / HANGMAN)


@pytest.fixture(scope="module")
def verdict(tmp_path_factory):
    """Start checking every solution, two at a time; return a way to get a verdict."""
    jobs = {}

    def start(key, files, judge, *arguments):
        folder = tmp_path_factory.mktemp("learner")
        for name, text in files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
        jobs[key] = pool.submit(judge, folder, *arguments)

    def jumble(name, task, source, *constant):
        check = FILE_OF_TASK[task], f"test_task_{task}", *constant
        start((name, task), {"jumble.py": source}, advice_of, *check)

    def hangman(name, edits):
        files = {HANGMAN: edited(solutions.HANGMAN, edits), "settings.py": "LIVES = 7"}
        start(name, files, marker_rules)

    with ProcessPoolExecutor(2) as pool:
        for task in FILE_OF_TASK:
            jumble("done", task, "".join(STEPS[:task]))
            jumble("to do", task, STUBS * (task % 2) + "".join(STEPS[: task - 1]))
            jumble("sys", task, EXIT.format(FILE_OF_TASK[task], "sys.exit"))
            jumble("os", task, EXIT.format(FILE_OF_TASK[task], "os._exit"))
        for name, (task, edits, *constant) in solutions.RIGHT_JUMBLES.items():
            jumble(name, task, edited(solutions.JUMBLE, edits), *constant)
        for name, (task, _, edits) in solutions.UNEXPECTED_JUMBLES.items():
            jumble(name, task, edited(solutions.JUMBLE, edits))
        for task, rows in solutions.WRONG_JUMBLES.items():
            for advice, edits in rows:
                jumble(advice, task, edited(solutions.JUMBLE, edits))
        jumble("no return", 6, edited(solutions.JUMBLE, solutions.NEW_PUZZLES))
        jumble("bare except", 5, solutions.HIDDEN_EXIT)
        for name, edits in solutions.RIGHT_HANGMEN.items():
            hangman(name, edits)
        for name, (_, edits) in solutions.WRONG_HANGMEN.items():
            hangman(name, edits)
        for name, (_, edits) in solutions.CHECKLISTS.items():
            files = {HANGMAN: edited(solutions.HANGMAN, edits)}
            start((name, "checklist"), files, advice_of, "hangman", "test_")
        for name, edits in solutions.OTHER_STARS.items():
            files = {HANGMAN: edited(solutions.HANGMAN, {**edits, '"", 7': '"", 8'})}
            start((name, "eight lives"), files, advice_of, "hangman", "test_")
        files = {HANGMAN: edited(solutions.HANGMAN, solutions.OS_EXIT)}
        start("os._exit", files, advice_of, "hangman", "test_")
        for name, (_, edits, *constant) in solutions.WORDLES.items():
            files = {"main.py": edited(solutions.WORDLE, edits)}
            files["data/five.txt"] = solutions.FIVE_TXT
            start((name, "wordle"), files, advice_of, "wordle", "test_", *constant)
        yield lambda key: jobs[key].result()
        for job in jobs.values():
            job.cancel()


@pytest.mark.parametrize("task", FILE_OF_TASK)
def test_a_task_passes_once_it_is_done_and_not_before(verdict, task):
    assert verdict(("done", task)) == []
    assert verdict(("to do", task))


@pytest.mark.parametrize("name", solutions.RIGHT_JUMBLES)
def test_a_right_jumble_passes(verdict, name):
    assert verdict((name, solutions.RIGHT_JUMBLES[name][0])) == []


@pytest.mark.parametrize("name", solutions.UNEXPECTED_JUMBLES)
def test_a_failure_caused_by_an_assumption_names_its_constant_once(verdict, name):
    task, pattern, _ = solutions.UNEXPECTED_JUMBLES[name]
    advice = verdict((name, task))
    assert re.search(pattern, advice[0])
    assert len(re.findall(CONSTANT, " ".join(advice))) == 1


@pytest.mark.parametrize("task", FILE_OF_TASK)
def test_a_wrong_jumble_is_told_what_to_fix_in_a_line(verdict, task):
    for expected, _ in solutions.WRONG_JUMBLES[task]:
        advice = verdict((expected, task))
        assert expected in " ".join(advice)
        assert not re.search(CONSTANT, " ".join(advice))
        assert len(set(advice)) == len(advice)
        assert all(re.fullmatch(r"[A-Z].*\.", text) for text in advice), advice


def test_a_fault_is_said_once_even_if_its_screens_differ(verdict):
    (advice,) = verdict(("no return", 6))
    assert advice.startswith("Expected the round to end after ['jukebox']")


@pytest.mark.parametrize("task", FILE_OF_TASK)
def test_os_exit_in_a_function_gets_the_advice_that_sys_exit_gets(verdict, task):
    advice = verdict(("os", task))
    assert advice == verdict(("sys", task))
    assert "ended at line 3 of jumble.py: use return" in advice[0]


def test_a_bare_except_does_not_hide_os_exit(verdict):
    assert "ended at line 4 of jumble.py: use return" in verdict(("bare except", 5))[0]


@pytest.mark.parametrize("name", solutions.RIGHT_HANGMEN)
def test_a_right_hangman_breaks_no_rule(verdict, name):
    assert verdict(name) == {}


@pytest.mark.parametrize("name", solutions.WRONG_HANGMEN)
def test_a_wrong_hangman_breaks_just_its_listed_rules(verdict, name):
    assert set(verdict(name)) == set(solutions.WRONG_HANGMEN[name][0].split())


def test_the_wrong_hangmen_break_every_rule_between_them():
    broken = " ".join(rules for rules, _ in solutions.WRONG_HANGMEN.values())
    assert {*broken.split(), "name"} == set(marker_test.RULES)


@pytest.mark.parametrize("name", ["O'Brien_Jo_Hangman.py", "Van Dyke_Jo_Hangman.py"])
def test_a_name_that_a_shell_would_split_breaks_a_rule(name):
    Path(name).write_text(solutions.HANGMAN)
    assert list(marker_test.broken_rules(Path(name))) == ["name"]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("lives restored", "held only banana. The check typed: z q x a j k v w\n"),
        ("a crash on a repeat", "The check typed: a a\n"),
        ("a banner", "The list held only banana. The check typed nothing.\n"),
        ("a tall banner", "nothing.\n    | ** Hangman **\n    | ******\n\nThen"),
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
    ],
)
def test_the_marker_check_shows_what_it_saw(verdict, name, shown):
    assert shown in marker_test.report(HANGMAN, verdict(name))


@pytest.mark.parametrize("name", solutions.WORDLES)
def test_a_wordle_is_judged_by_its_behaviour(verdict, name):
    expected, advice = solutions.WORDLES[name][0], verdict((name, "wordle"))
    assert bool(advice) == bool(expected), advice
    assert expected in " ".join(advice)
    assumed = bool(re.search("SET_UP|assumes|that pick|if none", expected))
    assert " ".join(advice).count("assumes") == assumed
    assert len(set(advice)) == len(advice)


@pytest.mark.parametrize("name", ["a random secret", "no break", "line ends kept"])
def test_a_wordle_that_goes_on_is_given_the_rules_first_and_no_guess(verdict, name):
    (advice,) = verdict((name, "wordle"))
    seen, _, settings = advice.partition(f" {solutions.TWO_FAULTS} ")
    assert re.fullmatch(r"After \['fakes', 'fakes'\], the game went on .*'\.", seen)
    assert settings.startswith("This check assumes")
    assert settings.endswith("or to [] if none.")
    assert "break" not in advice


@pytest.mark.parametrize("name", solutions.CHECKLISTS)
def test_the_checklist_gives_one_true_reason(verdict, name):
    (advice,) = verdict((name, "checklist"))
    assert solutions.CHECKLISTS[name][0] in advice


def test_a_whole_hangman_may_end_with_os_exit(verdict):
    assert verdict("os._exit") == []


@pytest.mark.parametrize("name", solutions.OTHER_STARS)
def test_other_faults_in_the_stars_hide_no_second_reason(verdict, name):
    stars, lives, *_ = verdict((name, "eight lives"))
    assert "a * for each hidden letter" in stars
    assert lives.startswith("End at exactly the seventh wrong guess.")
