name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: "24"
      - run: python build.py --out dist/yukon-site.zip
      - run: python -m pip wheel --no-deps --wheel-dir dist .
      - name: Attach the zip and the wheel
        env:
          GH_TOKEN: ${{ github.token }}
        # A release that was written on GitHub is there already, and made this tag.
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
