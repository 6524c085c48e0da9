"""Cases for the checks to judge: a learner's files, and the check to run on them."""

import script_runner

import collections
import os
import re

import pytest

import marker_test
import solutions
from helpers import ROOT
from solutions import FILE_OF_TASK, edited

HANGMAN = "Learner_Any_Hangman.py"
CONSTANT = r"[A-Z] in \w+_test\.py"  # How a message names an assumption.

Case = collections.namedtuple("Case", "files check prefix constant", defaults=["", ""])


def jumble(task, edits=(), constant="", source=solutions.JUMBLE):
    files = (("jumble.py", edited(source, dict(edits))),)
    return Case(files, FILE_OF_TASK[task], f"test_task_{task}", constant)


def marker(edits):
    files = (HANGMAN, edited(solutions.HANGMAN, edits)), ("settings.py", "LIVES = 7")
    return Case(files, "marker")


def checklist(edits):
    return Case(((HANGMAN, edited(solutions.HANGMAN, edits)),), "hangman", "test_")


def wordle(edits, constant=""):
    script = edited(solutions.WORDLE, edits)
    files = ("main.py", script), ("data/five.txt", solutions.FIVE_TXT)
    return Case(files, "wordle", "test_", constant)


def each(names, rows):
    """Parametrise a test with rows, each of which starts with its id."""
    return pytest.mark.parametrize(names, [pytest.param(*r[1:], id=r[0]) for r in rows])


def judge(case, folder):
    """Return the marker's broken rules, or any other check's failures."""
    os.chdir(folder)
    for name, text in case.files:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    if case.check == "marker":
        return marker_test.broken_rules(folder / case.files[0][0])
    return advice_of(case.check, case.prefix, case.constant)


def advice_of(check, prefix, constant):
    """Run those tests of a check from the working folder; return their failures."""
    script_runner.STOPPED.clear()
    script_runner.SAID.clear()
    file = ROOT / f"tests/{check}_test.py"
    source = file.read_text(encoding="utf-8")
    if constant:
        source = re.sub(f"(?m)^{constant.split()[0]} = .*", constant, source)
    names, advice = {"__name__": check, "__file__": str(file)}, []
    exec(source, names)
    for test in [names[name] for name in names if name.startswith(prefix)]:
        try:
            test()
        except pytest.fail.Exception as failure:
            advice.append(failure.msg)
        except pytest.skip.Exception:
            assert advice
    return advice
