#!/bin/sh
# Builds searchlab and registers its kernel. Needs Go, and no root.
set -eu

usage() {
	cat <<'USAGE'
usage: ./install.sh [--lab] [--user | --sys-prefix | --prefix DIR] [-- JUPYTER-FLAGS]

  --lab          then open JupyterLab on the course, installing it if need be
  --user         for every Jupyter of this user (the default)
  --sys-prefix   into the environment of the Python on the PATH
  --prefix DIR   into DIR/bin and DIR/share only
USAGE
}

fail() {
	echo "install.sh: $1" >&2
	exit 2
}

lab=false
place=--user
while [ $# -gt 0 ]; do
	case $1 in
	--lab) lab=true ;;
	--user | --sys-prefix | --prefix=*) place=$1 ;;
	--prefix)
		[ $# -gt 1 ] || fail "--prefix needs a folder"
		shift
		place=--prefix=$1
		;;
	--)
		shift
		break
		;;
	-h | --help)
		usage
		exit
		;;
	*) fail "unknown option $1; see --help" ;;
	esac
	shift
done
command -v go >/dev/null || fail "Go is not on the PATH. Get it from https://go.dev/dl/"

build=$(mktemp -d)
trap 'rm -rf "$build"' EXIT
trap 'exit 130' INT TERM
program=$build/searchlab$(go env GOEXE)
echo "Building searchlab."
CGO_ENABLED=0 GOWORK=off go build -C "$(dirname "$0")" -trimpath -buildvcs=false -o "$program" ./cmd/searchlab
"$program" install "$place"

if $lab; then
	installed=$("$program" where "$place")
	rm -rf "$build"
	exec "$installed" lab "$place" -- "$@"
fi
