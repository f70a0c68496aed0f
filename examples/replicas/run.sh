#!/usr/bin/env bash
# Serves http://127.0.0.1:8080/mcp until Ctrl-C: nginx, two replicas, Valkey and an issuer.
# SIGHUP restarts the replicas, one after the other. Any arguments go to toolkit serve.
set -euo pipefail
cd "$(dirname "$0")"
PATH="$PWD/../../dist:$PATH:/usr/sbin"
for program in toolkit nginx valkey-server node curl; do
  command -v "$program" >/dev/null || { echo "run.sh needs $program on the PATH." >&2; exit 2; }
done
# Whatever had a port would answer for the part that could not start there.
for port in 8080 8081 8082 8083 8084; do
  if (: <"/dev/tcp/127.0.0.1/$port") 2>/dev/null; then echo "run.sh needs port $port, which is in use." >&2; exit 2; fi
done

export PUBLIC_URL=http://127.0.0.1:8080/mcp
export ISSUER_URL=http://127.0.0.1:8084
export TOOLKIT_STORE=redis://127.0.0.1:8083
TOOLKIT_SECRET=$(node -p 'require("node:crypto").randomBytes(32).toString("base64")')
export TOOLKIT_SECRET

flags=("$@")
scratch=$(mktemp -d)
chmod a+x "$scratch" # nginx's workers keep large bodies there
replicas=()
services=()

# The replicas drain while all else is still there.
stop() {
  [ $# -eq 0 ] || { kill "$@" 2>/dev/null; wait "$@"; } || true
}
trap 'stop ${replicas[@]+"${replicas[@]}"}; stop ${services[@]+"${services[@]}"}; rm -r "$scratch"' EXIT

# Waits until the process that was started last answers at a URL.
await() {
  until curl --silent --fail --noproxy '*' --output /dev/null "$1"; do
    kill -0 $! 2>/dev/null || { echo "Nothing came up at $1." >&2; exit 1; }
    sleep 0.1
  done
}

start_replica() {
  toolkit serve --http "$1" --grace 30 ${flags[@]+"${flags[@]}"} &
  replicas[$1]=$!
  await "http://127.0.0.1:$1/readyz"
}

restart_replicas() {
  for port in "${!replicas[@]}"; do
    stop "${replicas[$port]}"
    start_replica "$port"
    sleep 3 # nginx tries a drained replica again after its fail_timeout
  done
  echo "Both replicas were restarted." >&2
}

valkey-server valkey.conf --dir "$scratch" &
services+=($!)
node issuer.mjs &
services+=($!)
await "$ISSUER_URL/.well-known/openid-configuration"
start_replica 8081
start_replica 8082
nginx -p "$scratch" -c "$PWD/nginx.conf" &
services+=($!)
await "${PUBLIC_URL%/mcp}/healthz"

trap restart_replicas HUP
echo "Ready at $PUBLIC_URL. For a rolling restart: kill -HUP $$" >&2
while kill -0 "${services[2]}" 2>/dev/null; do wait "${services[2]}" || true; done
