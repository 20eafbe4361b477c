# For a study group: save this as .github/workflows/babyshark.yml, and commit the Linux download as
# tools/babyshark. It judges the solutions that a pull request changes, and marks the blamed line.
name: babyshark
on: pull_request
permissions:
  contents: read # The solutions run with the job's rights, so give it no secrets.

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2 # The merge of the pull request, and the branch that it goes into.
          persist-credentials: false
      - run: |
          chmod +x tools/babyshark
          git diff --name-only -z HEAD^ HEAD >"$RUNNER_TEMP/changed"
          tools/babyshark group --only "$RUNNER_TEMP/changed" --format github
