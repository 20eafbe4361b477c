# For a study group: save this as .github/workflows/babyshark.yml, and commit the Linux download as
# tools/babyshark. It judges the solutions that a pull request changes, and marks the blamed line.
name: babyshark
on: pull_request
permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2 # The merge of the pull request, and the branch that it goes into.
          persist-credentials: false
      - run: |
          # The judge comes from that branch, so that a pull request cannot bring its own.
          git show HEAD^:tools/babyshark >"$RUNNER_TEMP/babyshark"
          chmod +x "$RUNNER_TEMP/babyshark"
          git diff --name-only -z HEAD^ HEAD >"$RUNNER_TEMP/changed"
          "$RUNNER_TEMP/babyshark" group --only "$RUNNER_TEMP/changed" --format github
