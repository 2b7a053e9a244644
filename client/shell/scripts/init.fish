# Golemist Arena's shell dungeon. Load it with: golemist shell-init fish | source

# Substitutions do not play, and the game neither reads the input nor adds to the output.
function _golemist_play
    if not status is-command-substitution; and test -x "$_golemist_program"
        $_golemist_program $argv[1] --from-shell $_golemist_flags </dev/null >&2
    end
    return 0
end

function _golemist_follow --on-variable PWD
    _golemist_play cd
end

# Makes a command play a move after it succeeds. A function of that name is kept.
function _golemist_hook --argument-names name move
    functions --query _golemist_real_$name; and return
    if functions --query $name
        functions --copy $name _golemist_real_$name
    else
        function _golemist_real_$name --inherit-variable name
            command $name $argv
        end
    end
    function $name --inherit-variable name --inherit-variable move
        _golemist_real_$name $argv; or return
        _golemist_play $move
    end
end

# A piece for the prompt: call it from fish_prompt.
function golemist_prompt
    set --local result $status
    if test -r "$_golemist_prompt_file"; and read --local piece <"$_golemist_prompt_file"
        printf '%s ' $piece
    end
    return $result
end
