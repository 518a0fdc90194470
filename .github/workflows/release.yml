# On a tag such as v1.2.3: check, build every platform's package, and draft a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - name: Match the tag to FyneApp.toml
        run: |
          source scripts/package/common.sh
          [[ $GITHUB_REF_NAME == "v$version" ]] || fail "The tag is $GITHUB_REF_NAME, but FyneApp.toml says $version."
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - run: .ci/run

  package:
    needs: check
    strategy:
      fail-fast: false
      matrix:
        include:
          # On Debian 12, so that the program does not ask for the runner's newer glibc.
          - { target: package, runner: ubuntu-24.04, container: "golang:1.26-bookworm" }
          - { target: android, runner: ubuntu-24.04 }
          - { target: macos, runner: macos-15 }
          - { target: macos, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - run: make ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.target }}-${{ matrix.runner }}
          path: dist/
          if-no-files-found: error

  # Apart from the rest: it needs the secrets named in docs/install.md, and its
  # app installs only on the profile's devices, so the release goes on without it.
  ios:
    needs: check
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - name: Install the signing certificate and the profile
        env:
          CERTIFICATE: ${{ secrets.IOS_CERTIFICATE_BASE64 }}
          PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          PROFILE: ${{ secrets.IOS_PROFILE_BASE64 }}
        run: |
          if [[ -z $CERTIFICATE || -z $PROFILE ]]; then
            echo "::error::iOS needs the secrets IOS_CERTIFICATE_BASE64, IOS_CERTIFICATE_PASSWORD and IOS_PROFILE_BASE64."
            exit 1
          fi
          keychain=$RUNNER_TEMP/signing.keychain-db
          key=$(uuidgen)
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/signing.p12"
          security create-keychain -p "$key" "$keychain"
          security set-keychain-settings -t 3600 "$keychain"
          security unlock-keychain -p "$key" "$keychain"
          security import "$RUNNER_TEMP/signing.p12" -P "$PASSWORD" -k "$keychain" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$key" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain"

          profiles="$HOME/Library/MobileDevice/Provisioning Profiles"
          mkdir -p "$profiles"
          base64 --decode <<<"$PROFILE" >"$profiles/minofall.mobileprovision"
          name=$(security cms -D -i "$profiles/minofall.mobileprovision" | plutil -extract Name raw -o - -)
          echo "IOS_PROFILE=$name" >>"$GITHUB_ENV"
      - run: make ios
      - uses: actions/upload-artifact@v4
        with:
          name: ios
          path: dist/
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          merge-multiple: true
          path: dist
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          cd dist
          sha256sum minofall* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Minofall ${GITHUB_REF_NAME#v}" --generate-notes ./*
