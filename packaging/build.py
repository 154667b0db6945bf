"""Builds this system's download into dist/: python packaging/build.py [--pure] [STEP ...]

The steps are compile, bundle and archive. With --pure, the solver is not compiled.
Signing happens where the variables that docs/packaging.md lists are set.
"""

import os
import platform
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from collections.abc import Callable
from functools import partial
from importlib import metadata
from pathlib import Path

from compiled import COMPILED, compile_package
from oldest_macos import OLDEST_MACOS_TEXT, too_new

HERE = Path(__file__).resolve().parent
DIST, WORK = HERE.parent / "dist", HERE.parent / "build"
sys.path.insert(0, str(HERE.parent))

from pardon_qt import __version__  # noqa: E402

SYSTEM = platform.system()
LINUX_LIMIT_MB = 40
BUNDLE = DIST / ("Pardon.app" if SYSTEM == "Darwin" else "pardon-qt")


def run(*command: object) -> None:
    """A failure names only the program, for the arguments may hold a password."""
    program = shutil.which(str(command[0]))  # Windows does not find a .cmd file by itself.
    if program is None:
        sys.exit(f"{command[0]} was not found")
    if subprocess.run([program, *map(str, command[1:])]).returncode:
        sys.exit(f"{command[0]} failed")


def bundle(pure: bool) -> None:
    if not pure and not COMPILED.is_dir():
        sys.exit("The step compile must come first, unless the bundle is to be --pure")
    source = HERE.parent if pure else COMPILED
    options = "--noconfirm", "--clean", "--log-level=WARN", "--distpath", DIST, "--workpath", WORK
    run(sys.executable, "-m", "PyInstaller", *options, HERE / "pardon.spec", "--", source)
    check_contents(BUNDLE)
    licences = BUNDLE / ("Contents/Resources/licences" if SYSTEM == "Darwin" else "licences")
    add_licences(licences, pure)
    if SYSTEM == "Linux":
        # Only Python's own: Qt's are stripped already, and strip damages them.
        inside = BUNDLE / "_internal"
        run("strip", *inside.glob("libpython*"), *inside.glob("**/lib-dynload/*.so"))
        add_debian_licences(inside, licences)
        add_homepage(*inside.glob("pardon_qt/resources/desktop/*.metainfo.xml"))


def check_contents(folder: Path) -> None:
    if found := [*folder.rglob("libssl[-.]*"), *folder.rglob("libcrypto[-.]*")]:
        sys.exit(f"The notices do not cover OpenSSL, but the bundle has {found[0].name}")
    if found := [*folder.rglob("*avcodec*"), *folder.rglob("*[fF][fF]mpeg*")]:
        sys.exit(f"The notices do not cover FFmpeg, but the bundle has {found[0].name}")
    if found := [path for path in folder.rglob("*") if path.is_symlink() and not path.exists()]:
        sys.exit(f"codesign refuses a link that leads nowhere, and {found[0]} is one")
    if names := too_new(folder):
        sys.exit(f"These need a macOS newer than {OLDEST_MACOS_TEXT}: {', '.join(names)}")


def add_homepage(metainfo: Path) -> None:
    """AppStream wants a homepage. It is the repository, whose address only the workflow knows."""
    if repository := os.environ.get("GITHUB_REPOSITORY"):
        url = f'<url type="homepage">{os.environ["GITHUB_SERVER_URL"]}/{repository}</url>'
        text = metainfo.read_text("utf-8").replace("</component>", f"  {url}\n</component>")
        metainfo.write_text(text, "utf-8")


def notices() -> str:
    """With the versions, for the LGPL's offer of the source is no use without them."""
    from PySide6 import QtCore

    versions = {"qt": QtCore.qVersion(), "pyside": metadata.version("PySide6-Essentials")}
    text = (HERE / "licences" / "NOTICES.txt").read_text("utf-8")
    return text.format(python=platform.python_version(), **versions)


