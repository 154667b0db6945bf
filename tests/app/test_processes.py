import os
import shutil
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

from tests.helpers import DATA, ROOT, is_at_work, wait_for
from tests.kills import kill_again_and_again
from tests.soak import soaks


@pytest.mark.parametrize("kills", [2, *soaks(6)])
def test_no_move_that_was_shown_is_lost_in_a_kill(home, kills):
    assert kill_again_and_again(home, kills) > kills


READ_ONLY = """
from PySide6.QtCore import QCoreApplication
from pardon_qt.app.wiring import build_model
application = QCoreApplication()
model = build_model()
model.session.seek(3)
model.settings.save()
print(model.game.deal, len(model.game.moves), *model.problems.unread)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's permissions")
def test_a_read_only_home_shows_the_last_game_and_says_that_it_cannot_save(home):
    home.mkdir()
    shutil.copyfile(DATA / "history-1.sqlite3", home / "history.sqlite3").chmod(0o444)
    home.chmod(0o555)
    as_a_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    said = subprocess.check_output(
        [*as_a_user, sys.executable, "-c", READ_ONLY], cwd=ROOT, text=True
    )
    assert said.startswith("1 29 games are not saved")
    assert "options are not saved" in said


def test_the_solver_ends_with_a_killed_window(start, home):
    home.mkdir()
    (home / "settings.ini").write_text("[options]\nshow_verdict=true\n")
    process = start("--deal", 9, "--difficulty", "expert")
    family = wait_for(lambda: psutil.Process(process.pid).children(recursive=True))
    wait_for(lambda: any(is_at_work(child, 0.3) for child in family))
    process.kill()

    def has_ended(child):
        with suppress(psutil.NoSuchProcess):
            return child.status() == psutil.STATUS_ZOMBIE
        return True

    wait_for(lambda: all(map(has_ended, family)))


def test_damaged_files_are_read_or_refused_under_a_memory_cap():
    output = subprocess.check_output([sys.executable, "-m", "tests.fuzz", "500"], cwd=ROOT)
    read, _, refused, *_ = output.split()
    assert int(read) > 10 < int(refused)
