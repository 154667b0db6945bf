import json
import subprocess
import sys

import pytest

from pardon_qt import api
from pardon_qt.engine import gamefile
from pardon_qt.engine.cards import DECK, names, shuffled
from pardon_qt.engine.game import GAMES
from pardon_qt.engine.layouts.languages import in_language
from pardon_qt.engine.layouts.typed import sketch
from tests.helpers import DATA, ROOT, card, case, deal, wander, wins
from tests.layouts import as_layout, canfield_table, odd_ones

PARDON, CANFIELD = deal("pardon", 1).position, deal("canfield", 1).position
ROWS = [[name or "." for name in row] for row in PARDON.describe()["rows"]]
HEAPS = str(CANFIELD)
DEALT = names(shuffled(DECK, 1))  # as both games' deal 1 has them
DEALT_ROWS = [DEALT[n : n + 13] for n in range(0, 52, 13)]
SYMBOLS = str.maketrans("CHSD", "♣♥♠♦")


def typed(rows, between=" "):
    return "\n".join(between.join(row) for row in rows)


def heaps(**changes):
    return json.dumps(CANFIELD.describe() | changes)


CELLS = [[name.strip(".") for name in row] for row in ROWS]
NUMBERED = [[f"{n}{sign}", *ROWS[n - 1]] for n, sign in ((2, "."), (1, ")"), (3, ":"), (4, ""))]
GRID = [f"| {' | '.join(row)} |" for row in CELLS]
NEW_FORMS = {
    "aces in any order": typed(ROWS[::-1]),
    "numbered": typed(NUMBERED),
    "empty cells": typed(CELLS, "\t"),
    "numbered cells": typed(([str(n), *row[1:]] for n, row in enumerate(CELLS, 1)), ","),
    "a forum's grid": "\n".join([GRID[0], "|---" * 14 + "|", *GRID[1:]]),
    "in a message": f"Dear Anna,\n```text\n{typed(ROWS)}\n```\nIs the 7H stuck?\nLove: Ben",
    "German letters": typed(ROWS).translate(SYMBOLS).replace("J", "B").replace("Q", "D"),
}


def swapped(text, one, other):
    return text.replace(one, "?").replace(other, one).replace("?", other)


@pytest.mark.parametrize(
    "text",
    [
        str(PARDON),
        typed(ROWS).lower().replace("10", "t"),
        typed(ROWS, "\t").replace(".", "-").encode("utf-16"),
        typed(ROWS, ", ").translate(SYMBOLS).replace("♥", "♥\ufe0f"),
        typed(ROWS, ";").replace("\n", ";\r\n\r\n").encode("utf-8-sig"),
        typed(row[1:] for row in ROWS),
        typed([ROWS[0], *(row[1:] for row in ROWS[1:])]),
        typed(DEALT_ROWS),
        typed([f"Row {n + 1}:", *ROWS[n]] for n in (1, 0, 3, 2)),
        f"```\n[Help] Is the 7H stuck?\nDate: today\n- - -\n{typed(ROWS)}\n```",
        f"{typed(ROWS)}\n# a note\nStatus: won\nlegal: 2H 7S",
        json.dumps({"rows": PARDON.describe()["rows"]}),
        json.dumps({"sequences": [[c.strip(".") for c in row[1:]] for row in ROWS]}),
        json.dumps({"sequences": [[c.replace(".", "AS") for c in row[1:]] for row in ROWS]}),
        json.dumps({"format": 2, "game": "pardon", "layout": {"rows": ROWS}}),
    ],
    ids=range(15),
)
def test_each_form_of_a_pardon_table_gives_the_same_game(text):
    game = api.loads(text)
    assert (game.layout, game.position, game.deal, game.moves) == (PARDON, PARDON, 1, ())


