#!/usr/bin/env bash
# Serves http://127.0.0.1:8080/mcp from two replicas, until Ctrl-C.
set -euo pipefail
cd "$(dirname "$0")"
scratch=$(mktemp -d)
chmod a+x "$scratch" # nginx's workers keep large bodies there
trap 'kill $(jobs -p) 2>/dev/null; wait; rm -r "$scratch"' EXIT

../../dist/toolkit serve --http 8081 &
../../dist/toolkit serve --http 8082 &
nginx -p "$scratch" -c "$PWD/nginx.conf" &
wait
