# Golemist Arena's shell dungeon. Load it with: eval "$(golemist shell-init zsh)"

# Subshells do not play, and the game neither reads the input nor adds to the output.
_golemist_play() {
    emulate -L zsh
    if (( ZSH_SUBSHELL == 0 )) && [[ -x $_golemist_program ]]; then
        "$_golemist_program" "$1" --from-shell "${_golemist_flags[@]}" </dev/null >&2 || true
    fi
}

_golemist_follow() {
    _golemist_play cd
}

# Makes the command $1 play $2 after it succeeds. A function of that name is kept.
_golemist_hook() {
    emulate -L zsh
    if (( $+functions[_golemist_real_$1] )); then
        return 0
    fi
    functions[_golemist_real_$1]=${functions[$1]:-"command $1 \"\$@\""}
    functions[$1]="_golemist_real_$1 \"\$@\" || return; _golemist_play $2"
}

# A piece for the prompt: setopt prompt_subst; PROMPT='$(golemist_prompt)'$PROMPT
golemist_prompt() {
    local result=$? piece
    if [[ -r $_golemist_prompt_file ]] && read -r piece <"$_golemist_prompt_file"; then
        printf '%s ' "$piece"
    fi
    return "$result"
}

autoload -Uz add-zsh-hook
add-zsh-hook chpwd _golemist_follow
