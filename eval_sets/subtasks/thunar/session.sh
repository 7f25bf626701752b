#!/bin/sh
# Starts Thunar at a folder, in a view. For each line of input, prints Thunar's settings and then "end".
xfconf-query --channel thunar --create --property /last-view --type string --set "$2" || exit
thunar "$1" </dev/null >&2 &
while read -r _; do
  xfconf-query --channel thunar --list --verbose
  echo end
done
