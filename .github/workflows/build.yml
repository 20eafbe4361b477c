# Tests every change, and tries each download and its sandbox on its own system. It publishes the
# downloads from a tag, and the site from main.
name: build
on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --init
    steps:
      - run: apt-get update && apt-get install -y git curl bzip2 ca-certificates
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: scripts/test --full

  dist:
    runs-on: ubuntu-24.04
    container: debian:12 # Its C library is the oldest that the .deb supports.
    steps:
      - run: apt-get update && apt-get install -y git curl bzip2 ca-certificates
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: scripts/dist
        env:
          BABYSHARK_RELEASES: ${{ github.server_url }}/${{ github.repository }}/releases
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: dist

  try:
    needs: dist
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows-latest, download: babyshark.exe }
          - { system: macos-latest, download: babyshark-macos-arm64 }
          - { system: macos-latest, download: babyshark-macos-x86_64 } # Under Rosetta.
          - { system: macos-15-intel, download: babyshark-macos-x86_64 }
          - { system: ubuntu-latest, download: babyshark-linux-x86_64 }
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: dist
      - run: chmod +x dist/babyshark*
      - run: python -B -m unittest --verbose
        working-directory: tests/downloads
        env:
          BABYSHARK_DOWNLOAD: ../../dist/${{ matrix.download }}
          PYTHONPATH: ../command
          PYTHONUTF8: 1

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [test, try]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: dist
      - run: rm -r dist/site
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    if: github.ref == 'refs/heads/main' # By default, Pages takes no deployment from a tag.
    needs: [test, try]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: dist
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
      - uses: actions/deploy-pages@v5
