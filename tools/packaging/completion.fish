# The program itself knows what can follow: see tools/cli/parser/self_description.hpp.
function __zombs_candidates
    set -l words (commandline -opc)
    set -l last (commandline -ct)
    for line in ($argv[1] --complete $words[2..] "$last" 2>/dev/null)
        if test "$line" = :files
            __fish_complete_path "$last" ''
        else
            echo $line
        end
    end
end
for program in zombs zombs-server
    complete --command $program --no-files --arguments "(__zombs_candidates $program)"
end
