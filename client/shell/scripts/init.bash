# shellcheck shell=bash
# shellcheck disable=SC2154 # shell-init sets the _golemist_ variables above this
# Golemist Arena's shell dungeon. Load it with: eval "$(golemist shell-init bash)"

# Subshells do not play, and the game neither reads the input nor adds to the output.
_golemist_play() {
    _golemist_directory=$PWD
    if ((BASH_SUBSHELL == 0)) && [[ -x $_golemist_program ]]; then
        "$_golemist_program" "$1" --from-shell "${_golemist_flags[@]}" </dev/null >&2 || true
    fi
}

# Bash has no hook for a change of directory, so each prompt looks for one that no wrapper saw, as
# by zoxide, autocd or `builtin cd`. It leaves $? as it was.
_golemist_follow() {
    local result=$?
    if [[ $PWD != "$_golemist_directory" ]]; then
        _golemist_play cd
    fi
    return "$result"
}

# Makes the command $1, which is a $2, play $3 after it succeeds. A function of that name is kept.
_golemist_wrap() {
    local earlier
    if declare -F "_golemist_real_$1" >/dev/null; then
        return 0
    elif earlier=$(declare -f "$1"); then
        eval "_golemist_real_$earlier"
    else
        eval "_golemist_real_$1() { $2 $1 \"\$@\"; }"
    fi
    eval "function $1 { _golemist_real_$1 \"\$@\" || return; _golemist_play $3; }"
}

_golemist_hook() {
    _golemist_wrap "$1" command "$2"
}

# A piece for the prompt: PS1='$(golemist_prompt)'$PS1. It leaves $? as it was.
golemist_prompt() {
    local result=$? piece
    if read -r piece 2>/dev/null <"$_golemist_prompt_file"; then
        printf '%s ' "$piece"
    fi
    return "$result"
}

_golemist_directory=$PWD
if [[ ${PROMPT_COMMAND[*]-} != *_golemist_follow* ]]; then
    # Where PROMPT_COMMAND is an array, this adds to its first element.
    PROMPT_COMMAND+=${PROMPT_COMMAND:+$'\n'}_golemist_follow
fi
_golemist_wrap cd builtin cd
_golemist_wrap pushd builtin cd
_golemist_wrap popd builtin cd
