name: CI

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: bash .ci/run

  # The full suite assumes Linux. This runs the committed dist/ as a command and as the Action.
  smoke:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    permissions:
      contents: read
      pull-requests: read
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      # Before `npm ci`, because the Action must not need node_modules.
      - id: action
        uses: ./
        with:
          comment: false
          review-comments: false
      - if: steps.action.outputs.verdict != 'pass'
        run: exit 1
      - run: npm ci
      - run: npm run jest -- __tests__/install/smoke __tests__/install/shells
        shell: bash
