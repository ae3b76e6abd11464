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
    "expert random --deals 200",
    "expert steady --deals 500",
    f"expert {THUMB} --deals 200",
    f"expert {SEARCH} --deals 75",
    f"expert {ISMCTS} --deals 100",
    "expert steady --to-100 --deals 100",
    "expert steady steady --deals 200",
    "expert steady steady steady --deals 1000",
    f"expert {THUMB} {THUMB} {THUMB} --deals 150",
    "expert steady steady steady steady --deals 150",
    "steady random --deals 300",
    "steady beginner --deals 200",
    "beginner random --deals 200",
    f"{THUMB} random --deals 200",
)

if __name__ == "__main__":
    for match in MATCHES:
        print(f"\n$ haute-seat-arena {match} --seed {FIRST_SEED}", flush=True)
        command.main([*match.split(), "--seed", str(FIRST_SEED), *sys.argv[1:]])
