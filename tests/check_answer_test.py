"""Tasks 4 and 9: check_answer(word, answer) says if it is right, and gives a hint."""

from script_runner import call, check, check_no_crash, main, results

import re

pytest_plugins = ["script_runner"]


def check_result(word, answer, expected, advice):
    (result,) = results("check_answer", word, answer)
    shown = f"check_answer({word!r}, {answer!r}) returned {result!r}"
    check(isinstance(result, bool), f"Return just True or False: {shown}.")
    check(result == expected, f"{advice}: {shown}.")


def test_task_4_accepts_the_word():
    check_result("design", "design", True, "Return True for the right answer")


def test_task_4_ignores_case():
    for word, answer in ("design", "DeSIGN"), ("DeSIGN", "design"):
        check_result(word, answer, True, "Put both words in the same case first")


def test_task_4_refuses_any_other_answer():
    others = ["column", "signed", "resign", "desigh"]
    for answer in [*others, "des", "sign", "designs", "redesign", ""]:
        check_result("design", answer, False, "Return True only for the whole word")


def hint(word, answer):
    """Return whatever check_answer prints, alone and under its caption."""
    outcome = call("check_answer", word, answer)
    check_no_crash(outcome)
    text = outcome.screens[0]
    seen = {f"check_answer({word!r}, {answer!r}) printed": text}
    advice = f"Print a hint when {answer!r} is given for {word!r}."
    check(text.strip(), advice, seen=seen)
    return text, seen


def test_task_9_hints_at_which_letters_are_right():
    close, seen_close = hint("design", "desert")
    secret = "Give a hint, not the word itself."
    check("design" not in close.lower(), secret, seen=seen_close)
    far, seen_far = hint("design", "zzzzzz")
    letters = re.sub(r"\x1b.*?[a-z]|[^a-y]", "", far.lower())  # No colour code, no z.
    check("design" not in letters, secret, seen=seen_far)
    for word, answer in ("design", "column"), ("pulpit", "desert"):
        other, seen_other = hint(word, answer)
        check(
            other != close,
            "Make the hint show which of the answer's letters are right and wrong.",
            seen={**seen_close, **seen_other},
        )
    # Each of these words turns one right letter of payout into a wrong one.
    usual, seen_usual = hint("packet", "payout")
    for place, word in ("first", "jacket"), ("second", "picket"), ("last", "packer"):
        other, seen_other = hint(word, "payout")
        advice = f"Make the hint show whether the answer's {place} letter is right."
        check(other != usual, advice, seen={**seen_usual, **seen_other})


def test_task_9_ignores_case_in_the_hint():
    usual, seen_usual = hint("design", "desert")
    for word, answer in ("design", "DESERT"), ("DESIGN", "desert"):
        other, seen_other = hint(word, answer)
        check(
            sorted(other.lower()) == sorted(usual.lower()),
            f"Ignore case in the hint too, as when {answer!r} is given for {word!r}.",
            seen={**seen_usual, **seen_other},
        )


def test_task_9_copes_with_any_length_and_still_returns_false():
    hint("design", "desert")
    for answer in "d", "designers", "":
        check_result("design", answer, False, "Return False after the hint")


if __name__ == "__main__":
    main(__file__)
