# Completion for asmperf. The words come from the command's own help.

_asmperf_subcommands() {
    sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z-]*\) .*/\1/p'
}

_asmperf() {
    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]}
    local path=("$1") help words at
    [[ $word == = ]] && word=
    [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}

    help=$("$1" --help 2>/dev/null)
    for ((at = 1; at < COMP_CWORD; at++)); do
        _asmperf_subcommands <<<"$help" | grep -qxFe "${COMP_WORDS[at]}" || break
        path+=("${COMP_WORDS[at]}")
        help=$("${path[@]}" --help 2>/dev/null)
    done

    if [[ $word == -* ]]; then
        words=$(grep -oE '^  (-[a-zA-Z], )?--[a-zA-Z-]+' <<<"$help" | sed 's/.* //')
    elif [[ $option == --cpu || (${path[*]:1} == 'machine show' && $option == show) ]]; then
        words="native $("$1" machine list 2>/dev/null | grep -oE '^[a-z][a-z0-9-]+ ')"
    elif [[ $option =~ ^--[a-z-]+$ ]]; then
        words=$(sed -nE "s/^  (-., )?$option[ =]([a-z]+(\|[a-z]+)+).*/\2/p" <<<"$help" | tr '|' ' ')
    else
        words=$(_asmperf_subcommands <<<"$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _asmperf asmperf
