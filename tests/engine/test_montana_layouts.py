"""Four rows of 13 may be a table of Pardon! or of Montana."""

import json

import pytest

from pardon_qt import api
from pardon_qt.engine.cards import DECK, names, shuffled
from pardon_qt.engine.gamefile import Choice, loads
from tests.helpers import case, deal

MONTANA, PARDON = deal("montana", 1).position, deal("pardon", 1).position
ROWS = "\n".join(str(MONTANA).splitlines()[:4])
DEALT = [names(shuffled(DECK, 1))[n : n + 13] for n in range(0, 52, 13)]
JSON_ROWS = MONTANA.describe()["rows"]
BARE = [
    ROWS,
    "\n".join(map(" ".join, DEALT)),
    json.dumps({"rows": JSON_ROWS}),
    json.dumps({"format": 2, "layout": {"rows": DEALT}}),
    json.dumps({"sequences": [[name or "AS" for name in row] for row in JSON_ROWS]}),
]


@pytest.mark.parametrize("text", BARE, ids=range(len(BARE)))
def test_bare_rows_are_pardons_unless_montana_is_asked_for_or_on_the_table(text):
    for choice in (Choice(), Choice(on_table="canfield"), Choice(game="pardon")):
        assert loads(text, choice).position == PARDON
    assert loads(text, Choice(on_table="montana")).position == MONTANA
    assert api.loads(text, game=" Montana").position == MONTANA


@pytest.mark.parametrize(
    ("title", "game", "preset"),
    [
        ("Montana", "montana", "normal"),
        ("Dear Anna,\nthis is my MONTANA, not Pardon!", "montana", "normal"),
        ("# montana", "montana", "normal"),
        ("gaps", "montana", "normal"),
        ("game: gaps", "montana", "normal"),
        ("Gaps:", "montana", "normal"),
        ("Gaps: who can win this?", "montana", "normal"),
        ("My game of Gaps", "montana", "normal"),
        ("Addiction solitaire", "montana", "addiction"),
        ("Montana, deal 1, addiction, moves played: 0", "montana", "addiction"),
        ("Pardon! is not Addiction", "pardon", "normal"),
        ("All my gaps are dead", "pardon", "normal"),
        ("From a Montanan", "pardon", "normal"),
    ],
)
def test_a_line_above_the_rows_names_their_game(title, game, preset):
    assert api.loads(f"{title}\n{ROWS}").position == deal(game, 1, preset).position


def test_a_line_below_the_rows_names_no_game():
    assert api.loads(f"{ROWS}\n# not Montana").position == PARDON


def test_rules_that_were_chosen_prevail_over_those_of_a_title():
    text = f"Addiction\n{ROWS}"
    assert api.loads(text, "hard").rules.difficulty == "hard"
    assert api.loads(text, shuffles=2).rules.values == {"shuffles": 2, "gaps": "random"}
    assert loads(text, Choice(usual={"montana": MONTANA.rules})).rules.difficulty == "addiction"


@pytest.mark.parametrize(
    "text", [str(PARDON), f"Gaps\n{PARDON}", f"Pardon!\n{ROWS}", json.dumps(PARDON.describe())]
)
def test_a_table_that_can_only_be_pardons_stays_so_with_montana_on_the_table(text):
    assert loads(text, Choice(on_table="montana")).position == PARDON


def test_an_ace_in_a_first_place_leaves_it_open():
    rows = [" ".join(names(DECK[n : n + 13])) for n in range(0, 52, 13)]
    assert len(api.loads("\n".join(["Montana", *rows])).position.moves) == 16


def test_a_file_may_leave_its_game_to_the_caller():
    assert api.loads('{"deal": 1}', game="montana") == deal("montana", 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ROWS.replace("8H", "7H"), "the 7H is there twice, and the 8H is missing"),
        (ROWS.replace(".", "", 1), "is short, with 12 of 13 places"),
        (f"{ROWS} .", "row 4 is too long, with 14 places for 13"),
        (f"{ROWS}\n.", "needs 4 rows, not 5"),
        (f"{ROWS}\nwaste: -", "no part of a table of Montana"),
        (f"gaps: random\n{ROWS}", "line 1: the rules are chosen apart"),
        (str(PARDON), "it is a game of Pardon!, not of Montana"),
        (f"Pardon!\n{ROWS}", "it is a game of Pardon!, not of Montana"),
        (api.dumps(case("canfield: won")), "it is a game of Canfield, not of Montana"),
    ],
    ids=range(9),
)
def test_a_bad_table_is_refused_in_montanas_terms(text, cause):
    with pytest.raises(api.Refused) as refusal:
        api.loads(text, game="montana")
    assert cause in str(refusal.value)
