"""Tasks 5 and 7: get_user_command() returns a valid choice from the menu."""

from script_runner import call, check, check_no_crash, last_screen, main, value

pytest_plugins = ["script_runner"]

SLIPS = ["3", "4", "-1", "12", "good morning", "1.5", ""]


def choose(*typed):
    """Return the command, and what was printed before, between and after the tries."""
    outcome = call("get_user_command", typed=typed)
    check_no_crash(outcome)
    seen = last_screen(outcome.screens)
    check(
        not outcome.asked_again,
        f"Stop asking once the choice is valid: the player typed {list(typed)}.",
        seen=seen,
    )
    check(outcome.typed, "Ask for the player's choice with input.", seen=seen)
    return value(outcome.values[0]), outcome.screens


def test_task_5_shows_the_options():
    _, (menu, _) = choose("1")
    check(
        "1" in menu and "2" in menu and "0" in menu,
        "Show the options 1, 2 and 0 in get_user_command.",
        seen={"Before the first choice, it printed": menu},
    )


def test_task_5_returns_the_choice_as_an_integer():
    for number in 1, 2, 0:
        command, _ = choose(str(number))
        check(
            command == number and type(command) is int,
            f"Return the integer {number} when the player types it, not {command!r}.",
        )


def test_task_7_asks_again_after_an_invalid_choice():
    for slip in SLIPS:
        _, (*asked, ending) = choose(slip, "2")
        advice = f"Ask again after {slip!r}, which is not 1, 2 or 0."
        check(len(asked) == 2, advice, seen={"It ended with": ending})


def test_task_7_returns_the_first_valid_choice():
    for number in 1, 2, 0:
        typed = [*SLIPS, *SLIPS, str(number)]
        command, (*asked, ending) = choose(*typed)
        check(
            len(asked) == len(typed),
            "Keep asking until the choice is 1, 2 or 0.",
            seen={f"After {typed[: len(asked)]}, it ended with": ending},
        )
        check(
            command == number and type(command) is int,
            f"Return the last try's choice, the integer {number}, not {command!r}.",
        )


if __name__ == "__main__":
    main(__file__)
