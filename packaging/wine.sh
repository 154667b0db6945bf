#!/usr/bin/env bash
# Builds, installs, smoke-tests and uninstalls the Windows download under Wine, in build/wine.
# Needs a display, micromamba, pip, and Debian's wine, wine64, nsis and binutils.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$PWD/build/wine
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscms=n;mscoree=;mshtml='
python() { wine "$work/python/python.exe" "$@" </dev/null 2>&1 | cat; }  # Wine needs pipes

if [ ! -e "$work/ready" ]; then
  # With Python 3.12, PyInstaller crashes under Wine 8.
  micromamba create -qy --platform win-64 -c conda-forge -p "$work/python" python=3.11
  micromamba create -qy --platform win-64 -c conda-forge -p "$work/icu" icu
  rm -rf "$work/python/lib"
  pip install -q --platform win_amd64 --python-version 3.11 --only-binary=:all: --upgrade \
    --target "$work/python/Lib/site-packages" \
    PySide6-Essentials platformdirs tqdm colorama pyinstaller pillow pefile pywin32-ctypes
  winecfg -v win10

  # Stand-ins for two libraries that Windows has and Wine lacks. They stay out of the bundle.
  (
    cd "$WINEPREFIX/drive_c/windows/system32"
    cp "$work"/icu/Library/bin/icu{uc,dt}[0-9]*.dll .
    icu=$(basename icuuc[0-9]*.dll .dll)
    { echo EXPORTS; objdump -p "$work/python/Lib/site-packages/PySide6/Qt6Core.dll" |
      grep -oE '\b(ucnv|UCNV)_\w+' | sed "s/.*/& = $icu.&_${icu#icuuc}/"; } >icuuc.def
    { echo EXPORTS; printf '%s = zero\n' GetColorProfileFromHandle CloseColorProfile \
      WcsCreateIccProfile OpenColorProfileW; } >mscms.def
    echo '.globl zero; zero: xor %eax, %eax; ret' | as -o zero.o
    objcopy -O pe-x86-64 zero.o
    for name in icuuc mscms; do ld -m i386pep --shared -e 0 zero.o $name.def -o $name.dll; done
  )
  touch "$work/ready"
fi

export WINEPATH=$work/python/Library/bin
python packaging/build.py bundle
version=$(python -c 'import pardon_qt; print(pardon_qt.__version__, end="")')
setup=$PWD/dist/pardon-qt-$version-windows-amd64-setup.exe
# Debian's Wine runs only 64-bit programs unless wine32 is installed too.
makensis -V2 -X'Target amd64-unicode' -DVERSION="$version" -DBUNDLE="$PWD/dist/pardon-qt" \
  -DOUT="$setup" packaging/installer.nsi
unset WINEPATH

installed="$WINEPREFIX/drive_c/Pardon für alle"
wine cmd /c "$(winepath -w "$setup") /S /D=C:\\Pardon für alle"
find "$WINEPREFIX/drive_c/users" -name 'Pardon!.lnk' | grep 'Start Menu'
python packaging/smoke.py "$installed"
wine "$installed/uninstall.exe" /S
wineserver --wait
[ ! -e "$installed" ] && echo "Uninstalled. The download is $setup"
