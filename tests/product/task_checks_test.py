"""The checks at the top of tests/ pass right solutions and explain wrong ones."""

import re
import runpy
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import Mock
from xml.etree import ElementTree

import pytest

import solutions
from helpers import HANGMAN, JUMBLE, ROOT, WORDLE, run
from solutions import FILE_OF_TASK, STEPS, STUBS, edited

TESTS = ROOT / "tests"
FILES = sorted({f"{name}_test.py" for name in FILE_OF_TASK.values()})
MARKER = runpy.run_path(str(TESTS / "marker_test.py"))
QUICK = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}

RIGHT = {
    name: edited(solutions.JUMBLE, edits)
    for name, edits in solutions.RIGHT_JUMBLES.items()
}
RIGHT["ours"] = (JUMBLE / "jumble.py").read_text(encoding="utf-8")
# Every other unfinished solution has its later functions as stubs, not missing.
UNFINISHED = {
    f"up to task {done}": STUBS * (done % 2 == 0) + "".join(STEPS[:done])
    for done in range(10)
}


def check_jumbles(top, place, learners):
    """Check each solution with its test files, all in one run; yield each test."""
    for number, (text, files) in enumerate(learners.values()):
        home = top / f"learner{number}"
        (home / place).mkdir(parents=True)
        (home / "jumble.py").write_text(text, encoding="utf-8")
        (home / "wordbank.txt").write_text("precious")
        for file in files:
            shutil.copy(TESTS / file, home / place)
    options = ["--import-mode=importlib", "--assert=plain", "--junitxml=report.xml"]
    options.append(f"--basetemp={top / '.tmp'}")
    run("-m", "pytest", *options, cwd=top, patience=900, **QUICK)  # Hundreds of tests.
    assert {bank.read_text() for bank in top.glob("l*/wordbank.txt")} == {"precious"}
    for case in ElementTree.parse(top / "report.xml").iter("testcase"):
        name = list(learners)[int(re.match(r"learner(\d+)", case.get("classname"))[1])]
        task = int(re.match(r"test_task_(\d)_", case.get("name"))[1])
        yield name, task, [fault.text for fault in case]


@pytest.fixture(scope="module")
def verdicts(tmp_path_factory):
    """Return the advice for each Jumble, by task. Half have a tests folder."""
    learners = [(name, (text, FILES)) for name, text in {**RIGHT, **UNFINISHED}.items()]
    for name, (task, _, edits) in solutions.WRONG_JUMBLES.items():
        files = [f"{FILE_OF_TASK[task]}_test.py"]
        learners.append((name, (edited(solutions.JUMBLE, edits), files)))
    halves = [
        check_jumbles(tmp_path_factory.mktemp("class"), place, dict(learners[half::2]))
        for half, place in enumerate([".", "tests"])
    ]
    advice = {name: {} for name, _ in learners}
    with ThreadPoolExecutor(2) as pool:
        for tests in pool.map(list, halves):
            for name, task, faults in tests:
                advice[name].setdefault(task, []).extend(faults)
    return advice


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_jumble_passes_every_task(verdicts, name):
    assert verdicts[name] == {task: [] for task in range(1, 10)}


@pytest.mark.parametrize("done", range(10))
def test_an_unfinished_jumble_fails_just_the_later_tasks(verdicts, done):
    failed = [task for task, advice in verdicts[f"up to task {done}"].items() if advice]
    assert sorted(failed) == list(range(done + 1, 10))


@pytest.mark.parametrize("name", solutions.WRONG_JUMBLES)
def test_a_wrong_jumble_is_told_what_to_fix(verdicts, name):
    task, advice, _ = solutions.WRONG_JUMBLES[name]
    assert advice in " ".join(verdicts[name][task])


def test_every_failure_is_one_line_of_advice(verdicts):
    for tasks in verdicts.values():
        for advice in tasks.values():
            assert all(re.fullmatch(r"[A-Z].*\.", text) for text in advice), advice


def test_the_six_files_run_a_solution_in_the_same_way():
    texts = [(TESTS / name).read_text(encoding="utf-8") for name in FILES]
    assert len({text[text.index("# The rest runs your code") :] for text in texts}) == 1


