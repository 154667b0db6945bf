import pytest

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


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("[options]\nface=huge", "'face' cannot be 'huge'"),
        ("[options]\none_click=a, b", "'one_click' cannot be"),
        ("[options]\nsped=fast", "no setting 'options/sped'"),
        ("[pardon]\nshuffles=10", "'shuffles' cannot be '10'"),
        ("[options]\nnonsense", "name=value"),
        ("[options]\nface=@Variant(\\0\\0\\0\\x7f)", "'face' cannot be"),
    ],
)
def test_a_bad_value_falls_back_alone_and_the_old_file_is_kept(tmp_path, qapp, line, cause):
    settings, said = load(tmp_path / "settings.ini", PLAIN + line)
    assert (settings.options, settings.rules["pardon"].shuffles) == (CHOSEN, 3)
    assert cause in said
    assert (tmp_path / "settings.ini.kept-1").read_text() == PLAIN + line


def test_newer_settings_are_never_overwritten(tmp_path, qapp):
    settings, said = load(tmp_path / "settings.ini", "format=2\n")
    settings.change(CHOSEN)
    assert "newer" in said
    assert (tmp_path / "settings.ini").read_text() == "format=2\n"


def test_the_sample_of_format_1_opens(tmp_path, qapp):
    settings, said = load(tmp_path / "settings.ini", (DATA / "settings-1.ini").read_bytes())
    assert (settings.options, said) == (Options(face="large", speed="slow"), "")
    assert (settings.rules["pardon"].difficulty, settings.rules["canfield"].passes) == ("hard", 2)
    assert settings.geometries["window"].size() > 40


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
