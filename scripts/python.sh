#!/usr/bin/env bash
# Checks the Python package as a user gets it. It is installed by pip from a git address, and then as a
# wheel, in a clean environment outside the checkout. Any arguments go to pytest.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
package=$root/crates/philos-python
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

export CARGO_TARGET_DIR=$root/target/wheel CARGO_PROFILE_DEV_OPT_LEVEL=0 MATURIN_PEP517_ARGS='--profile dev'
export PIP_QUIET=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PYTHONPYCACHEPREFIX=$work/bytecode

# The repository gets the files as they are now, committed or not. So the two builds are of the same
# sources, and the second has nothing left to compile.
git init --quiet "$work/repository"
snapshot() { git --git-dir "$work/repository/.git" --work-tree "$root" "$@"; }
snapshot add --all
snapshot -c user.name=snapshot -c user.email= -c commit.gpgsign=false commit --quiet --message snapshot

cd "$work"
python3 -m venv environment
PATH=$work/environment/bin:$PATH

echo "==> [$SECONDS s] from a git address, with no extras"
pip install --no-compile "git+file://$work/repository#subdirectory=crates/philos-python"
python -c 'import philos; assert len(philos.Table("chess").moves()) == philos.Batch("chess", 1).mask.sum() == 20'
pip uninstall --yes philos

echo "==> [$SECONDS s] as a wheel"
pip wheel --no-deps --wheel-dir wheels "$package"
wheels=(wheels/philos-*-abi3-*.whl)
pip install --no-compile "${wheels[0]}[gymnasium,pettingzoo]" \
    'dask[distributed]>=2024.1' 'mypy>=1.16' 'pytest>=8' 'ruff>=0.6,<1'

echo "==> [$SECONDS s] lints and types"
ruff check --no-cache "$package"
ruff format --no-cache --check "$package"/{examples,python,tests}
mypy --config-file "$package/pyproject.toml" "$package"/{examples,python,tests}
python -m mypy.stubtest --mypy-config-file "$package/pyproject.toml" philos._native

echo "==> [$SECONDS s] tests"
pytest --quiet -p no:cacheprovider "$package/tests" "$@"
