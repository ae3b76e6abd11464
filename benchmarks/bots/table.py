"""Every match in docs/bots.md, on seeds that no training or tuning has used.

python -m benchmarks.bots.table [ARENA OPTIONS]
"""

import sys

from haute_seat.arena import command

FIRST_SEED = 1_000_000
THUMB = "benchmarks.bots.opponents:rule_of_thumb"
SEARCH = "benchmarks.bots.opponents:search"
ISMCTS = "benchmarks.bots.ismcts:choose"

MATCHES = (
    "expert steady steady steady --deals 500",
    f"expert {THUMB} {THUMB} {THUMB} --deals 50",
    "expert steady --deals 300",
    "expert random --deals 75",
    f"expert {THUMB} --deals 75",
    f"expert {SEARCH} --deals 50",
    f"expert {ISMCTS} --deals 15",
    "expert steady steady --deals 60",
    "expert steady steady steady steady --deals 50",
    "expert steady --to-100 --deals 30",
    "steady random --deals 300",
    "steady beginner --deals 200",
    "beginner random --deals 200",
    f"{THUMB} random --deals 200",
)

if __name__ == "__main__":
    for match in MATCHES:
        print(f"\n$ haute-seat-arena {match} --seed {FIRST_SEED}", flush=True)
        command.main([*match.split(), "--seed", str(FIRST_SEED), *sys.argv[1:]])
