# shellcheck shell=sh
# The name under which format 1 knows this script.
@prove-project.sh@
