name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  check:
    strategy:
      matrix:
        # Ubuntu 22.04 comes with Python 3.10, the oldest supported.
        runner: [ubuntu-22.04, ubuntu-latest]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
      # The script makes network namespaces, which Ubuntu 24.04 denies to unprivileged users by default.
      - run: sudo sysctl --ignore --write kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run
