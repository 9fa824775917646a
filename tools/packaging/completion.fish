# The program itself knows what can follow: see tools/command_line/self_description.hpp.
function __zombs_candidates
    set -l words (commandline -opc)
    set -l last (commandline -ct)
    for line in (zombs --complete $words[2..] "$last" 2>/dev/null)
        if test "$line" = :files
            __fish_complete_path "$last" ''
        else
            echo $line
        end
    end
end
complete --command zombs --no-files --arguments '(__zombs_candidates)'
