#!/usr/bin/env bash
# Windows under Wine. Its files are kept in $WINE_WORK, or else in build/wine.
#   wine.sh test [ARGUMENTS]    runs pytest with Windows Python
#   wine.sh build               builds the installer
#   wine.sh try [OLDER_SETUP]   installs, upgrades, smoke-tests and uninstalls it
#   wine.sh installer           makes the installer from the bundle in dist/
#   wine.sh run PROGRAM ...     runs a Windows program; `python` is Windows Python
#   wine.sh                     builds and tries
# Needs a display, micromamba, pip, xdotool, and Debian's wine, wine64, nsis and binutils.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(realpath -m "${WINE_WORK:-build/wine}")
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscms=n;mscoree=;mshtml='
# Wine needs pipes. Nothing waits for `cat`, as a console that Wine leaves behind can keep it open.
piped() { wine "$@" </dev/null > >(cat) 2>&1; }
run() { WINEPATH="Z:$work/python;Z:$work/python/Library/bin" piped "$@"; }
python() { run "$work/python/python.exe" "$@"; }
fail() { echo "$1" >&2; exit 1; }

if [ ! -e "$work/ready" ]; then
  # With Python 3.12, PyInstaller crashes under Wine 8.
  micromamba create -qy --platform win-64 -c conda-forge -p "$work/python" python=3.11
  micromamba create -qy --platform win-64 -c conda-forge -p "$work/icu" icu
  rm -rf "$work/python/lib"
  pip install -q --platform win_amd64 --python-version 3.11 --only-binary=:all: --upgrade \
    --target "$work/python/Lib/site-packages" -c packaging/pins.txt \
    PySide6-Essentials PySide6-Addons platformdirs resvg-py tqdm colorama pyinstaller pillow pefile \
    pywin32-ctypes pytest pytest-qt hypothesis psutil pytest-xdist PyYAML
  winecfg -v win10
  # The tests' offscreen platform reads only this folder, which Wine leaves empty.
  cp /usr/share/fonts/truetype/dejavu/DejaVuSans*.ttf "$WINEPREFIX/drive_c/windows/Fonts"

  # Stand-ins for three libraries that Windows has and Wine lacks. They stay out of the bundle.
  (
    cd "$WINEPREFIX/drive_c/windows/system32"
    cp "$work"/icu/Library/bin/icu{uc,dt}[0-9]*.dll .
    icu=$(basename icuuc[0-9]*.dll .dll)
    { echo EXPORTS; objdump -p "$work/python/Lib/site-packages/PySide6/Qt6Core.dll" |
      grep -oE '\b(ucnv|UCNV)_\w+' | sed "s/.*/& = $icu.&_${icu#icuuc}/"; } >icuuc.def
    { echo EXPORTS; printf '%s = zero\n' GetColorProfileFromHandle CloseColorProfile \
      WcsCreateIccProfile OpenColorProfileW; } >mscms.def
    printf '%s\n' EXPORTS 'ProcessPrng = advapi32.SystemFunction036' >bcryptprimitives.def
    echo '.globl zero; zero: xor %eax, %eax; ret' | as -o zero.o
    objcopy -O pe-x86-64 zero.o
    for name in icuuc mscms bcryptprimitives; do
      ld -m i386pep --shared -e 0 zero.o $name.def -o $name.dll
    done
  )
  touch "$work/ready"
fi

version=$(sed -n 's/^__version__ = "\(.*\)"/\1/p' pardon_qt/__init__.py)
setup=$PWD/dist/pardon-qt-$version-windows-amd64-setup.exe
installed="$WINEPREFIX/drive_c/Pardon für alle"

build() {
  python packaging/build.py --pure bundle  # Wine has no C compiler.
  installer
}

installer() {
  # Debian's Wine runs only 64-bit programs unless wine32 is installed too.
  makensis -V2 -INPUTCHARSET UTF8 -X'Target amd64-unicode' -DVERSION="$version" \
    -DBUNDLE="$PWD/dist/pardon-qt" -DOUT="$setup" packaging/installer.nsi
}

# NSIS wants the folder without quotation marks, which Wine would add to a single argument.
install() { wine "$1" /S '/D=C:\Pardon' für alle; }
contents() { (cd "$1" && find . -type f ! -name uninstall.exe -exec cksum {} + | sort -k3); }
await() {
  for _ in {1..90}; do "$@" >/dev/null 2>&1 && return; sleep 1; done
  fail "Waited in vain for: $*"
}

try() {
  export PARDON_QT_HOME='C:\pardon-home'
  rm -rf "$installed" "$WINEPREFIX/drive_c/pardon-home"
  install "${1:-$setup}"
  find "$WINEPREFIX/drive_c/users" -name 'Pardon!.lnk' | grep 'Start Menu'

  # Windows merges the user's file types into HKEY_CLASSES_ROOT. Wine reads only the machine's.
  for key in .pardon pardon-qt.game; do
    piped reg copy "HKCU\\Software\\Classes\\$key" "HKLM\\Software\\Classes\\$key" /s /f
  done
  wine start /unix "$PWD/tests/data/format-1.pardon" </dev/null >/dev/null 2>&1
  await xdotool search --onlyvisible --name Canfield
  echo "A game file opens by its type."

  before=$(contents "$installed")
  install "$setup" && fail "The installer did not stop for the running game."
  [ "$(contents "$installed")" = "$before" ] || fail "The installer changed the running game."
  wineboot --end-session
  wineserver --wait

  install "$setup"
  diff <(contents "$installed") <(contents dist/pardon-qt)
  piped "$installed/pardon-cli.exe" show --saved canfield --json | tr -d ' \r\n' |
    grep -F '"moves":["turn","turn"]' >/dev/null || fail "The upgrade lost the game."
  echo "The upgrade waits for the game to close, and keeps it."

  wine "$installed/pardon-qt.exe" </dev/null >/dev/null 2>&1 &
  await xdotool search --onlyvisible --name Canfield
  # With _?= the uninstaller runs in place, so that its result can be seen.
  wine "$installed/uninstall.exe" /S '_?=C:\Pardon' für alle &&
    fail "The uninstaller did not stop for the running game."
  diff <(contents "$installed") <(contents dist/pardon-qt)
  wineboot --end-session
  wineserver --wait

  python packaging/smoke.py "$installed" --pure
  wine "$installed/uninstall.exe" /S
  wineserver --wait
  [ ! -e "$installed" ] || fail "The uninstaller left files behind."
  echo "Uninstalled. The download is $setup"
}

case ${1:-all} in
  # Tests start hundreds of processes, and none of them should have to compile its modules again.
  test) PYTHONDONTWRITEBYTECODE='' PYTHONPYCACHEPREFIX=Z:$work/bytecode python -m pytest "${@:2}" ;;
  build) build ;;
  installer) installer ;;
  run) run "${@:2}" ;;
  try) try "${@:2}" ;;
  all) build; try ;;
  *) fail "The commands are test, build, installer, run and try." ;;
esac
