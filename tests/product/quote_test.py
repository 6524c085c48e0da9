"""A screen is quoted whole or by both its ends, alike in both copies of quote."""

import script_runner

import io

import pytest

import marker_test

NUMBERS = [str(number) for number in range(500)]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("", ["(no output)"]),
        ("\nIt's  a\n\n  Win \\o/ \n", ["It's  a", "", "  Win \\o/ "]),
        ("\033[2J\033[31mCaf\u00e9", ["\\x1b[2J\\x1b[31mCaf\u00e9"]),
        ("\n".join(NUMBERS[:40]), NUMBERS[:40]),
        ("\n".join(NUMBERS[:41]), [*NUMBERS[:20], "...", *NUMBERS[21:41]]),
        ("\n".join(NUMBERS), [*NUMBERS[:20], "...", *NUMBERS[480:]]),
        ("a" * 199 + "\033", ["a" * 199 + "\\x1b"]),
        ("a" * 100 + "b" + "c" * 100, ["a" * 100 + "..." + "c" * 100]),
    ],
    ids=range(8),
)
@pytest.mark.parametrize("twin", [script_runner, marker_test])
def test_both_copies_of_quote_keep_a_screen_whole_or_both_its_ends(twin, text, lines):
    assert twin.quote(text).split("\n    | ") == ["", *lines]


@pytest.mark.parametrize(
    ("encoding", "o"), [("utf-8", "\u263a"), ("cp1252", "\\u263a")]
)
def test_the_marker_check_escapes_only_what_cannot_be_shown(monkeypatch, encoding, o):
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(io.BytesIO(), encoding))
    broken = {"win": marker_test.quote("Ol\u00e9 \u263a")}
    assert f"\n    | Ol\u00e9 {o}\n" in marker_test.report("mine.py", broken)
