"""Seeded damage to stored text: to its letters, or to one value in its JSON."""

import json

_NONSENSE = (
    None,
    True,
    False,
    -1,
    0,
    1,
    2,
    5,
    7,
    10**30,
    1.5,
    "",
    "A",
    "4S",
    "denim",
    [],
    [[]],
    {},
)


def damaged(text, rng):
    if rng.random() < 0.1:
        start = rng.randrange(len(text))
        return (
            text[:start] + rng.choice(["", '"', "]", "\\", "é"]) + text[start + rng.randrange(9) :]
        )
    document = json.loads(text)
    # By field first, so that a lone number is hit as often as a deck of 65 cards.
    fields = {}
    for path, parent, key in _places(document):
        fields.setdefault(path, []).append((parent, key))
    alike = rng.choice(list(fields.values()))
    (parent, key), (other_parent, other_key) = rng.choice(alike), rng.choice(alike)
    value, how = parent[key], rng.randrange(5)
    if how == 0:
        del parent[key]
    elif how == 1:
        parent[key], other_parent[other_key] = other_parent[other_key], value
    elif how == 2 and isinstance(value, list):
        parent[key] = value + value[:1]
    elif how in (2, 3) and type(value) is int:
        parent[key] = value + rng.choice([-1, 1])
    else:
        parent[key] = rng.choice(_NONSENSE)
    return json.dumps(document)


def _places(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            here = (*path, key if isinstance(key, str) else "*")
            yield here, value, key
            yield from _places(value[key], here)
