#compdef zombs zombs-server
# The program itself knows what can follow: see tools/cli/parser/self_description.hpp.
local -a lines candidates
lines=(${(f)"$(${(Q)~words[1]} --complete "${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)"})
candidates=(${${${lines:#:files}/$'\t'/:}%:})
_describe zombs candidates
[[ $lines[-1] == :files ]] && _files
return 0
