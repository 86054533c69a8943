#!/bin/sh
# Runs every test: Go's, then those through real Jupyter clients and a browser.
# Needs Go and Python 3.11 (or uv), and fetches the rest. Arguments go to pytest.
set -eu
cd "$(dirname "$0")"

# shellcheck source=e2e/environment.sh
. e2e/environment.sh

has_browser() {
	for name in "${CHROMIUM:-chromium}" chromium-browser google-chrome; do
		command -v "$name" >/dev/null && return
	done
	return 1
}
if ! has_browser; then
	if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
		apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y chromium fonts-dejavu-core >/dev/null
	else
		playwright install chromium
	fi
fi

# These are install.sh's settings, so that all builds share one cache.
export CGO_ENABLED=0
GOFLAGS="$(go env GOFLAGS) -trimpath"
export GOFLAGS
go test ./...
go test ./kernel/engine -run 'Cases(Compiled|Auto|HandedOver)' -every
pytest "$@"
