#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
# The image's own Node is too old, so this installs a pinned one.
set -euo pipefail

version=v26.13.1
prefix=/opt/gridlings-node

# To change the version, take its checksums from https://nodejs.org/dist/<version>/SHASUMS256.txt.
case "$(uname -m)" in
  x86_64) arch=x64 sha256=518674de2b621728a5e4486f5fb3b7d2900bb3cc4aa97969edaa463db99f9778 ;;
  aarch64) arch=arm64 sha256=80a330b35415382878df18d41afbd106ea89bfb3be0087d6608e289a14c5cc7d ;;
  *) echo "No Node is pinned for $(uname -m)." >&2; exit 1 ;;
esac

# Node does not start without libatomic, which a bare Ubuntu lacks.
apt-get update
apt-get install -y --no-install-recommends curl ca-certificates libatomic1

archive=$(mktemp)
trap 'rm -f "$archive"' EXIT
curl --fail --silent --show-error --location --retry 3 --output "$archive" \
  "https://nodejs.org/dist/$version/node-$version-linux-$arch.tar.gz"
echo "$sha256  $archive" | sha256sum --check
mkdir -p "$prefix"
tar --extract --gzip --file "$archive" --directory "$prefix" --strip-components 1 --no-same-owner
chmod -R a+rX "$prefix"
"$prefix/bin/node" --version