def add_licences(folder: Path, pure: bool) -> None:
    shutil.copytree(HERE / "licences", folder)
    (folder / "NOTICES.txt").write_text(notices(), "utf-8")
    shutil.copy(HERE.parent / "LICENSE", folder)
    homes = sysconfig.get_path("stdlib"), sys.base_prefix
    found = (file for home in homes for file in Path(home).glob("LICENSE*.txt"))
    shutil.copy(next(found, "/usr/share/doc/python3/copyright"), folder / "Python.txt")
    packages = "platformdirs", "resvg-py", "tqdm", "pyinstaller", *(() if pure else ("mypy",))
    for package in packages:
        (folder / package).mkdir()
        for file in metadata.files(package) or ():
            # mypy also holds the licence of its type stubs, which are not in the bundle.
            is_licence = file.name.upper().startswith(("LICEN", "COPYING"))
            if (is_licence and "typeshed" not in file.parts) or "sboms" in file.parts:
                shutil.copy(str(file.locate()), folder / package)


def add_debian_licences(libraries: Path, folder: Path) -> None:
    for library in libraries.glob("lib*.so*"):
        if shutil.which("dpkg") and not library.is_symlink() and "python" not in library.name:
            owner = subprocess.run(["dpkg", "-S", library.name], capture_output=True, text=True)
            if package := owner.stdout.partition(":")[0]:
                shutil.copy(f"/usr/share/doc/{package}/copyright", folder / f"{package}.txt")


def linux_archive(name: Path) -> None:
    with tarfile.open(f"{name}.tar.xz", "w:xz") as file:
        file.add(BUNDLE, BUNDLE.name)
    if (size := Path(f"{name}.tar.xz").stat().st_size / 1e6) >= LINUX_LIMIT_MB:
        sys.exit(f"The download has {size:.1f} MB, and must stay under {LINUX_LIMIT_MB}")


def windows_archive(name: Path) -> None:
    installer = f"{name}-setup.exe"
    windows_sign(*BUNDLE.glob("*.exe"))
    values = {"VERSION": __version__, "BUNDLE": BUNDLE, "OUT": installer}
    defines = (f"-D{key}={value}" for key, value in values.items())
    run("makensis", "-V2", "-INPUTCHARSET", "UTF8", *defines, HERE / "installer.nsi")
    windows_sign(installer)


def windows_sign(*files: object) -> None:
    """Keys are kept in hardware or by a service, and each has its own signing program."""
    words = shlex.shlex(os.environ.get("WINDOWS_SIGN_COMMAND", ""), posix=True)
    words.whitespace_split = True
    words.escape = words.commenters = ""  # Paths have backslashes, and passwords may have a #.
    try:
        command = list(words)
    except ValueError:
        sys.exit("WINDOWS_SIGN_COMMAND has a quotation mark that is not closed")
    for file in files if command else ():
        run(*command, file)


def macos_archive(name: Path) -> None:
    image, stage = f"{name}.dmg", WORK / "image"
    identity = os.environ.get("MACOS_IDENTITY")
    hardened = ("--options=runtime", "--timestamp") if identity else ()
    # Adding the licences broke PyInstaller's seal, so there is at least an ad-hoc one ("-").
    run("codesign", "--force", "--deep", *hardened, "--sign", identity or "-", BUNDLE)
    run("codesign", "--verify", "--deep", "--strict", BUNDLE)
    shutil.rmtree(stage, ignore_errors=True)
    run("ditto", BUNDLE, stage / BUNDLE.name)
    (stage / "Applications").symlink_to("/Applications")
    run("hdiutil", "create", "-ov", "-volname", "Pardon!", "-srcfolder", stage, image)
    if identity and (account := os.environ.get("APPLE_ID")):
        login = "--apple-id", account, "--password", os.environ["APPLE_PASSWORD"]
        team = "--team-id", os.environ["APPLE_TEAM"]
        run("codesign", "--timestamp", "--sign", identity, image)
        run("xcrun", "notarytool", "submit", image, "--wait", *login, *team)
        run("xcrun", "stapler", "staple", image)


def archive() -> None:
    system, pack = {
        "Linux": ("linux", linux_archive),
        "Windows": ("windows", windows_archive),
        "Darwin": ("macos", macos_archive),
    }[SYSTEM]
    pack(DIST / f"pardon-qt-{__version__}-{system}-{platform.machine().lower()}")


if __name__ == "__main__":
    pure = "--pure" in sys.argv
    steps: dict[str, Callable[[], None]] = {} if pure else {"compile": compile_package}
    steps |= {"bundle": partial(bundle, pure), "archive": archive}
    chosen = [word for word in sys.argv[1:] if word != "--pure"]
    if not set(chosen) <= set(steps):
        sys.exit(__doc__)
    for step in chosen or steps:
        steps[step]()