@pytest.mark.parametrize(
    "text",
    [
        HEAPS,
        HEAPS.upper().replace(":", ""),
        "Pass the time with this one\n" + "\n".join(HEAPS.splitlines()[::-1]),
        f"Reserve: {' '.join(DEALT[:13])}\nfoundation: {DEALT[13]}"
        f"\npiles: {', '.join(DEALT[14:18])}"
        f"\nstock: {' '.join(DEALT[:30:-1])}\n  {' '.join(DEALT[30:17:-1])}",
        heaps(),
        json.dumps(
            {
                "tableau piles": [[name] for name in DEALT[14:18]],
                "reserve": [name.lower() for name in DEALT[:13]],
                "stock": DEALT[:17:-1],
                "foundations": [DEALT[13]],
            }
        ),
    ],
    ids=range(6),
)
def test_each_form_of_a_canfield_table_gives_the_same_game(text):
    assert api.loads(text).layout == CANFIELD


@pytest.mark.parametrize("text", NEW_FORMS.values(), ids=NEW_FORMS)
def test_rows_as_people_write_them(text):
    assert api.loads(text).layout == PARDON


@pytest.mark.parametrize("game", ["pardon", "montana"])
@pytest.mark.parametrize("form", ["{}", "{};", ";{};;", "| {} |"])
def test_empty_cells_are_gaps_in_every_place(game, form):
    played = wander(deal(game, 3), 1, 100)
    for position in played.positions[::3]:
        between = "|" if "|" in form else ";"
        rows = [between.join(name or "" for name in row) for row in position.describe()["rows"]]
        text = "\n".join(map(form.format, rows))
        assert api.loads(text, game=game).position.places == position.places


def test_what_solvitaire_prints_is_read():
    game = gamefile.load(DATA / "solvitaire-printed-gaps.txt")
    assert game.position.places == deal("pardon", 12).position.places
    nested = {
        "tableau piles": [[name] for name in DEALT[14:18]],
        "reserve": [DEALT[:13]],
        "foundations": ["", [DEALT[13]], "", ""],
        "stock": DEALT[:17:-1],
        "waste": "",
    }
    assert api.loads(json.dumps(nested)).layout == CANFIELD


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("code", ["de", "it"])
def test_a_table_is_read_in_the_words_of_each_language(game, code):
    position = wander(deal(game, 1, "hard"), 1, 60).position
    text = in_language(str(position), code)
    assert not {"pile", "stock:", "shuffles", "pass"} & set(text.split())
    assert api.loads(text, "hard", game=game).position == position


def test_a_game_file_is_found_in_a_message_that_hides_no_count():
    message = f"Dear Anna,\n```json\n{api.dumps(deal('pardon', 9))}```\nLove, Ben"
    assert api.loads(message) == deal("pardon", 9)
    with pytest.raises(api.Refused, match="line 6: 'PS: no reshuffles' could change"):
        api.loads(f"{message}\nPS: no reshuffles")


@pytest.mark.parametrize(
    "line",
    [
        *("Reshuffles left: 0", "no shuffles left", "0 redeals remaining", "Round 3/3"),
        *("Übrige Mischungen: 0", "Rimescolate rimaste: 0", "Runde 3", "# shuffles left = 0"),
    ],
)
def test_a_count_holds_above_the_cards_and_below_them(line):
    for text in (f"{line}\nMy table\n{typed(ROWS)}", f"```\n{typed(ROWS)}\n```\n{line}"):
        assert api.loads(text).position.shuffles_left == 0


@pytest.mark.parametrize("line", ["pass 3/5", "Durchgang 3 von 5", "Giro 3 di 5"])
def test_a_pass_holds_however_it_is_written(line):
    game = api.loads(f"{line}\n{HEAPS.removesuffix('pass 1')}")
    assert (game.position.current_pass, game.rules.passes) == (3, 5)


