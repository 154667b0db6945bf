name: Test and build
on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
permissions:
  contents: read
defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-latest, macos-latest]
        python: ["3.10", "3.14"]
        include:
          # What the downloads are made of.
          - { system: windows-latest, python: "3.11", pins: -c packaging/pins.txt }
          - { system: macos-15, python: "3.11", pins: -c packaging/pins.txt }
          - { system: macos-15-intel, python: "3.11", pins: -c packaging/pins.txt }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: bash .ci/run
      - if: runner.os != 'Linux'
        run: pip install ${{ matrix.pins }} ".[test]" && pytest && pytest -m soak
      # A job cannot ask how one row of another job's matrix ended, so each row leaves a mark.
      - run: echo "$GITHUB_SHA" > passed
      - uses: actions/upload-artifact@v6
        with:
          name: passed-${{ matrix.system }}-${{ matrix.python }}
          path: passed

  download:
    # Each download depends on the tests of its own system alone; see its first step.
    if: ${{ !cancelled() && startsWith(github.ref, 'refs/tags/') }}
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # The container's glibc is the oldest that the download runs on.
          - system: ubuntu-24.04
            container: "ubuntu:22.04"
            python: "3.10"
            programs: dist/pardon-qt
            runner: xvfb-run -a
          - { system: windows-latest, python: "3.11", programs: dist/pardon-qt }
          - { system: macos-15, python: "3.11", programs: dist/Pardon.app/Contents/MacOS }
          - { system: macos-15-intel, python: "3.11", programs: dist/Pardon.app/Contents/MacOS }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      SIGN_MACOS: ${{ secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - name: Require that this system's tests passed
        uses: actions/download-artifact@v7
        with:
          name: passed-${{ matrix.system }}-${{ matrix.python }}
      - uses: actions/checkout@v5
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: |
          bash .ci/packages
          DEBIAN_FRONTEND=noninteractive apt-get install -y -qq python3-venv python3-dev
          python3 -m venv .venv
          echo "$PWD/.venv/bin" >> "$GITHUB_PATH"
      - if: runner.os == 'Windows'
        run: |
          choco install nsis --no-progress
          echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
          kits=("/c/Program Files (x86)/Windows Kits/10/bin"/10.*/x64)
          cygpath -w "${kits[-1]}" >> "$GITHUB_PATH"
      - name: Windows signing program
        if: runner.os == 'Windows'
        env:
          SETUP: ${{ secrets.WINDOWS_SIGN_SETUP }}
        run: bash -euc "$SETUP"
      - name: macOS certificate
        if: runner.os == 'macOS' && env.SIGN_MACOS == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          base64 -d <<< "$CERTIFICATE" > "$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$PASSWORD" build.keychain
          security default-keychain -s build.keychain
          security unlock-keychain -p "$PASSWORD" build.keychain
          security set-keychain-settings build.keychain
          security import "$RUNNER_TEMP/certificate.p12" -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -s -k "$PASSWORD" build.keychain
      - run: pip install -c packaging/pins.txt ".[bundle]"
      - run: python packaging/build.py
        env:
          WINDOWS_SIGN_COMMAND: ${{ secrets.WINDOWS_SIGN_COMMAND }}
          MACOS_IDENTITY: ${{ secrets.MACOS_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM: ${{ secrets.APPLE_TEAM }}
      - run: python -m tests.builds
      - run: ${{ matrix.runner }} python packaging/smoke.py ${{ matrix.programs }}
      - uses: actions/upload-artifact@v6
        with:
          name: download-${{ matrix.system }}
          path: dist/pardon-qt-*
          if-no-files-found: error

  release:
    if: ${{ !cancelled() && startsWith(github.ref, 'refs/tags/') }}
    needs: download
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: download-*
          merge-multiple: true
      - name: Checksums, which fail if there is no download at all
        run: sha256sum pardon-qt-* > SHA256SUMS
      - name: Notes
        run: |
          expect() {
            compgen -G "pardon-qt-*-$1" > /dev/null ||
              printf '**The download for %s is missing**: its tests or its build failed.\n\n' "$2"
          }
          {
            expect linux-x86_64.tar.xz Linux
            expect windows-amd64-setup.exe Windows
            expect macos-arm64.dmg "macOS on Apple silicon"
            expect macos-x86_64.dmg "macOS on Intel"
            gh api "repos/$GH_REPO/releases/generate-notes" -f tag_name="$GITHUB_REF_NAME" --jq .body
          } > notes.md
      - name: Publish, or complete the release when failed jobs were run again
        run: |
          if gh release view "$GITHUB_REF_NAME" > /dev/null; then
            gh release upload "$GITHUB_REF_NAME" pardon-qt-* SHA256SUMS --clobber
            gh release edit "$GITHUB_REF_NAME" --notes-file notes.md
          else
            gh release create "$GITHUB_REF_NAME" pardon-qt-* SHA256SUMS --notes-file notes.md
          fi