def test_a_file_alone_checks_one_task_as_a_script():
    Path("jumble.py").write_text("".join(STEPS[:4]))
    Path("tests").mkdir()
    script = shutil.copy(TESTS / "check_answer_test.py", "tests")
    assert run(script, "-k", "task_4", cwd=".", **QUICK)[0] == 0
    status, out, _ = run(script, "-k", "task_9", cwd=".", **QUICK)
    assert status == 1
    assert "\nPrint a hint when 'desert' is given for 'design'.\n" in out


@pytest.mark.parametrize("name", FILES)
def test_as_a_script_each_gives_its_status_or_asks_for_pytest(name, monkeypatch):
    script = str(TESTS / name)
    monkeypatch.setattr(sys, "argv", [script])
    monkeypatch.setattr(pytest, "main", Mock(return_value=7))
    with pytest.raises(SystemExit) as stop:
        runpy.run_path(script, run_name="__main__")
    assert stop.value.code == 7
    pytest.main.assert_called_once_with([script, "-q", "-rN"])
    monkeypatch.setitem(sys.modules, "pytest", None)
    with pytest.raises(SystemExit, match="pip install pytest"):
        runpy.run_path(script, run_name="__main__")


def hangman_with(edits, folder="."):
    script = Path(folder, "Learner_Any_Hangman.py")
    script.write_text(edited(solutions.HANGMAN, edits))
    return script


@pytest.fixture(scope="module")
def broken_rules(tmp_path_factory):
    """Return the rules that each hangman breaks."""
    wrong = {name: edits for name, (_, edits) in solutions.WRONG_HANGMEN.items()}
    table = {**solutions.RIGHT_HANGMEN, **wrong}
    scripts = [hangman_with(e, tmp_path_factory.mktemp("gist")) for e in table.values()]
    with ThreadPoolExecutor(2) as pool:
        return dict(zip(table, pool.map(MARKER["broken_rules"], scripts)))


@pytest.mark.parametrize("name", solutions.RIGHT_HANGMEN)
def test_a_right_hangman_breaks_no_rule(broken_rules, name):
    assert broken_rules[name] == {}


@pytest.mark.parametrize("name", solutions.WRONG_HANGMEN)
def test_a_wrong_hangman_breaks_just_these_rules(broken_rules, name):
    assert set(broken_rules[name]) == set(solutions.WRONG_HANGMEN[name][0].split())


def test_the_wrong_hangmen_break_every_rule_between_them():
    broken = " ".join(rules for rules, _ in solutions.WRONG_HANGMEN.values())
    assert set(broken.split()) == set(MARKER["RULES"])


def test_the_marker_alone_gives_a_status_and_quotes_the_script():
    Path("tests").mkdir()
    marker = shutil.copy(TESTS / "marker_test.py", "tests")
    assert run(marker, cwd=".")[0] == 2
    hangman_with({})
    passed = "Learner_Any_Hangman.py: every rule held.\n"
    assert run(marker, cwd=".") == (0, passed, "")
    hangman_with({"you lose": "game over"}).rename("other.py")
    status, out, _ = run(marker, "other.py", cwd=".")
    assert status == 1
    assert f"\n{MARKER['RULES']['loss']}.\n    | game over\n" in out


@pytest.mark.parametrize(
    ("test", "name", "edits", "failures"),
    [
        ("hangman", "Lovelace_Ada_Hangman.py", {}, 0),
        ("hangman", "Lovelace_Ada_Hangman.py", {"LIVES = 7": "LIVES = 6"}, 2),
        (
            "wordle",
            "main.py",
            {"Congratulations,": "Yes!", "{move}. Guess": "Go {move}"},
            0,
        ),
        ("wordle", "main.py", {'marks += "^"': 'marks += "."'}, 3),
    ],
)
def test_our_scripts_may_be_renamed_and_reworded_but_not_broken(
    test, name, edits, failures
):
    source = (HANGMAN if test == "hangman" else WORDLE).read_text(encoding="utf-8")
    Path(name).write_text(edited(source, edits), encoding="utf-8")
    shutil.copy(TESTS / f"{test}_test.py", ".")
    status, out, _ = run("-m", "pytest", "-q", "-rf", cwd=".", **QUICK)
    assert (status, out.count("\nFAILED ")) == (min(failures, 1), failures)
