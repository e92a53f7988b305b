#!/usr/bin/env bash
# The tarball works wherever it is moved, and uses nothing of the installed package.
# shellcheck source=tests/package/harness.sh
source "$(dirname "$0")/harness.sh"

mkdir unpacked
tar -xzf "$source_dir"/build/gparcade-*.tar.gz -C unpacked --strip-components=1
mv unpacked "moved here"
prefix="$PWD/moved here"

tiny_run snake installed gparcade
tiny_run snake alone "$prefix/bin/gparcade"
same_run installed alone

# The loader's log shows whose MPI module a rank took.
tiny_run snake spread on_ranks 2 env LD_DEBUG=libs LD_DEBUG_OUTPUT="$PWD/loaded" "$prefix/bin/gparcade"
same_run installed spread
grep -q "calling init: $prefix/.*libgparcade_mpi.so" loaded.* || fail "the ranks did not load the moved module"

cmake -S "$prefix/share/doc/gparcade/examples" -B built -G Ninja --log-level=WARNING -DCMAKE_PREFIX_PATH="$prefix"
ninja -C built cart >build.log || fail "$(tail -n 40 build.log)"
expect 0 "$prefix/lib" ninja -C built -t commands cart
expect 0 push-left built/cart list cart
