# shellcheck shell=bash
# Runs every linter at once. Each lint_* function reads the file lists that lint() fills.

UNSAFE_FUNCTIONS='gets|strcpy|strcat|strncpy|strncat|sprintf|vsprintf|strtok|alloca|system|popen'
UNSAFE_FUNCTIONS+='|atoi|atol|atoll|atof|rand|srand|tmpnam|mktemp|gmtime|localtime|asctime|ctime'

IMPURE='(?!pricing/|broker/(order|gardener|clouds|[^/]+/rules)/)'

project_files() {
    find . \( -path ./build -o -name node_modules -o -name '.?*' -type d ! -name .ci \) -prune \
        -o -type f -printf '%P\n' | sort
}

# forbid MESSAGE PATTERN [ALLOWED]: fails if a C file whose path is not ALLOWED has the pattern.
forbid() {
    local found
    found=$(grep -HnE "$2" "${c_files[@]}" | grep -vP "^(${3:-:})") || return 0
    printf '%s:\n%s\n' "$1" "$found"
    return 1
}

# Comments may name a cloud, and so may an example in a command's help.
forbid_cloud_names() {
    local names found
    names=$(basename -s .c "${BASH_SOURCE[0]%/*}"/../broker/clouds/providers/*.c | paste -sd '|')
    found=$(grep -HniP "^(?!\s+\* |.*\"Example: )((?!/\*).)*(?<![a-z])($names)" "${c_files[@]}" |
        grep -vE '^(broker/clouds/providers|tests)/') || return 0
    printf 'Only broker/clouds/providers may name a cloud; ask struct cloud:\n%s\n' "$found"
    return 1
}

# Each command has a struct settings, which means the same in all of them.
forbid_shared_type_names() {
    local found
    found=$(grep -HoP '^(static )?(const )?(struct|enum) \K(?!settings )\w+(?= \{)' "${c_files[@]}" |
        grep -v '^tests/' | cut -d: -f2 | sort | uniq -d | grep .) || return 0
    printf 'Two types have the same name:\n%s\n' "$found"
    return 1
}

lint_rules() {
    local include='^\s*#\s*include\s*[<"]' failed=0
    forbid "Unsafe function" "(^|[^[:alnum:]_.>])($UNSAFE_FUNCTIONS)\(" || failed=1
    forbid "Only broker/db may use libpq" "$include(postgresql/)?libpq" \
        'broker/db/' || failed=1
    forbid "Only api/http may use ulfius" "$include(ulfius|microhttpd)" \
        'api/http/|tests/bench/' || failed=1
    forbid "The API reaches the database only through use cases" "${include}broker/(db/|.*_store\.h)" \
        'broker/|cli/|tests/' || failed=1
    forbid "Only common/net may use libcurl" "${include}curl/" 'common/net/' || failed=1
    forbid "Pure code is given the time, and does no I/O" \
        '\b(clock_(now|monotonic)|file_read|log_(write|debug|info|warn|error)|fopen|getenv)\(' \
        "$IMPURE" || failed=1
    forbid_cloud_names || failed=1
    forbid_shared_type_names || failed=1
    return "$failed"
}

# x.c and x.h count as one. tsort names the files of each circle.
lint_circles() {
    { grep -HE '^#include "' "${c_files[@]}" || true; } |
        sed -E 's/\.[ch]:#include "(.*)\.h".*/ \1/' | tsort >/dev/null
}

lint_clang_format() { clang-format --dry-run --Werror "${c_files[@]}"; }

lint_clang_tidy() {
    printf '%s\0' "${c_files[@]}" | { grep -z '\.c$' || true; } |
        xargs -0 -r -n 4 -P "$(nproc)" clang-tidy --quiet -p build/release \
            --extra-arg=-Wno-unknown-warning-option 2>&1 |
        { grep -v ' generated\.$' || true; }
}

lint_flake8() { /usr/bin/python3 -m flake8 "${python_files[@]}"; }

lint_mypy() { /usr/bin/python3 -m mypy; }

lint_shellcheck() { shellcheck --external-sources "${shell_files[@]}"; }

lint_eslint() { npm --prefix console run --silent eslint; }

lint_tsc() { npm --prefix console run --silent types; }

ensure_console_linters() {
    have npm || ensure_packages nodejs npm
    [[ console/node_modules/.package-lock.json -nt console/package-lock.json ]] && return
    say "Installing ESLint and TypeScript with npm into console/node_modules"
    npm --prefix console ci --ignore-scripts --no-audit --no-fund >&2
}

# lint [FILES]
lint() {
    local files=() c_files=() python_files=() shell_files=() console_files=() linters=() file
    for file in "$@"; do
        [[ -f $file ]] || die "no such file: $file"
        files+=("$(realpath --relative-to "$ROOT" "$file")")
    done
    cd "$ROOT" || return
    (($#)) || mapfile -t files < <(project_files)
    for file in "${files[@]}"; do
        case $file in
        *.c | *.h) c_files+=("$file") ;;
        *.py) python_files+=("$file") ;;
        *.sh | dev | .ci/run | deploy/package/p* | deploy/package/*-sandbox) shell_files+=("$file") ;;
        console/*.js | console/*.ts) console_files+=("$file") ;;
        esac
    done
    ((${#c_files[@]})) && linters+=(rules circles clang_format clang_tidy)
    ((${#python_files[@]})) && linters+=(flake8 mypy)
    ((${#shell_files[@]})) && linters+=(shellcheck)
    if ((${#console_files[@]})); then
        ensure_console_linters
        linters+=(eslint tsc)
    fi
    ((${#linters[@]})) || die "no linter reads these files"
    run_linters "${linters[@]}"
}

run_linters() {
    local logs linter failed=0
    local -A pids
    logs=$(mktemp -d)
    for linter in "$@"; do
        "lint_$linter" >"$logs/$linter" 2>&1 &
        pids[$linter]=$!
    done
    for linter in "$@"; do
        if wait "${pids[$linter]}"; then
            echo "ok      ${linter/_/-}"
        else
            echo "FAILED  ${linter/_/-}"
            cat "$logs/$linter"
            failed=1
        fi
    done
    rm -r "$logs"
    return "$failed"
}
