"""The options, each game's rules, the solved exercises and the window's place, in settings.ini.

The file's values are held as they were read, and only those that the player changes are replaced.
So whatever a later release has added survives: a section, a key, a preset, a rule or a value.
In its place this release uses the default, and says nothing.
"""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QObject, Signal

from ...engine.base import Rules
from ...engine.game import GAMES
from ...engine.gamefile import check_ordinary
from ...engine.text import Refused, Text, cause_of
from ...paths import spare_name
from ..problems import Problems
from . import ini
from .options import CHOICES, Options

# Format 2 has the keys of format 1. Its number keeps releases 1.0 and 1.1 from writing the file,
# because they delete what they do not know.
FORMAT = 2
MOST_BYTES = 2_000_000  # Each solved exercise adds a word, so this is room for 80,000 of them.
_SWITCHES = dict.fromkeys(("true", "yes", "on", "1"), True)
_SWITCHES |= dict.fromkeys(("false", "no", "off", "0"), False)
# Each option's key in the file. Keys are released, so a renamed option keeps its old key.
_KEYS = {option: option for option in Options._fields} | {"felt": "table"}


class Settings(QObject):
    changed = Signal()

    def __init__(self, path: Path, problems: Problems) -> None:
        super().__init__()
        self.options = Options()
        self.rules: dict[str, Rules] = {name: kind() for name, kind in GAMES.items()}
        self.geometries: dict[str, QByteArray] = {}
        self.solved: set[str] = set()  # the keys of exercises
        self._path, self._problems = path, problems
        self._file, _ = ini.parse(b"")
        self._writable = True
        self._faulty = False  # the file has a fault, and must be kept before it is replaced
        try:
            self._load()
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, Refused) as error:
            self._writable = False
            self._cannot_save(Text("{file}: {reason}", file=self._path, reason=cause_of(error)))

    def change(self, options: Options, rules: Mapping[str, Rules] | None = None) -> None:
        for key, before, now in zip(_KEYS.values(), self.options, options, strict=True):
            if now != before:
                self._file["options"][key] = _option_word(key, now)
        for game, new in (rules or {}).items():
            if new != self.rules[game]:
                kept = _unknown_to_keep(self._file[game], self.rules[game], new)
                self._file[game] = _rule_words(new) | kept
        self.options, self.rules = options, self.rules | dict(rules or {})
        self.save()
        self.changed.emit()

    def note_solved(self, key: str) -> None:
        self.solved.add(key.lower())
        self._file.get("missed", {}).pop(key.lower(), None)
        self.save()

    def note_missed(self, key: str, day: date) -> None:
        self._file["missed"][key.lower()] = day.isoformat()
        self.save()

    def missed_on(self, key: str) -> date | None:
        """The last day on which an exercise that is not solved yet was answered wrongly."""
        try:
            return date.fromisoformat(ini.word(self._file.get("missed", {})[key.lower()]))
        except (KeyError, ValueError):
            return None

    def note_open(self, course: str, exercise: str) -> None:
        """Notes, by their keys, which exercise of a course the player is at."""
        if self.open_in(course) != exercise:
            self._file["open_exercise"][course] = exercise
            self.save()

    def open_in(self, course: str) -> str:
        return ini.word(self._file["open_exercise"].get(course, ""))

    def note_gentle_offer(self, game: str, run: int) -> bool:
        """Notes that a gentle deal is offered in a run of losses. False if one was already."""
        offers = self._file["gentle_offered"]
        if ini.word(offers.get(game, "")) == str(run):
            return False
        offers[game] = str(run)
        self.save()
        return True

    def is_solved(self, key: str) -> bool:
        return key.lower() in self.solved

    def save(self) -> None:
        if not self._writable:
            return
        try:
            if self._faulty and self._path.exists():
                self._mend()
            else:
                ini.write(self._path, self._sections())
            self._faulty = False
        except OSError:
            self._cannot_save(Text("{file} cannot be written", file=self._path))

    def _mend(self) -> None:
        """Keeps the faulty file as a copy. It is not moved, as the disk may be too full to save."""
        import shutil  # only now, for a quick start

        kept = spare_name(self._path)
        try:
            shutil.copyfile(self._path, kept)
            ini.write(self._path, self._sections())
        except OSError:
            with suppress(OSError):
                kept.unlink()
            raise

    def _sections(self) -> ini.Sections:
        """The file as it is to be written, with the missing options and games filled in."""
        file = self._file
        file[ini.GENERAL]["format"] = str(FORMAT)
        for key, value in zip(_KEYS.values(), self.options, strict=True):
            file["options"].setdefault(key, _option_word(key, value))
        for game, rules in self.rules.items():
            file[game] = file[game] or _rule_words(rules)
        if self.solved:
            file["learn"]["solved"] = " ".join(sorted(self.solved))
        for name, place in self.geometries.items():
            if place != _geometry(file["geometry"].get(name, "")):
                file["geometry"][name] = bytes(place.data()).hex()
        return file

    def _cannot_save(self, reason: object) -> None:
        self._problems.report(Text("options are not saved this time: {reason}", reason=reason))

    def _load(self) -> None:
        check_ordinary(self._path)
        with self._path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        too_large = len(data) > MOST_BYTES
        self._file, sound = ini.parse(b"" if too_large else data)
        version = ini.word(self._file[ini.GENERAL].get("format", "")).lstrip("0")
        if version.isdecimal() and version not in ("1", str(FORMAT)):
            self._writable = False
            self._cannot_save(
                Text("{file} is from a newer version of this program", file=self._path)
            )
            return
        self.options = _options(self._file["options"])
        self.rules = {name: _rules(kind, self._file[name]) for name, kind in GAMES.items()}
        self.solved = set(ini.word(self._file["learn"].get("solved", "")).split())
        self.geometries = {name: _geometry(text) for name, text in self._file["geometry"].items()}
        if too_large:
            self._report_fault(Text("it is too large"))
        elif not sound:
            self._report_fault(Text("a line is not of the form name=value"))
        elif version != str(FORMAT):
            with suppress(OSError):  # The player has changed nothing, so nothing is lost.
                ini.write(self._path, self._sections())

    def _report_fault(self, reason: Text) -> None:
        self._faulty, kept = True, spare_name(self._path)
        self.save()
        self._problems.report(
            Text(
                "settings.ini had a fault, and a default is used: {reason}. The old file is {file}",
                reason=reason,
                file=self._path if self._faulty else kept,
            )
        )


