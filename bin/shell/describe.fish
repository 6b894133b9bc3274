# Usage: fish -i describe.fish PROGRAM...
# It prints what describe.sh does. In fish an alias is a function.
printf '\0%s' "$_dirigo_folder"
for program in $argv
    printf '\0\0'
    functions $program
end
printf '\0'
