name: Test

on:
  pull_request:
  # pages.yml tests each push to main.
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # Debian, where scripts/test installs the browsers itself. A later Rust may have new lints.
    container:
      image: rust:1.95-bookworm
      options: --init --shm-size 2g
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      # Firefox refuses to run as root in a home folder that belongs to another user.
      - run: HOME=/root .ci/run
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist
