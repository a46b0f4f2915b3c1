#!/usr/bin/env bash
# A replica set that asks for a login needs a key, even with one member. The image makes none.
set -euo pipefail

key=/data/configdb/replica-set-key
[ -s "$key" ] || (umask 077 && head -c 384 /dev/urandom | base64 >"$key")
chown mongodb "$key"
exec docker-entrypoint.sh mongod --replSet rs0 --keyFile "$key" --bind_ip_all
