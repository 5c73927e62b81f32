name: Triage
on:
  issues:
    types: [opened, edited, reopened]
  issue_comment:
    types: [created, edited]
  workflow_dispatch:
    inputs:
      issue:
        description: Issue number
        required: true
permissions: {}
jobs:
  triage:
    # Of all comments, only the reporter's and commands start a runner.
    if: >-
      github.event_name != 'issue_comment' ||
      (!github.event.issue.pull_request && github.event.comment.user.type != 'Bot' &&
       (github.event.comment.user.login == github.event.issue.user.login ||
        contains(github.event.comment.body, '/triage')))
    runs-on: ubuntu-latest
    timeout-minutes: 10
    concurrency: paddle-triage-${{ github.event.issue.number || inputs.issue }}
    permissions:
      contents: read
      issues: write
    steps:
      # The checkout is only there to run the Action from this repository itself.
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: ./
        with:
          issue: ${{ inputs.issue }}
