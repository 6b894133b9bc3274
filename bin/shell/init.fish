# Usage, in config.fish: source init.fish [PROGRAM...]
# It does for fish what init.sh does for bash and zsh.

set -g _dirigo_folder (status dirname)
set -g _dirigo_script (builtin realpath $_dirigo_folder/../dirigo.js)
set -gx DIRIGO_INIT fish

function dirigo_start
    if isatty stdin; and isatty stdout; and isatty stderr
        set -l _dirigo_node (/bin/sh $_dirigo_folder/should-wrap.sh $argv </dev/null 2>/dev/null)
        if test -x "$_dirigo_node"
            set argv $_dirigo_node $_dirigo_script run --session -- $argv
            set -x DIRIGO_OPEN_FILES (ulimit -Sn)
        end
    end
    # With eval, `jobs` lists the command's own words.
    set -l _dirigo_status
    eval command (string escape -- $argv) '; set _dirigo_status $status'
    set -q _dirigo_status[1]; and return $_dirigo_status
    # Ctrl-C has killed the command. That ends only the eval, where without a function it would end a loop around it.
    kill -INT $fish_pid
    return 130
end

if not set -q TMUX; or not string match -qr '^(tmux|screen)' -- "$TERM"; or set -q STY
    set -l programs $argv
    while read -l program
        set -a programs $program
    end <$_dirigo_folder/programs
    for program in $programs
        # In fish an alias is a function.
        if functions -q $program
            set -l text (functions $program | /bin/sh $_dirigo_folder/reroute.sh $program)
            and printf '%s\n' $text | source
        else if command -q $program
            eval "function $program; dirigo_start $program \$argv; end"
        end
    end
end

function _dirigo_run
    set -l _dirigo_node (test -n "$XDG_DATA_HOME"; and echo $XDG_DATA_HOME; or echo ~/.local/share)/dirigo/node
    test -x $_dirigo_node; or set _dirigo_node node
    test "$argv[1]" = run; and set -x DIRIGO_OPEN_FILES (ulimit -Sn)
    command $_dirigo_node $_dirigo_script $argv
end

if test -e ~/.local/bin/dirigo; and contains (builtin realpath ~/.local/bin/dirigo) $_dirigo_script
    and not functions -q dirigo
    function dirigo
        if contains ~/.local/bin/dirigo (command -s dirigo)
            _dirigo_run $argv
        else
            command dirigo $argv
        end
    end
end

function _dirigo_complete
    set -l words (commandline -opc)
    set -l lines (_dirigo_run init fish --complete="$words[2]" 2>/dev/null)
    switch "$lines[1]"
        case :command
            __fish_complete_subcommand --fcs-skip=2
        case :file
            __fish_complete_path (commandline -ct)
            string join \n -- $lines[2..]
        case '*'
            string join \n -- $lines
    end
end
complete -c dirigo -f -a '(_dirigo_complete)'
