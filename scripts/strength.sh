#!/usr/bin/env bash
# Plays `search` against `random` in every game, half of the games from each seat, and prints the
# rows of the table in docs/bots.md. It takes about ten minutes of processor time.
#
#     scripts/strength.sh [PROGRAM]
set -euo pipefail
philos=${1:-philos}

# The games from one seat, then the game and its options.
while read -r games game; do
    wins=0 seconds=0
    for seat in 0 1; do
        seats=$([ $seat = 0 ] && echo search,random || echo random,search)
        # shellcheck disable=SC2086 # the options are words of their own
        result=$("$philos" sim $game --games "$games" --seed $((seat + 1)) --seats "$seats" --threads 1 --json)
        wins=$((wins + $(jq ".wins[$seat]" <<<"$result")))
        seconds=$(jq ".seconds + $seconds" <<<"$result")
    done
    jq -rn --arg game "$game" "\"| \`\(\$game)\` | $((2 * games)) | $wins | \($wins * 500 / $games | round / 10)% | \($seconds * 50 / $games | round / 100) |\""
done <<ROWS
100 chess
100 checkers
100 draughts
100 morris
100 carbomorphozis
150 backgammon length=1
200 mikado players=2 rounds=1
150 rummy players=2 rounds=1
150 gin rounds=1
200 maumau players=2 rounds=3
200 ludo players=2
500 dominoes players=2 rounds=3
150 poker players=2
ROWS
