"""Builds this system's download into dist/: python packaging/build.py [bundle | archive]

Signing happens where the variables that docs/packaging.md lists are set.
"""

import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from importlib import metadata
from pathlib import Path

HERE = Path(__file__).resolve().parent
DIST, WORK = HERE.parent / "dist", HERE.parent / "build"
sys.path.insert(0, str(HERE.parent))

from pardon_qt import __version__  # noqa: E402

SYSTEM = platform.system()
BUNDLE = DIST / ("Pardon.app" if SYSTEM == "Darwin" else "pardon-qt")


def run(*command: object) -> None:
    """A failure names only the program, for the arguments may hold a password."""
    if subprocess.run(list(map(str, command))).returncode:
        sys.exit(f"{command[0]} failed")


def bundle() -> None:
    options = "--noconfirm", "--log-level=WARN", "--distpath", DIST, "--workpath", WORK
    run(sys.executable, "-m", "PyInstaller", *options, HERE / "pardon.spec")
    licences = BUNDLE / ("Contents/Resources/licences" if SYSTEM == "Darwin" else "licences")
    add_licences(licences)
    if SYSTEM == "Linux":
        # Only Python's own: Qt's are stripped already, and strip damages them.
        inside = BUNDLE / "_internal"
        run("strip", *inside.glob("libpython*"), *inside.glob("**/lib-dynload/*.so"))
        add_debian_licences(inside, licences)


def add_licences(folder: Path) -> None:
    shutil.copytree(HERE / "licences", folder)
    shutil.copy(HERE.parent / "LICENSE", folder)
    homes = sysconfig.get_path("stdlib"), sys.base_prefix
    found = (file for home in homes for file in Path(home).glob("LICENSE*.txt"))
    shutil.copy(next(found, "/usr/share/doc/python3/copyright"), folder / "Python.txt")
    for package in ("platformdirs", "tqdm", "pyinstaller"):
        (folder / package).mkdir()
        for file in metadata.files(package) or ():
            if file.name.upper().startswith(("LICEN", "COPYING")):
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


def windows_archive(name: Path) -> None:
    installer = f"{name}-setup.exe"
    windows_sign(*BUNDLE.glob("*.exe"))
    values = {"VERSION": __version__, "BUNDLE": BUNDLE, "OUT": installer}
    run("makensis", "-V2", *(f"-D{k}={v}" for k, v in values.items()), HERE / "installer.nsi")
    windows_sign(installer)


def windows_sign(*files: object) -> None:
    if certificate := os.environ.get("WINDOWS_CERTIFICATE_FILE"):
        key = "/f", certificate, "/p", os.environ["WINDOWS_CERTIFICATE_PASSWORD"]
        stamp = "/tr", "http://timestamp.digicert.com", "/td", "sha256"
        run("signtool", "sign", "/fd", "sha256", *key, *stamp, *files)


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
    steps = {"bundle": bundle, "archive": archive}
    if not set(sys.argv[1:]) <= set(steps):
        sys.exit(__doc__)
    for step in sys.argv[1:] or steps:
        steps[step]()
