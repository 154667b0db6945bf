import errno
import io
import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress
from functools import partial
from itertools import islice

import psutil
import pytest

from pardon_qt.cli.main import main
from pardon_qt.cli.streams import write_output
from pardon_qt.cli.workers import in_order
from pardon_qt.engine.base import Move
from pardon_qt.engine.game import GAMES
from pardon_qt.engine.text import Refused
from tests.helpers import CASES, ROOT, answer, cli, deal, is_at_work, wait_for, wins


@pytest.mark.parametrize("name", CASES)
def test_show_agrees_with_the_reference(name, tmp_path, capsys):
    file = tmp_path / "a game.pardon"
    file.write_text(json.dumps(CASES[name]["file"]))
    assert main(["show", str(file), "--json"]) == 0
    shown = json.loads(capsys.readouterr().out)
    shown["legal"].sort()
    assert shown | {"format": 1} == CASES[name]["file"] | CASES[name]["shows"]


def test_show_reads_standard_input_and_draws_the_table():
    result = cli("show", "-", input='{"game": "pardon", "deal": 1}')
    assert " AH   .  9H  5C" in result.stdout
    assert "legal: 9S 2H JC" in result.stdout


def test_show_loads_no_solver_and_no_multiprocessing():
    arguments = "show", "--game=pardon", "--deal=1"
    loaded = cli(*arguments, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "pardon_qt.engine.game" in loaded
    for name in ("solver.pardon", "solver.canfield", "solver.montana", "multiprocessing"):
        assert name not in loaded


def test_a_rule_overrides_the_difficulty(capsys):
    main(["show", "--game=canfield", "--deal=1", "--difficulty=hard", "--rule=draw=1", "--json"])
    rules = json.loads(capsys.readouterr().out)["rules"]
    assert rules == {"draw": 1, "passes": 5, "spaces": "auto", "partial": False}


@pytest.mark.parametrize(
    ("game", "preset", "rules"),
    [
        ("canfield", "classic", {"draw": 3, "passes": 0, "spaces": "waste", "partial": False}),
        ("canfield", "casino", {"draw": 1, "passes": 1, "spaces": "waste", "partial": False}),
        ("montana", "addiction", {"shuffles": 4, "gaps": "random"}),
    ],
)
def test_a_preset_is_asked_for_by_its_name(game, preset, rules):
    assert answer(f"show --game {game} --deal 1 --difficulty {preset}")["rules"] == rules


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "COMMAND"),
        ("show", "name one game"),
        ("show x --deal 1", "name one game"),
        ("show missing.pardon", "missing.pardon: No such file"),
        ("show --game pardon", "--deal is missing"),
        ("show --deal 1", "--game is missing"),
        ("show --game pardon --deal x", "not 'x'"),
        ("show --game canfield --deal 1 --difficulty expert", "no difficulty 'expert'"),
        ("show --game pardon --deal 1 --rule shuffles", "KEY=VALUE"),
        ("show --game pardon --deal 1 --difficulty addiction", "no difficulty 'addiction'"),
        ("show --game montana --deal 1 --rule gaps=none", "it can be runs, random"),
        ("show --game montana tests/data/format-1.pardon", "of Canfield, not of Montana"),
        ("show --game montana --saved montana", "name one game"),
        ("show --id 7", "no game 7"),
        ("show --id 1 --saved pardon", "name one game"),
        ("show --saved pardon --rule shuffles=2", "has its own rules"),
        ("history --last -1", "not '-1'"),
        ("solve --game pardon --deal 1 --seconds nan", "not 'nan'"),
        ("survey --game pardon --deals 9-1", "lower deal first"),
        ("survey --game pardon --deals 1-", "not ''"),
        ("survey --game pardon --deals 1-2 --jobs 0", "not '0'"),
        ("habits", "--game"),
        ("habits --game chess", "no game 'chess'"),
        ("advise --game pardon --deal 1 --by luck", "'luck'"),
        ("survey --game pardon --deals 1-2 --by habits", "--by goes with --coach"),
        ("survey --game pardon --deals 1-2 --coach --without runs", "--without goes with"),
        ("survey --game pardon --deals 1 --coach --by habits --without back", "'back' is none"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(arguments, cause, capsys):
    with pytest.raises(SystemExit) as stop:
        main(arguments.split())
    output = capsys.readouterr()
    assert (stop.value.code, output.out, output.err.count("\n")) == (2, "", 1)
    assert cause in output.err


@pytest.mark.parametrize("game", GAMES)
def test_solve_gives_moves_that_win(game):
    solution = answer(f"solve --game {game} --deal 2")
    assert list(solution) == ["verdict", "moves", "positions", "seconds"]
    assert solution["verdict"] == "winnable"
    assert wins(deal(game, 2).position, map(Move.parse, solution["moves"]))


def test_advise_gives_a_legal_move_and_a_chance():
    advice = answer("advise --game pardon --deal 4")
    assert Move.parse(advice["move"]) in deal("pardon", 4).position.moves
    assert 0 < advice["chance"] < 1


def test_survey_counts_as_the_reference_does():
    result = answer("survey --game pardon --difficulty expert --deals 25-28")
    counts = {"deals": 4, "winnable": 2, "unwinnable": 2, "unknown": 0, "interval": [0.15, 0.85]}
    assert result.items() >= counts.items()
    result = answer("survey --game pardon --difficulty expert --deals 26-28 --coach")
    assert (result["deals"], result["won"]) == (3, 1)


@pytest.mark.parametrize("terminal", [False, True])
def test_progress_goes_to_standard_error_and_only_on_a_terminal(capsys, monkeypatch, terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    main(["survey", "--game=pardon", "--difficulty=expert", "--deals=26-26", "--json"])
    output, errors = capsys.readouterr()
    assert json.loads(output)["deals"] == 1
    assert "0/1" in errors if terminal else errors == ""


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_an_interrupted_survey_reports_what_it_has():
    command = [sys.executable, "-m", "pardon_qt.cli", "survey", "--game=pardon", "--deals=1-99999"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with psutil.Popen([*command, "--json"], cwd=ROOT, start_new_session=True, **pipes) as process:
        try:
            family = partial(process.children, recursive=True)
            wait_for(lambda: any(is_at_work(child, 0.7) for child in family()), seconds=60)
            os.killpg(process.pid, signal.SIGINT)
            output, errors = process.communicate(timeout=30)
        finally:
            with suppress(psutil.NoSuchProcess):
                process.kill()
    assert 0 < json.loads(output)["deals"] < 99999
    assert not errors


def test_a_survey_ends_with_one_line_when_a_worker_is_killed():
    command = [sys.executable, "-m", "pardon_qt.cli", "survey", "--game=pardon", "--deals=1-99999"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with psutil.Popen([*command, "--jobs=2"], cwd=ROOT, **pipes) as process:
        try:
            family = partial(process.children, recursive=True)
            wait_for(lambda: [c for c in family() if is_at_work(c, 0.7)], seconds=60)[0].kill()
            output, errors = process.communicate(timeout=20)
        finally:
            with suppress(psutil.NoSuchProcess):
                process.kill()
    assert (process.returncode, output, errors.count("\n")) == (2, "", 1)
    assert "ended before its answer" in errors


def test_the_first_results_of_all_deals_come_in_order_and_closing_ends_the_workers():
    with closing(in_order(abs, range(1, 10**9), jobs=2)) as coming:
        assert list(islice(coming, 100)) == list(range(1, 101))
    assert not multiprocessing.active_children()


def test_closing_does_not_wait_for_a_deal_that_has_begun():
    with closing(in_order(time.sleep, range(0, 9999, 3600), jobs=2)) as coming:
        assert next(coming) is None


class DiesOnArrival:
    def __reduce__(self):
        return os._exit, (1,)


def test_a_worker_that_dies_on_arrival_is_not_waited_for(monkeypatch):
    monkeypatch.setattr(
        multiprocessing, "get_context", partial(multiprocessing.get_context, "spawn")
    )
    with pytest.raises(Refused, match="ended before its answer"):
        next(in_order(DiesOnArrival(), range(1), jobs=1))


def test_a_worker_that_cannot_start_is_refused_with_the_cause(monkeypatch):
    def start(_):
        raise OSError(errno.ENOMEM, "no memory")

    monkeypatch.setattr(multiprocessing.process.BaseProcess, "start", start)
    with pytest.raises(Refused, match="could not start: no memory"):
        next(in_order(abs, range(1), jobs=1))


def in_a_shell(line):
    command = ["sh", "-c", f'"$0" -m pardon_qt.cli {line}', sys.executable]
    environment = os.environ | {"PYTHONUNBUFFERED": ""}
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


SURVEY = "survey --game pardon --difficulty expert --deals 25-26"
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")


@linux
@pytest.mark.parametrize(
    ("line", "stream"),
    [
        ("stats --csv >/dev/full", "output"),
        ("history >&-", "output"),
        ("--version >/dev/full", "output"),
        ("show --help >&-", "output"),
        (f"{SURVEY} <&- >&-", "output"),
        ("show - <&-", "input"),
        ("solve - 0>/dev/null", "input"),
    ],
)
def test_a_closed_or_full_stream_gets_one_line(line, stream):
    result = in_a_shell(line)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert result.stderr.startswith("pardon-cli")
    assert f"standard {stream}: " in result.stderr


@linux
@pytest.mark.parametrize("errors", ["2>&-", "2>/dev/full"])
def test_without_standard_error_the_status_still_holds(errors):
    assert in_a_shell(f"show {errors}").returncode == 2
    assert in_a_shell(f"{SURVEY} {errors}").stdout.startswith("deals: 2")


def test_a_sign_that_the_output_cannot_encode_is_replaced(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp850"))
    write_output("\N{LEFT DOUBLE QUOTATION MARK}runs")
    assert sys.stdout.buffer.getvalue() == b"?runs"


def test_a_survey_imports_nothing_from_the_working_folder(tmp_path):
    (tmp_path / "signal.py").write_text("raise SystemExit('a stray file was imported')")
    program = (
        f"import sys; sys.path[0] = {str(ROOT)!r}; import multiprocessing;"
        "multiprocessing.set_start_method('spawn'); from pardon_qt.cli.main import main; main()"
    )
    arguments = ["survey", "--game", "pardon", "--deals", "1-2"]
    command = [sys.executable, "-c", program, *arguments]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert ("winnable: 2" in result.stdout, result.stderr) == (True, "")
