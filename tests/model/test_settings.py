import re

import pytest

from pardon_qt.engine.game import GAMES
from pardon_qt.model.problems import Problems
from pardon_qt.model.settings.options import Options
from pardon_qt.model.settings.settings import Settings
from tests.helpers import DATA
from tests.store.homes import full_disk

PLAIN = "[options]\nspeed=slow\nshow_clock=false\n[canfield]\ndifficulty=hard\ndraw=1\n"
CHOSEN = Options(speed="slow", show_clock=False)


def load(path, data):
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    problems = Problems()
    return Settings(path, problems), " ".join(map(str, problems.unread))


@pytest.mark.parametrize(
    "data",
    [
        PLAIN,
        PLAIN.upper(),
        PLAIN.rstrip(),
        PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r"),
        PLAIN.replace("=", " = ").replace("\n", " \n\n  "),
        PLAIN.replace("slow", '"Slow"').replace("false", "'no'").replace("=1", '="1"'),
        "# mine\n; yes, mine\n" + PLAIN,
        PLAIN.replace("slow", "slow ; for now"),
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        ("; für mich\n" + PLAIN).encode("cp1252"),
    ],
)
def test_spelling_changes_nothing(tmp_path, qapp, data):
    settings, said = load(tmp_path / "settings.ini", data)
    settings.save()
    for each in (settings, Settings(tmp_path / "settings.ini", Problems())):
        assert (each.options, said) == (CHOSEN, "")
        assert (each.rules["canfield"].passes, each.rules["canfield"].draw) == (5, 1)


@pytest.mark.parametrize("line", ["nonsense", "=1", "[options"])
def test_a_bad_line_is_left_out_alone_and_the_old_file_is_kept(tmp_path, qapp, line):
    settings, said = load(tmp_path / "settings.ini", f"{line}\n{PLAIN}")
    assert (settings.options, "name=value" in said) == (CHOSEN, True)
    assert (tmp_path / "settings.ini.kept-1").read_text() == f"{line}\n{PLAIN}"


def section(path, name):
    return set(path.read_text().partition(f"[{name}]\n")[2].partition("\n[")[0].splitlines())


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("General", "written_by=9.0"),
        ("sync", 'folder="/My Games; Old/Über"'),
        ("spider", "difficulty=hard"),
        ("options", "music=On"),
        ("options", "language=fr"),
        ("options", "one_click=a, b"),
        ("pardon", "difficulty=casino"),
        ("pardon", "shuffles=10"),
        ("canfield", "wrap=false"),
        ("canfield", "spaces=kings"),
        ("learn", "streak=4"),
        ("geometry", "screen=HDMI-1"),
    ],
)
def test_what_a_later_release_wrote_is_no_fault_and_survives(tmp_path, qapp, name, line):
    path = tmp_path / "settings.ini"
    settings, said = load(path, f"format=2\n[{name}]\n{line}\n")
    assert (settings.options, said) == (Options(), "")
    assert settings.rules == {game: kind() for game, kind in GAMES.items()}
    canfield = GAMES["canfield"].of(typed=[("draw", 1)])
    settings.change(CHOSEN, settings.rules | {"canfield": canfield})
    settings.note_solved("one")
    again = Settings(path, Problems())
    again.save()
    assert (again.options, again.rules["canfield"]) == (CHOSEN, canfield)
    assert line in section(path, name)
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("line", ["difficulty=casino", "shuffles=10"])
def test_an_unknown_value_goes_when_the_player_changes_that_option(tmp_path, qapp, line):
    path = tmp_path / "settings.ini"
    settings, _ = load(path, f"[options]\nlanguage=fr\nface=huge\n[pardon]\n{line}\njokers=2")
    settings.change(Options(language="de"), {"pardon": GAMES["pardon"].of("hard")})
    assert {"language=de", "face=huge"} < section(path, "options")
    assert section(path, "pardon") == {"difficulty=hard", "jokers=2"}


def test_newer_settings_are_never_overwritten(tmp_path, qapp):
    settings, said = load(tmp_path / "settings.ini", "format=3\n")
    settings.change(CHOSEN)
    assert "newer" in said
    assert (tmp_path / "settings.ini").read_text() == "format=3\n"


def test_the_sample_of_format_1_opens(tmp_path, qapp):
    settings, said = load(tmp_path / "settings.ini", (DATA / "settings-1.ini").read_bytes())
    assert (settings.options, said) == (Options(face="large", speed="slow"), "")
    assert (settings.rules["pardon"].difficulty, settings.rules["canfield"].passes) == ("hard", 2)
    assert settings.geometries["window"].size() > 40


@pytest.mark.parametrize("sample", ["settings-1.ini", "release-1.1/settings.ini"])
def test_format_1_becomes_format_2_at_the_first_start_with_every_line(tmp_path, qapp, sample):
    path, old = tmp_path / "settings.ini", (DATA / sample).read_text()
    assert load(path, old)[1] == ""
    assert set(old.splitlines()) - set(path.read_text().splitlines()) == {"format=1"}
    assert section(path, "General") == {"format=2"}


def test_the_sample_of_format_2_opens_and_gains_only_the_newer_options(tmp_path, qapp):
    path, sample = tmp_path / "settings.ini", (DATA / "settings-2.ini").read_text()
    settings, said = load(path, sample)
    assert (settings.options.deck, said) == ("/opt/Karten; alt/Blatt.svg", "")
    assert (settings.rules["pardon"].difficulty, settings.rules["canfield"].passes) == ("hard", 2)
    assert (settings.options.sound, len(settings.solved)) == (True, 3)
    settings.save()
    saved = path.read_text().replace("gentle_only=false\n", "")
    saved = saved.replace("\n[montana]\ndifficulty=normal\n", "")
    assert re.sub(r"(show_seen_cards=false|text_size=100|scheme=system)\n", "", saved) == sample


@pytest.mark.parametrize("room", [0, 20, 120])
@pytest.mark.parametrize("line", ["nonsense", "# mine", ""])
def test_a_full_disk_loses_no_setting(tmp_path, qapp, room, line):
    path, problems = tmp_path / "settings.ini", Problems()
    path.write_text(PLAIN + line)
    with full_disk(room):
        settings = Settings(path, problems)
        settings.save()
    assert settings.options == CHOSEN
    assert "options are not saved" in " ".join(map(str, problems.unread))
    assert {file: file.read_text() for file in tmp_path.iterdir()} == {path: PLAIN + line}

    settings.change(CHOSEN._replace(face="large"))
    assert Settings(path, Problems()).options == CHOSEN._replace(face="large")
    kept = [file.read_text() for file in tmp_path.glob("*.kept-*")]
    assert kept == ([PLAIN + line] if line == "nonsense" else [])


def test_years_of_solved_mistakes_are_kept(tmp_path):
    settings, _ = load(tmp_path / "settings.ini", PLAIN)
    settings.solved = {f"canfield-{999_000_000 + number}-123" for number in range(20_000)}
    settings.save()
    again, told = load(tmp_path / "settings.ini", (tmp_path / "settings.ini").read_bytes())
    assert (again.solved, again.options, told) == (settings.solved, CHOSEN, "")


def test_a_file_that_is_too_large_is_named_so(tmp_path):
    _, told = load(tmp_path / "settings.ini", PLAIN + "#" * 2_000_000)
    assert "too large" in told
