"""PyInstaller's recipe for Linux, Windows and macOS. build.py runs it.

Its argument is the folder that holds the package, compiled or pure.
"""

import re
import sys
from pathlib import Path

ROOT = Path(SPECPATH).parent
SOURCE = Path(sys.argv[1])
sys.path[:0] = str(SOURCE), SPECPATH

from oldest_macos import OLDEST_MACOS_TEXT

from pardon_qt import __version__
from pardon_qt.model.settings.options import CHOICES
from pardon_qt.paths import APP_ID

LINUX, WINDOWS, MACOS = (sys.platform == name for name in ("linux", "win32", "darwin"))
ICON = str(ROOT / "resources" / "icon.png")
UNUSED_MODULES = ["ssl", "_ssl", "_hashlib", "readline", "tkinter", "unittest", "pydoc", "asyncio"]
UNUSED_MODULES += ["tqdm.notebook", "setuptools", "pkg_resources", "mypy_extensions"]
# mypyc puts all code into one library, which the compiled modules import unseen.
HIDDEN_MODULES = [file.name.partition(".")[0] for file in SOURCE.glob("*__mypyc.*")]
# Of each kind of file, only the ones named here are kept.
KEPT = {
    r"(^|/)(lib)?Qt6?[A-Z]\w+\.(so|dll|framework)": r"Qt6?(Core|Gui|Widgets|Network|DBus|XcbQpa"
    r"|WaylandClient|OpenGL|Multimedia|Concurrent)\.",
    r"/plugins/": r"q(xcb|wayland|windows|cocoa|offscreen|xdgdesktopportal)\.|/styles/|bradient"
    r"|xdg-shell|(compose|ibus)platform",
    r"PySide6/.*translations/": rf"qtbase_({'|'.join(CHOICES['language'])})\.qm",
    r"(^|/)lib(ssl|crypto)[-.]": r"^$",  # OpenSSL comes with QtNetwork, but nothing is encrypted.
    # QtMultimedia brings FFmpeg, which would double the download. WAV files play without it.
    r"(^|/)(lib)?(av(codec|format|util)|sw(resample|scale))[-.]|FFmpegStub": r"^$",
    r"opengl32sw|\.ts$": r"^$",
}
# Every Linux desktop has the other system libraries, in versions that suit its drivers and fonts.
SYSTEM_LIBRARIES = r"lib(python|sqlite|ffi|bz2|lzma|xcb-(cursor|icccm|image|keysyms|render-|util))"


def listed(path):
    path = path.replace("\\", "/")
    return all(re.search(keep, path) for kind, keep in KEPT.items() if re.search(kind, path))


def kept(entries):
    def wanted(name, source, entry_type):
        if LINUX and re.match(r"(/usr)?/lib[^/]*/(?!python)", source):
            return re.match(SYSTEM_LIBRARIES, name)
        # A link is dropped with the file that it points to, and with the framework that it lies in.
        return listed(name) and (entry_type != "SYMLINK" or listed(source))

    return [entry for entry in entries if wanted(*entry)]


def version_resource(name):
    from PyInstaller.utils.win32 import versioninfo as v

    numbers = (*map(int, __version__.split(".")), 0)
    texts = {
        "ProductName": "Pardon!",
        "FileDescription": "Pardon!",
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "OriginalFilename": f"{name}.exe",
        "LegalCopyright": "The Pardon! contributors, MIT licence",
    }
    table = v.StringTable("040904B0", [v.StringStruct(*item) for item in texts.items()])
    language = v.VarFileInfo([v.VarStruct("Translation", [0x409, 1200])])
    return v.VSVersionInfo(v.FixedFileInfo(numbers, numbers), [v.StringFileInfo([table]), language])


def program(name, module, console):
    script = Path(workpath, f"{name}.py")
    script.write_text(f"import sys\nfrom {module} import main\nsys.exit(main())\n")
    resources = [(str(ROOT / "resources"), "pardon_qt/resources")]
    found = Analysis(
        [str(script)],
        pathex=[str(SOURCE)],
        datas=resources,
        hiddenimports=HIDDEN_MODULES,
        excludes=UNUSED_MODULES,
    )
    executable = EXE(
        PYZ(found.pure),
        found.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        upx=False,
        icon=None if LINUX else ICON,
        version=version_resource(name) if WINDOWS else None,
    )
    return executable, kept(found.binaries), kept(found.datas)


folder = COLLECT(
    *program("pardon-cli", "pardon_qt.cli.main", console=True),
    *program("pardon-qt", "pardon_qt.__main__", console=False),
    name="pardon-qt",
    upx=False,
)
if MACOS:
    GAME_FILE = f"{APP_ID}.game"
    BUNDLE(
        folder,
        name="Pardon.app",
        icon=ICON,
        bundle_identifier=APP_ID,
        version=__version__,
        info_plist={
            "CFBundleExecutable": "pardon-qt",
            "CFBundleDisplayName": "Pardon!",
            "CFBundleLocalizations": list(CHOICES["language"][1:]),
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSBackgroundOnly": False,
            "LSMinimumSystemVersion": OLDEST_MACOS_TEXT,
            "NSHighResolutionCapable": True,
            "NSRequiresAquaSystemAppearance": False,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Pardon! game",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [GAME_FILE],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": GAME_FILE,
                    "UTTypeDescription": "Pardon! game",
                    "UTTypeConformsTo": ["public.json"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["pardon"]},
                }
            ],
        },
    )
