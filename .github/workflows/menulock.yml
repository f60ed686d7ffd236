name: menulock

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled, edited]
  merge_group:
  push:
    branches: [main]
    tags: ['v[0-9]*', '**[0-9]+.[0-9]+.[0-9]+*']

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: menulock-${{ github.event.action == 'synchronize' && github.event.number || github.run_id }}
  cancel-in-progress: true

jobs:
  menu:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./
