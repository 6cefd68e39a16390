# shellcheck shell=bash
# ./dev test: builds what the chosen tests need, and hands them to tests/e2e/support/runner.py.

# unit_programs FLAVOUR [FILE]: names the unit test programs, or the one that holds the file.
unit_programs() {
    sed -nE "s|^build CMakeFiles/(unit-[^/]+)\.dir/${2:-.*/test_[^/]*\.c}\.o:.*|\1|p" \
        "$ROOT/build/$1/build.ninja" | sort -u
}

# run_tests [--release] [FILES] [PYTEST ARGUMENTS]
run_tests() {
    local flavour=sanitize argument program files=() pytest=() chosen=()
    for argument in "$@"; do
        case $argument in
        --release) flavour=release ;;
        *.c) files+=("$argument") ;;
        *.py) pytest+=("$(realpath -m "$argument")") ;;
        *) pytest+=("$argument") ;;
        esac
    done
    ensure_test_packages
    build "$flavour" build.ninja # brings the list of sources up to date
    for argument in "${files[@]}"; do
        program=$(unit_programs "$flavour" "$(realpath -m --relative-to "$ROOT" "$argument")")
        [[ $program && $argument == *test_* ]] || die "$argument is not a file of unit tests"
        build "$flavour" "$program"
        chosen+=("--unit=$ROOT/build/$flavour/$program::${argument##*/}")
    done
    if ((${#files[@]} + ${#pytest[@]} == 0)); then
        build "$flavour" all
        for program in $(unit_programs "$flavour"); do
            chosen+=("--unit=$ROOT/build/$flavour/$program")
        done
        if [[ $flavour == sanitize ]]; then # under which an arena shares no blocks
            build release gpu-broker unit-common
            chosen+=("--unit=$ROOT/build/release/unit-common")
        fi
        pytest=(tests/e2e)
    fi
    if ((${#pytest[@]})); then
        ensure_kubernetes
        ensure_promtool
        ensure_nginx
        ensure_helm
        build "$flavour" gpu-broker
    fi
    GPU_BROKER_BINARY=$ROOT/build/$flavour/gpu-broker \
        PYTHONPATH=$ROOT/deploy/sandbox:$ROOT/tests/e2e \
        exec /usr/bin/python3 -s -m support.runner "${chosen[@]}" "${pytest[@]}"
}
