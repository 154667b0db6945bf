"""The options, each game's rules, the solved exercises and the window's place, in settings.ini."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QObject, Signal

from ...engine.base import Rules
from ...engine.game import GAMES
from ...engine.text import Refused, Text, cause_of, quoted
from ...paths import spare_name
from ..problems import Problems
from . import ini
from .options import CHOICES, Options

FORMAT = 1
MOST_BYTES = 2_000_000  # Each solved exercise adds a word, so this is room for 80,000 of them.
_SWITCHES = dict.fromkeys(("true", "yes", "on", "1"), True)
_SWITCHES |= dict.fromkeys(("false", "no", "off", "0"), False)
# Each option's key in the file. The format is released, so a key outlives its option's name.
_KEYS = {option: option for option in Options._fields} | {"felt": "table"}
_DECK = "options/deck"
_OPTIONS = {key: option for option, key in _KEYS.items()}


class Settings(QObject):
    changed = Signal()

    def __init__(self, path: Path, problems: Problems) -> None:
        super().__init__()
        self.options = Options()
        self.rules: dict[str, Rules] = {name: kind() for name, kind in GAMES.items()}
        self.geometries: dict[str, QByteArray] = {}
        self.solved: set[str] = set()  # the keys of exercises
        self._path, self._problems = path, problems
        self._writable = True
        self._faulty = False  # the file has a fault, and must be kept before it is replaced
        try:
            self._load()
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._writable = False
            self._cannot_save(Text("{file}: {reason}", file=self._path, reason=cause_of(error)))
        except Refused as refusal:
            self._writable = False
            self._cannot_save(refusal.text)

    def change(self, options: Options, rules: Mapping[str, Rules] | None = None) -> None:
        self.options, self.rules = options, self.rules | dict(rules or {})
        self.save()
        self.changed.emit()

    def note_solved(self, key: str) -> None:
        self.solved.add(key.lower())
        self.save()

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
        """The old file is copied, not moved, so it stays in use if the new one finds no room."""
        import shutil  # only now, for a quick start

        kept = spare_name(self._path)
        try:
            shutil.copyfile(self._path, kept)
            ini.write(self._path, self._sections())
        except OSError:
            with suppress(OSError):
                kept.unlink()
            raise

    def _sections(self) -> dict[str, Mapping[str, object]]:
        options = self.options._replace(deck=ini.path_word(self.options.deck))
        sections: dict[str, Mapping[str, object]] = {
            "General": {"format": FORMAT},
            "options": {_KEYS[name]: value for name, value in options._asdict().items()},
        }
        for game, rules in self.rules.items():
            custom = rules.difficulty == "custom"
            sections[game] = rules.values if custom else {"difficulty": rules.difficulty}
        places = {name: bytes(place.data()).hex() for name, place in self.geometries.items()}
        if self.solved:
            sections["learn"] = {"solved": " ".join(sorted(self.solved))}
        return sections | {"geometry": places}

    def _cannot_save(self, reason: object) -> None:
        self._problems.report(Text("options are not saved this time: {reason}", reason=reason))

    def _load(self) -> None:
        with self._path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        too_large = len(data) > MOST_BYTES
        faults = [Text("it is too large")] if too_large else self._take_all(ini.parse(data, _DECK))
        if faults:
            self._faulty, kept = True, spare_name(self._path)
            self.save()
            self._problems.report(
                Text(
                    "settings.ini had a fault, and a default is used: {reason}. "
                    "The old file is {file}",
                    reason=faults[0],
                    file=self._path if self._faulty else kept,
                )
            )

    def _take_all(self, values: dict[str, str]) -> list[Text]:
        version = values.pop("format", "")
        if version.isdecimal() and version.lstrip("0") not in ("", str(FORMAT)):
            raise Refused("{file} is from a newer version of this program", file=self._path)
        faults = []
        # A difficulty comes first, so that single rules change it.
        for key in sorted(values, key=lambda key: not key.endswith("/difficulty")):
            try:
                self._take(key, values[key])
            except Refused as refusal:
                faults.append(refusal.text)
        return faults

    def _take(self, key: str, word: str) -> None:
        section, _, name = key.rpartition("/")
        if not key:
            raise Refused("a line is not of the form name=value")
        if section == "geometry":
            self.geometries[name] = QByteArray.fromHex(word.encode(errors="replace"))
        elif section in GAMES and name == "difficulty":
            self.rules[section] = GAMES[section].of("normal" if word == "custom" else word)
        elif section in GAMES:
            typed = [*self.rules[section].values.items(), (name, word)]
            self.rules[section] = GAMES[section].of(typed=typed)
        elif key == "learn/solved":
            self.solved = set(word.split())
        elif key == _DECK:
            self.options = self.options._replace(deck=word)
        elif section == "options" and name in _OPTIONS:
            option = _OPTIONS[name]
            known = {each: each for each in CHOICES[option]} if option in CHOICES else _SWITCHES
            if word not in known:
                raise Refused("'{name}' cannot be '{value}'", name=name, value=quoted(word))
            change: dict[str, Any] = {option: known[word]}
            self.options = self.options._replace(**change)
        else:
            raise Refused("there is no setting '{name}'", name=quoted(key))
