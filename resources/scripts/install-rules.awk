# Reads CMake's install scripts. Prints where each rule copies what, as SOURCE, a tab and TARGET, and writes every
# statement to the file "statements". What a project wrote itself may do anything, so its words go to the file "code",
# and its paths to the file "paths".
function field(statement, name) {
    if (!match(statement, " " name " \"[^\"]*\"")) return ""
    return substr(statement, RSTART + length(name) + 3, RLENGTH - length(name) - 4)
}

function read_rule(statement,    folder, name, count, part, i) {
    folder = field(statement, "DESTINATION")
    if (index(folder, "${CMAKE_INSTALL_PREFIX}") == 1) folder = prefix substr(folder, 24)
    name = field(statement, "RENAME")
    match(statement, / FILES( +"[^"]*")+/)
    count = split(substr(statement, RSTART, RLENGTH), part, "\"")
    for (i = 2; i < count; i += 2) {
        match(part[i], /[^\/]*$/)
        print part[i] "\t" folder "/" (name != "" ? name : substr(part[i], RSTART))
    }
}

function is_generated(statement) {
    return statement ~ /^(else|endif|endforeach|message|unset|list\(APPEND CMAKE_|set\(CMAKE_|foreach\(file )/ ||
        statement ~ /^(else)?if\(/ && (statement !~ /EXISTS/ || statement ~ /IS_SYMLINK|\.cmake"\)$/) ||
        statement ~ /^string\(.*(CMAKE_INSTALL_|_cmake_)/ ||
        statement ~ /^file\((RPATH_|DIFFERENT |(GLOB |REMOVE \$\{)(_cmake_old|OLD_CONFIG)|WRITE .*CMAKE_INSTALL_MANIFEST)/ ||
        statement ~ /^execute_process\(COMMAND "[^"]*(strip|ranlib)" / ||
        statement ~ /^include\(.*install-cxx-module-bmi/
}

function note_paths(statement, separator,    count, part) {
    for (count = split(statement, part, separator); count > 0; count--) if (part[count] ~ /^\//) print part[count] >"paths"
}

function read_script(file, is_from_cmake,    line, statement, words) {
    if (was_read[file]++) return
    while ((getline line <file) > 0) {
        sub(/^[ \t]+/, "", line)
        if (statement == "" && line ~ /^(#|$)/) continue
        statement = statement (statement == "" ? "" : " ") line
        if (line !~ /\)[ \t]*$/) continue
        print statement >"statements"
        if (prefix == "" && statement ~ /^set\(CMAKE_INSTALL_PREFIX "/) {
            prefix = field(" " substr(statement, 5), "CMAKE_INSTALL_PREFIX")
            sub(/\/$/, "", prefix)
            print prefix >"prefix"
        } else if (is_from_cmake && statement ~ /^file\(INSTALL DESTINATION "(\$\{CMAKE_INSTALL_PREFIX\})?[^"$]*" TYPE [^$]*$/) {
            read_rule(statement)
        } else if (statement ~ /^include\(".*\/cmake_install\.cmake"\)$/) {
            read_script(substr(statement, 10, length(statement) - 11), 1)
        } else if (!is_from_cmake || !is_generated(statement)) {
            note_paths(statement, "\"")
            note_paths(statement, "[ \t()]")
            # A file's name may have spaces, so the words are split both ways.
            words = statement
            gsub(/[\/"()]/, "\n", words)
            print words >"code"
            gsub(/[ \t;]/, "\n", words)
            print words >"code"
            if (statement ~ /^include\("[^"]*"\)$/) read_script(substr(statement, 10, length(statement) - 11), 0)
        }
        statement = ""
    }
    close(file)
}

BEGIN { read_script(ARGV[1], 1) }