@pytest.mark.parametrize(
    "table", [typed(ROWS), HEAPS.removesuffix("\npass 1")], ids=["rows", "heaps"]
)
@pytest.mark.parametrize(
    "line",
    [
        *("draw 1", "Canfield (draw one)", "Draw-3", "turn 1", "one card at a time", "3 passes"),
        *("I have used all my reshuffles", "Deal 9, last round", "Help! I'm in round 2"),
        *("keine Mischung mehr", "zweimal gemischt", "2. Runde", "nessuna rimescolata"),
        *("# shuffled twice", "spaces any", "partial=true", "gaps random", "Schwierigkeit: Leicht"),
        *("Cards per turn: 1", "tries left: 0", "second pass", "I can't reshuffle", "draw;1;;"),
    ],
)
def test_a_line_that_could_change_the_answer_is_not_passed_over(line, table):
    with pytest.raises(api.Refused, match=r"^line 1: "):
        api.loads(f"{line}\n{table}")
    with pytest.raises(api.Refused, match=r"^line \d+: "):
        api.loads(f"```\n{table}\n```\n{line}")


@pytest.mark.parametrize("table", [typed(ROWS), HEAPS], ids=["rows", "heaps"])
@pytest.mark.parametrize(
    "title",
    [
        *("2024-05-01", "1. Mai 2024", "1/5/2024", "Date: 3 May", "1:30 pm", "Deal 9", "Deal: 9"),
        *("Game #3", "Spiel 4", "2", "Shuffled on 1.5.24", "Deal 9 shuffled by Anna", "1;2;3;4"),
        *(
            "Round 2 of our contest",
            "Lucky draw 2024",
            "This one is hard",
            "Moves: 7",
            "Row of luck",
        ),
        *("~~~ Mine ~~~", "Stock photo 3", "My turn", "A nasty shuffle", "Herzliche Grüße von Pik"),
    ],
)
def test_a_title_is_passed_over(title, table):
    assert api.loads(f"{title}\n{table}") == api.loads(table)


def test_a_difficulty_that_stands_alone_in_the_title_holds():
    for title in ("Canfield, deal 1, casino, moves played: 0", "Canfield (Casino)"):
        assert api.loads(f"{title}\n{HEAPS}").rules.difficulty == "casino"


def test_a_first_card_is_answered_in_the_terms_of_the_game_that_is_meant():
    for game, cause in [("canfield", "begins with its heap"), ("montana", "1 of 13 places")]:
        for choice in (gamefile.Choice(game=game), gamefile.Choice(on_table=game)):
            with pytest.raises(api.Refused, match=cause):
                gamefile.loads("7h", choice)


def test_a_layout_is_settled_as_a_deal_is():
    settled = 0
    for number in range(1, 41):
        cards = names(shuffled(DECK, number))
        table = {"reserve": cards[:13], "foundations": [cards[13]], "stock": cards[:17:-1]}
        game = api.loads(json.dumps(table | {"piles": [[name] for name in cards[14:18]]}))
        assert game.position == deal("canfield", number).position
        settled += game.position.placed > 1
    assert settled > 5


@pytest.mark.parametrize(("spaces", "empty"), [("auto", 0), ("waste", 4)])
def test_without_a_reserve_the_spaces_refill_as_the_rules_say(spaces, empty):
    text = f"foundation: AC\nstock: {' '.join(names(DECK[1:]))}"
    assert api.loads(text, spaces=spaces).position.piles.count(()) == empty


@pytest.mark.parametrize(
    "rules", [r.of(d) for r in GAMES.values() for d in r.difficulties], ids=str
)
def test_any_position_comes_back_from_its_text_and_its_file(rules):
    game = wander(api.Game.start(rules, 1), 1, 150)
    for cursor in range(0, game.cursor + 1, 5):
        position = game.positions[cursor]
        assert api.loads(str(position), rules.difficulty, game=rules.game).position == position
        later = wander(as_layout(game.seek(cursor)), 2, 3)
        assert later.layout == position
        assert api.loads(api.dumps(later)) == later


def test_only_a_layout_is_written_as_format_2():
    game = deal("pardon", 1)
    assert list(json.loads(api.dumps(game)).items())[:1] == [("format", 1)]
    assert "layout" not in api.dumps(game)
    file = json.loads(api.dumps(as_layout(game)))
    assert (file["format"], file["layout"]) == (2, PARDON.describe())
    assert as_layout(game) != game


def test_the_deal_number_decides_the_reshuffles():
    table = case("pardon: stuck").position.describe()
    one, default, other = (
        api.loads(json.dumps({"layout": table, "moves": ["shuffle"]} | number)).position.places
        for number in ({"deal": 1}, {}, {"deal": 2})
    )
    assert one == default != other


@pytest.mark.parametrize(("left", "shuffles", "number"), [(0, 3, 3), (2, 3, 1), (5, 6, 1)])
def test_the_shuffles_left_hold(left, shuffles, number):
    game = api.loads(f"{typed(ROWS)}\nShuffles left: {left}")
    assert (game.rules.shuffles, game.position.round) == (shuffles, number)


def test_the_pass_holds_with_its_limit():
    game = api.loads(HEAPS.replace("pass 1", "pass 4 of 5"), draw=1)
    assert (game.position.current_pass, game.rules.passes, game.rules.draw) == (4, 5, 1)


