#!/usr/bin/env bash
# Gradescope runs this as /autograder/run_autograder, as root, for each submission.
set -euo pipefail
cd "$(dirname "$0")"
PATH="/opt/gridlings-node/bin:$PATH"

# Written first, so that there is a valid result whatever happens next.
mkdir -p results
cp source/failed.json results/results.json

# The student's code runs as nobody, who may read Gridlings itself and nothing else here.
chmod -R o= .
chmod o+x . source
chmod -R o+rX source/gridlings

# Gradescope's own limit is 10 minutes, after which it would show no result at all.
timeout 570 node source/gridlings/dist/cli.js grade __ASSIGNMENT__ submission \
  --one --json --user nobody > results/draft.json
mv results/draft.json results/results.json
