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
    _gather(document, "", fields)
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


def _gather(parent, path, fields):
    """Adds each value's parent and key to `fields`, under a path that ignores places in lists."""
    is_list = isinstance(parent, list)
    for key, value in enumerate(parent) if is_list else parent.items():
        here = f"{path}/*" if is_list else f"{path}/{key}"
        fields.setdefault(here, []).append((parent, key))
        if isinstance(value, (dict, list)):
            _gather(value, here, fields)
