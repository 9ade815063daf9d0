name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    name: Everything, on installed servers
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          # One check installs from this clone by its git URL.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - uses: mamba-org/setup-micromamba@v2
      # The runner's MySQL conflicts with MariaDB.
      - run: sudo apt-get purge -y 'mysql-server*' 'mysql-client*'
      - run: .ci/run

  containers:
    name: Tests, on Testcontainers
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: ./run install --frozen-lockfile
      - run: docker info
      # With CI set, the few suites that start a server from its binaries would fail, not skip.
      - run: env -u CI ./run test
