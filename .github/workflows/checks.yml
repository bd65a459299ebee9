# Lints, type-checks and tests each push.
name: Checks

on:
  push:
  pull_request:

permissions:
  contents: read

concurrency:
  group: checks-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    container:
      image: node:24-bookworm # Debian 12 with Node.js and git, run as root
      options: --init --shm-size=2g # for the browsers, which leave orphans and share much memory
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # the upgrade tests build earlier releases
      # The checkout belongs to the runner's user, and git refuses another user's repository.
      - run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
        env:
          HOME: /root # Firefox refuses to run as root in another user's home
