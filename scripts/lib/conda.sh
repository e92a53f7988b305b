# shellcheck shell=bash
# Environments of conda-forge's packages, which need no root.

conda_tool() { command -v micromamba || command -v mamba || command -v conda; }

# Usage: make_environment FOLDER FILE   Unless the folder already is the one that the file describes.
make_environment() {
  cmp -s "$2" "$1/made-from.yml" && return
  local tool
  tool=$(conda_tool) || { echo "This needs micromamba, mamba or conda on the PATH." >&2 && return 1; }
  rm -rf "$1"
  "$tool" env create --yes --quiet --prefix "$1" --file "$2" >&2
  cp "$2" "$1/made-from.yml"
}

# Usage: in_environment COMMAND...   That of environment.yml, which is made if need be.
environment=$PWD/build-conda/environment
in_environment() {
  make_environment "$environment" environment.yml
  PATH=$environment/bin:$PATH CONDA_PREFIX=$environment "$@"
}
