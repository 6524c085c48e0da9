"""The scripts in tools/. These tests do not need SCOWL."""

import ast
import random
import re
import shutil
import sys
from pathlib import Path

import pytest

import helpers
import wordle
from tools import build_words

OUTLINE = helpers.ROOT / "tools/outline.py"
PLAIN = helpers.ROOT / "tools/plain_wordle.py"
STEMS = "cat carry hope stop tall taller tallest teach teacher mas for"
DICTIONARY = set(STEMS.split())


def test_inflections_are_found_and_their_lookalikes_are_kept():
    inflections = ["cats", "carries", "hoped", "stopping", "taller", "tallest"]
    for word in [*inflections, "teacher", "forest", "mass", "thing"]:
        assert build_words.is_inflected(word, DICTIONARY) == (word in inflections), word


def test_a_fair_word_has_one_solution_and_five_to_eight_letters():
    everyday = ["design", "fig", "mango", "umbrella", "pineapple"]
    fair = build_words.fair_words(everyday, {*everyday, "signed"})
    assert fair == ["mango", "umbrella"]


def test_a_rebuild_only_appends_and_names_the_words_it_would_not_choose(bank, capsys):
    for words, kept in (["mango", "peach"], "lemon"), (["peach"], "lemon mango"):
        build_words.update_wordbank(bank, words)
        assert bank.read_bytes() == b"lemon\nmango\npeach\n"
        assert capsys.readouterr().out.endswith(f": {kept}\n")


@pytest.fixture
def plain():
    assert helpers.run(PLAIN, cwd=".")[0] == 0
    return Path("main.py").read_text(encoding="utf-8")


def test_the_plain_wordle_has_no_extras_and_nothing_unused(plain):
    code = plain[: plain.index("Copyright")]
    extras = r"(?i)extra|hint|hard|daily|review|colou?r|option|argv|source|\bday\b"
    assert re.findall(extras, code) == []
    nodes = list(ast.walk(ast.parse(plain)))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    made = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    made |= {node.name for node in nodes if hasattr(node, "name") and node.name}
    made |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    made.remove("Callable")  # Annotations use it, in quotes.
    assert made <= {name.id for name in names if isinstance(name.ctx, ast.Load)}
    assert "Copyright 2000-2011 by Kevin Atkinson" in plain


def test_the_plain_wordle_is_the_whole_graded_part_and_a_few_lines(plain):
    graded = helpers.WORDLE.read_text(encoding="utf-8").partition("# THE EXTRAS")[0]
    assert re.match(r"# WORDLE: .*\n\n# THE PLAN\n", plain)
    assert plain.startswith(graded)
    assert re.findall(r"def (\w+)", plain[len(graded) :]) == ["one_game", "main"]


@pytest.mark.parametrize("lists", ["", "secretWords.txt guessWords.txt"])
def test_the_plain_wordle_passes_its_check_with_or_without_lists(plain, lists):
    for name in lists.split():
        Path(name).write_text("lemon")
    status, out, _ = helpers.run(helpers.ROOT / "tests/wordle_test.py", cwd=".")
    assert status == 0
    assert f"Checked {Path('main.py').resolve()}" in out


def test_the_plain_wordle_plays_alike_but_for_the_question_mark(
    plain, typing, capsys, monkeypatch
):
    monkeypatch.setattr("sys.argv", ["wordle.py"])
    game = {"__name__": "main"}
    exec(plain, game)
    Path("secretWords.txt").write_text("fakes lemon round")
    for seed in range(40):
        random.seed(seed)
        entries = [*helpers.MISSES, "lemon", "FAKES", "s", "hello", "abcde", "", "?"]
        lines = ["", "", random.choice(["", "fakes"]), *random.choices(entries, k=6)]
        screens = []
        for main, mark in (game["main"], "?"), (wordle.main, "!"):
            random.seed(seed)
            typing(*[line.replace("?", mark) for line in lines], "x")
            main()
            screens.append(capsys.readouterr().out.replace("Type ? for a hint.\n", ""))
        assert "1. Guess: " in screens[0]
        assert screens[0] == screens[1]


def test_the_full_game_plays_through_every_graded_function(wordle_game, picks):
    graded = helpers.WORDLE.read_text(encoding="utf-8").partition("# THE EXTRAS")[0]
    called = set()
    Path("secretWords.txt").write_text("fakes,\n\nlemon,\nround")
    sys.setprofile(lambda frame, *_: called.add(frame.f_code.co_name))
    try:
        wordle_game("", "", "", "round")
    finally:
        sys.setprofile(None)
    assert set(re.findall(r"def (\w+)", graded)) <= called


def test_without_its_heading_no_plain_wordle_is_saved():
    Path("tools").mkdir()
    Path("wordle.py").write_text("print('mine')")
    status, _, err = helpers.run(shutil.copy(PLAIN, "tools"), cwd=".")
    assert (status, err.count("\n")) == (1, 1)
    assert not Path("main.py").exists()


def test_the_plain_wordle_never_overwrites_a_file():
    Path("main.py").write_text("mine")
    status, _, err = helpers.run(PLAIN, cwd=".")
    assert (status, Path("main.py").read_text()) == (1, "mine")
    assert err.startswith("main.py is already here")


def test_the_named_file_is_outlined_and_an_edited_design_is_kept():
    Path("mine.py").write_text("# New.\nif True:\n    # Go.\n    pass  # Not this.\n")
    for number, edited in enumerate([b"caf\xe9", b"mine"], start=1):
        Path("design.txt").write_bytes(edited)
        status, out, _ = helpers.run(OUTLINE, "mine.py", cwd=".")
        assert (status, Path("design.txt").read_text()) == (0, "# New.\n    # Go.\n")
        assert f"design-old-{number}.txt" in out
    assert "design-old" not in helpers.run(OUTLINE, "mine.py", cwd=".")[1]
    kept = sorted(Path().glob("design-*"))
    assert [path.read_bytes() for path in kept] == [b"caf\xe9", b"mine"]


@pytest.mark.parametrize("data", [None, b"print(1)", b"\xff\xfe#\0", b"#\n#\n#\xe9"])
def test_a_file_that_cannot_be_outlined_gets_one_line_and_loses_nothing(data):
    Path("design.txt").write_text("mine")
    if data:
        Path("mine.py").write_bytes(data)
    status, _, err = helpers.run(OUTLINE, "mine.py", cwd=".")
    assert (status, err.count("\n"), err[:7]) == (1, 1, "mine.py")
    assert Path("design.txt").read_text() == "mine"


@pytest.mark.parametrize("named", [[], ["main.py"]])
def test_the_outline_has_every_step_under_its_own_heading(plain, named):
    assert helpers.run(OUTLINE, *named, cwd=".")[0] == 0
    design = Path("design.txt").read_text(encoding="utf-8").splitlines()
    comments = [line for line in design if line]
    depths = [line.index("# ") for line in comments]
    assert {line.split()[0] for line in comments} == {"#"}
    assert set(depths) == {0, 4, 8, 12}
    for above, depth, next_depth in zip(comments, depths, depths[1:]):
        assert next_depth <= depth + 4
        assert next_depth < 8 or next_depth <= depth or above.endswith(":")
    assert any("THE EXTRAS" in line for line in comments) == (not named)
    lines = (plain if named else plain.partition("# THE PROGRAM")[0]).splitlines()
    for above, line in zip(lines, lines[1:]):
        assert not line.startswith("def ") or above in comments, line
