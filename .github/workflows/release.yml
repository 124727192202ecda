# Builds, installs and tries both editions on each system. A tag also gathers them in a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  web-engine:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - id: cache
        uses: actions/cache@v5
        with:
          path: web.zip
          key: web-engine-${{ hashFiles('build/engine/build-release-web', 'build/engine/compile-web') }}
      - if: steps.cache.outputs.cache-hit != 'true'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - if: steps.cache.outputs.cache-hit != 'true'
        run: bash build/engine/build-release-web web.zip
      - uses: actions/upload-artifact@v6
        with:
          name: web-engine
          path: web.zip

  installers:
    needs: web-engine
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
        edition: [small, full]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    env:
      PLAYSEED_ENGINE_MIRROR: ${{ github.workspace }}/engine-mirror
      PLAYSEED_EDITION: ${{ matrix.edition }}
      PLAYSEED_REQUIRE_ELECTRON: "1"
      SMOKE_TEST: tests/electron/real-electron.test.ts
      AWKWARD_NAME: Nguyễn Văn 張
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - uses: actions/download-artifact@v7
        with:
          name: web-engine
          path: engine-mirror

      - name: Set up
        run: |
          npm ci
          npm run setup -- native-engine web-engine engine-notice art fonts web renderer desktop
          node node_modules/electron/install.js

      - name: Start a display
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb
          Xvfb :99 -screen 0 1440x1000x24 > /dev/null 2>&1 &
          echo "DISPLAY=:99" >> "$GITHUB_ENV"

      - name: Try the checkout in real Electron
        run: npx vitest run "$SMOKE_TEST"

      - name: Package
        run: npm run package -- "$PLAYSEED_EDITION" --homepage "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
        env:
          # Windows would fall back on the Mac's certificate.
          CSC_LINK: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE || '' }}
          CSC_KEY_PASSWORD: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE_PASSWORD || '' }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          WIN_CSC_LINK: ${{ secrets.WINDOWS_CERTIFICATE }}
          WIN_CSC_KEY_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}

      # Before they are tried, so that one that fails can be looked at.
      - uses: actions/upload-artifact@v6
        with:
          name: installers-${{ matrix.os }}-${{ matrix.edition }}
          path: release/${{ matrix.edition }}/Playseed-*
          if-no-files-found: error
          compression-level: 0
          retention-days: 7

      - name: Try the AppImage and the deb
        if: runner.os == 'Linux'
        run: |
          mkdir "$RUNNER_TEMP/$AWKWARD_NAME"
          mv release/*/*.AppImage "$RUNNER_TEMP/$AWKWARD_NAME/Playseed.AppImage"
          PLAYSEED_APP="$RUNNER_TEMP/$AWKWARD_NAME/Playseed.AppImage" npx vitest run "$SMOKE_TEST"
          sudo apt-get install --yes ./release/*/*.deb
          PLAYSEED_APP=/usr/bin/playseed npx vitest run "$SMOKE_TEST"

      - name: Try the disk image
        if: runner.os == 'macOS'
        run: |
          hdiutil attach -readonly -nobrowse -mountpoint "$RUNNER_TEMP/$AWKWARD_NAME" release/*/*.dmg
          codesign --verify --deep --strict "$RUNNER_TEMP/$AWKWARD_NAME/Playseed.app"
          PLAYSEED_APP="$RUNNER_TEMP/$AWKWARD_NAME/Playseed.app/Contents/MacOS/Playseed" npx vitest run "$SMOKE_TEST"

      - name: Try the installer
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $folder = Join-Path $env:RUNNER_TEMP $env:AWKWARD_NAME
          Start-Process -Wait (Get-Item release/*/Playseed-*.exe).FullName -ArgumentList "/S /D=$folder"
          $env:PLAYSEED_APP = Join-Path $folder Playseed.exe
          npx vitest run $env:SMOKE_TEST

  draft:
    if: github.ref_type == 'tag'
    needs: installers
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: installers-*
          merge-multiple: true
      - run: |
          sha256sum Playseed-* > SHA256SUMS.txt
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes Playseed-* SHA256SUMS.txt
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
