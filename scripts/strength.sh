#!/usr/bin/env bash
# Plays each level against the one below it, in every game that the program lists or in those that
# are named, and prints a Markdown table of the higher level's share of the points, with its
# standard error. It needs jq.
#
#     scripts/strength.sh [PROGRAM [GAMES [GAME...]]]
#
# Two play, under the default options. Each level plays GAMES games (by default 20) from each seat,
# on the same deals. A draw is half a point. `expert` takes up to half a second for a decision, so a
# full run takes hours.
set -euo pipefail
philos=${1:-philos}
games=${2:-20}
shift $(($# < 2 ? $# : 2))

levels=(beginner casual strong expert)

# Prints the share of the level $1 against the level $2, in the game and with the options after them.
share() {
    local higher=$1 lower=$2 seats
    shift 2
    for seats in "$higher,$lower" "$lower,$higher"; do
        "$philos" sim "$@" --games "$games" --seed 1 --seats "$seats" --json || exit
    done | jq -rs '
        def percent: . * 1000 | round / 10;
        (map(.games) | add) as $all
        | (.[0].wins[0] + .[1].wins[1]) as $won
        | ($all - (map(.wins[]) | add)) as $drawn
        | (($won + $drawn / 2) / $all) as $mean
        | ((($won + $drawn / 4) / $all - $mean * $mean) / ($all - 1) | sqrt) as $error
        | "\($mean | percent)% ± \($error | percent)"'
}

# Each game's name, and the option that makes it a game for two if it is not.
rows=$("$philos" games --json | jq -r '.game + if .players == 2 then "" else " players=2" end')
for name in "$@"; do
    grep -Fqx -e "$name" -e "$name players=2" <<<"$rows" || {
        echo "error: there is no game \`$name\`" >&2
        exit 2
    }
done

echo "| game | \`casual\` against \`beginner\` | \`strong\` against \`casual\` | \`expert\` against \`strong\` |"
echo "|---|--:|--:|--:|"
while read -ra game; do
    [[ $# == 0 || " $* " == *" ${game[0]} "* ]] || continue
    row="| \`${game[*]}\` |"
    for step in 1 2 3; do
        row+=" $(share "${levels[step]}" "${levels[step - 1]}" "${game[@]}") |"
    done
    echo "$row"
done <<<"$rows"