def _options(typed: Mapping[str, str]) -> Options:
    values: dict[str, Any] = {"deck": ini.path_of(typed.get("deck", ""))}
    for option, key in _KEYS.items():
        known = {str(each): each for each in CHOICES[option]} if option in CHOICES else _SWITCHES
        if (word := ini.word(typed.get(key, ""))) in known:
            values.setdefault(option, known[word])
    return Options(**values)


def _option_word(key: str, value: object) -> str:
    return ini.path_word(str(value)) if key == "deck" else ini.word(value)


def _rules(kind: type[Rules], typed: Mapping[str, str]) -> Rules:
    """The difficulty, changed by the single rules."""
    known = {name: ini.word(text) for name, text in typed.items() if _knows(kind, name, text)}
    return kind.of(known.pop("difficulty", "normal"), known.items())


def _knows(kind: type[Rules], name: str, text: str) -> bool:
    choices = kind.difficulties if name == "difficulty" else kind.choices.get(name, ())
    return ini.word(text) in map(ini.word, choices)


def _rule_words(rules: Rules) -> dict[str, str]:
    if rules.difficulty != "custom":
        return {"difficulty": rules.difficulty}
    return {name: ini.word(value) for name, value in rules.written.items()}


def _unknown_to_keep(typed: Mapping[str, str], old: Rules, new: Rules) -> dict[str, str]:
    """A game's unknown rules and values, but for those that the player has just replaced."""
    replaced = {"difficulty", *(name for name, _ in old.values.items() ^ new.values.items())}
    unknown = (name for name in typed if not _knows(type(new), name, typed[name]))
    return {name: typed[name] for name in unknown if name not in replaced}


def _geometry(text: str) -> QByteArray:
    return QByteArray.fromHex(ini.word(text).encode())
