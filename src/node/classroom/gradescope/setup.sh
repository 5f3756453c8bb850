#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
# The image's own Node is too old, so this installs a pinned one.
set -euo pipefail

version=v22.22.0
prefix=/opt/gridlings-node

# To change the version, take its checksums from https://nodejs.org/dist/<version>/SHASUMS256.txt.
case "$(uname -m)" in
  x86_64) arch=x64 sha256=c33c39ed9c80deddde77c960d00119918b9e352426fd604ba41638d6526a4744 ;;
  aarch64) arch=arm64 sha256=25ba95dfb96871fa2ef977f11f95ea90818c8fa15c0f2110771db08d4ba423be ;;
  *) echo "No Node is pinned for $(uname -m)." >&2; exit 1 ;;
esac

if ! command -v curl >/dev/null; then
  apt-get update
  apt-get install -y curl ca-certificates
fi

archive=$(mktemp)
trap 'rm -f "$archive"' EXIT
curl --fail --silent --show-error --location --retry 3 --output "$archive" \
  "https://nodejs.org/dist/$version/node-$version-linux-$arch.tar.gz"
echo "$sha256  $archive" | sha256sum --check
mkdir -p "$prefix"
tar --extract --gzip --file "$archive" --directory "$prefix" --strip-components 1 --no-same-owner
chmod -R a+rX "$prefix"
"$prefix/bin/node" --version
