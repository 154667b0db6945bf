import ast
from functools import cache
from importlib.util import resolve_name

import pytest

from pardon_qt.engine.game import GAMES
from tests.helpers import ROOT


@cache
def imports(file):
    """The full name of everything that a file imports."""
    package = ".".join(file.relative_to(ROOT).parent.parts)
    found = set()
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            found.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            found.update([module], (f"{module}.{alias.name}" for alias in node.names))
    return found


@pytest.mark.parametrize("module", sorted({rules.__module__ for rules in GAMES.values()}))
def test_only_a_games_own_files_and_the_list_of_games_import_its_rules(module):
    name, source = module.rpartition(".")[2], ROOT / "pardon_qt"
    # Once its four twos stand, a round of Montana is one of Pardon!, and is judged as one.
    own = {name, "montana"} if name == "pardon" else {name}
    strangers = [
        file.relative_to(source).as_posix()
        for file in source.rglob("*.py")
        if own.isdisjoint(file.relative_to(source).with_suffix("").parts)
        and module in imports(file)
    ]
    assert strangers == ["engine/game.py"]