def test_rules_go_only_with_a_file_that_names_none():
    assert api.loads('{"game": "pardon", "deal": 1}', "expert") == deal("pardon", 1, "expert")
    with pytest.raises(api.Refused, match="names its own rules"):
        api.loads(api.dumps(deal("pardon", 1)), shuffles=2)
    with pytest.raises(api.Refused, match="'shuffles' to be 3, not 1"):
        api.loads(str(PARDON), "expert")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (typed(ROWS).replace("8H", "7H"), "the 7H is there twice, and the 8H is missing"),
        (HEAPS.replace("8H", "7H"), "the 7H is there twice, and the 8H is missing"),
        (HEAPS.replace("8H", "7H").replace("9H", "7H"), "too often (7H), and 2 cards are missing"),
        (typed(ROWS).replace("8H", "AH"), "the AH is there twice"),
        (typed(ROWS).replace(".", "", 1), "is short, with 13 of 14 places"),
        (typed(row[:-1] for row in case("pardon: won").position.describe()["rows"]), "row 1 is sh"),
        (typed([*ROWS[:3], [*ROWS[3], "."]]), "row 4 is too long"),
        (typed(ROWS[:3]), "needs 4 rows, not 3, and 12 cards are missing ("),
        (typed([*ROWS, ["."]]), "needs 4 rows, not 5"),
        (typed([ROWS[1], ROWS[0][1:], *ROWS[2:]]), "row 1 must begin with the AC"),
        (typed(ROWS).replace("3C", "3X"), "line 1: '3X' is no card"),
        (typed(ROWS) + "\nshufles left: 0", "line 5: 'shufles left: 0' could change the answer"),
        (typed(ROWS) + "\ncell: 7H", "line 5: no heap is called 'cell'"),
        ("kr2 p5 h7", "line 1: 'kr2' is no card; write the rank, then C for clubs"),
        (typed(ROWS) + "\nshuffles left: 9", "from 0 to 8, not '9'"),
        (typed(ROWS) + "\nround 4", "from 1 to 3, not '4'"),
        (typed(ROWS) + "\nround 2\nshuffles left 0", "given twice"),
        (typed(ROWS) + "\nwaste: -", "line 5: 'waste' is no part of a table of Pardon!"),
        ("draw: 1\n" + HEAPS, "line 1: the rules are chosen apart"),
        (HEAPS + "\n7H", "line 13: in Canfield, a line begins with its heap"),
        (HEAPS + "\nwaste: -", "line 13: 'waste' is given twice"),
        (HEAPS.replace("pass 1", "pass 6 of 5"), "'pass' must be a whole number from 1 to 5"),
        (HEAPS.replace("pass 1", "pass 1 of 10"), "'passes' must be"),
        (swapped(HEAPS, "foundation C", "foundation H"), "cannot lie on foundation"),
        ("piles: 2C 3C 4C 5C 6C", "needs a line of its own"),
        (f"stock: {' '.join(DEALT)}", "no foundation has a card"),
        (f"foundations: AC 2H\nstock: {' '.join(names(DECK[1:14] + DECK[15:]))}", "where the AH"),
        (f"foundation: AC\npile 2: 3C 2C\nstock: {' '.join(names(DECK[3:]))}", "pile 2 is imposs"),
        (heaps(piles=[*CANFIELD.describe()["piles"], []]), "needs 4 piles, not 5"),
        (heaps(piles=7), "'piles' must be a list"),
        (heaps(waste=["7H"] * 105), "'waste' holds far more than a deck"),
        (heaps(waste=[7]), "waste: '7' is no card"),
        (heaps(foundations={"X": []}), "no foundation 'x'"),
        (heaps(cells=[]), "a layout of Canfield has no 'cells'"),
        (heaps(game="pardon"), "a layout of Pardon! has no 'reserve'"),
        (heaps(**{"tableau piles": []}), "given twice"),
        (heaps(piles=[[["7H"]]]), "nested deeper"),
        (heaps(game="canfield", deal=2), "the cards in 'reserve' disagree"),
        (heaps(layout=canfield_table(1, 13)), "disagree"),
        (json.dumps({"game": "pardon", "layout": []}), "'layout' must be names"),
        (f"[{heaps()}]", "holds one game"),
        (f"// mine\n{heaps()}", "not JSON: line 1, column 1"),
        ("Dear Anna,\nhow are you?", "has no line of cards"),
        (f"```\n{heaps()}\n```" + "\nPS" * 6000, "far too long"),
        ("7H " * 40_000, "far too long"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_table_is_refused_by_name(text, cause):
    with pytest.raises(api.Refused) as refusal:
        api.loads(text)
    assert cause in str(refusal.value)


@pytest.mark.parametrize("name", list(odd_ones()))
def test_the_solver_and_the_coach_take_tables_that_no_deal_gives(name):
    position = odd_ones()[name].position
    solution = api.solve(position, seconds=30, shorten=False)
    assert solution.verdict is not api.Verdict.UNKNOWN
    assert wins(position, solution.moves) == (solution.verdict is api.Verdict.WINNABLE)
    assert api.advise(position).move in (*position.moves, None)


def test_a_sketch_has_what_is_typed_so_far():
    assert sketch("Title\nreserve: 7h x\npass 2") == [("reserve", [card("7H")])]
    assert sketch("Reihe 1: 7h\nTalon:") == [("pile 1", [card("7H")]), ("stock", [None])]
    assert sketch("AC . 2C\nnonsense: 3C") == [("", [card("AC"), None, card("2C")])]


@pytest.mark.parametrize("game", GAMES)
def test_a_table_is_read_from_a_reply_to_a_mail_with_its_title(game):
    table = str(api.deal(game, 5).position)
    lines = ["Round 2 of our contest", "Who can win this?", *table.splitlines()]
    assert api.loads("\n".join(f"> {line}" for line in lines)) == api.loads(table)


def test_the_sample_of_format_2_opens():
    game = gamefile.load(DATA / "format-2.pardon")
    assert (len(game.layout.reserve), game.rules.difficulty, game.cursor) == (20, "hard", 6)
    assert api.dumps(game) == (DATA / "format-2.pardon").read_text()


def test_a_numbered_deal_does_not_load_the_readers():
    program = (
        "import sys, pardon_qt.app.application; from pardon_qt import api;"
        "api.loads(api.dumps(api.deal('pardon', 1)));"
        "print([name for name in sys.modules if 'engine.layouts' in name])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT).strip() == b"[]"
