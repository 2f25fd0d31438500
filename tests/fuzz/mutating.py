"""Damaged copies of good inputs. The same generator gives the same ones."""

import json
import re

# Whole tokens are changed more often than bytes, so that more of the copies still parse.
TOKEN = re.compile(rb'"[^"\n]{0,80}"|-?[0-9]+|[A-Za-z_]+|[\x80-\xff]+|.', re.DOTALL)
GROUP = re.compile(rb"\[[^\[\]]*\]|\{[^{}]*\}|[^\n]+\n")
# What has broken parsers before, whatever they read.
AWKWARD = [
    *(b"0", b"1", b"-1", b"99", b"1000", b"1.0", b"0.5", b"1e999", b"9" * 400, b"9" * 5000),
    *(b"null", b"true", b"NaN", b"[]", b"{}", b'""', b'"\\ud800"', b'"\\u0000"'),
    *(bytes([each]) for each in b" \t\n\r\0\x1b\xff\\\"'()[]{},;.:=#|-+"),
    *(
        each.encode(errors="surrogatepass")
        for each in "\u00b2\u0663\u2460\u0301\u00df\u0130\ufdfa\u200b\ufeff\u2028\ud800"
    ),
]
VALUES = [
    *(b"0", b"1", b"2", b"-1", b"1.0", b"0.5", b"1e999", b"NaN", b"9" * 400, b"null", b"true"),
    *(b"false", b"[]", b"{}", b"[[]]", b"[0, 0]", b'{"a": 0}', b'""', b'" "', b'"\\ud800"'),
]
HOLE = "the hole"


def mutations(seeds, words, rng):
    """Endless. The seeds and the words are bytes, and so is each mutation."""
    while True:
        data = rng.choice(seeds)
        for _ in range(rng.choice((1, 1, 1, 2, 2, 4))):
            data = mutated(data, seeds, words, rng)
        yield data


def mutated(data, seeds, words, rng):
    if rng.random() < 0.7 and (around := _around_a_value(data, rng)):
        before, old, after = around
        kin = _around_a_value(rng.choice((data, rng.choice(seeds))), rng) or around
        changed = _with_a_token_changed(old, seeds, words, rng)
        return before + rng.choice((rng.choice(VALUES), kin[1], changed, old)) + after
    return _with_a_token_changed(data, seeds, words, rng)


def _around_a_value(data, rng):
    """Of JSON: the bytes before a value, the value, and those after. It may be a new member."""
    try:
        holder = [json.loads(data)]
        parent, key = holder, 0
        while (child := parent[key]) and isinstance(child, dict | list):
            if rng.random() < (0.02 if parent is holder else 0.15):
                break
            parent, key = (
                child,
                rng.choice([*(child if type(child) is dict else range(len(child)))]),
            )
        old = json.dumps(parent[key]).encode()
        if parent is not holder and rng.random() < 0.2:
            if type(parent) is list:
                parent.insert(key, HOLE)
            else:
                key = "more"
        parent[key] = HOLE
        before, _, after = json.dumps(holder[0]).encode().partition(f'"{HOLE}"'.encode())
    except (ValueError, RecursionError):
        return None
    return before, old, after


def _with_a_token_changed(data, seeds, words, rng):
    start, end = _span(data, rng)
    part, other = data[start:end], rng.choice(seeds)
    match rng.randrange(10):
        case 0:
            part = b""
        case 1:
            part *= rng.choice((2, 3, 40))
        case 2:
            part += rng.choice((b"", b" ")) + rng.choice(rng.choice((words, AWKWARD)))
        case 3:
            part = rng.choice(AWKWARD)
        case 4:
            part = rng.choice(words)
        case 5:
            part = other[slice(*_span(other, rng))]
        case 6:
            at = rng.randrange(len(part) + 1)
            part = part[:at] + rng.randbytes(1) + part[at + 1 :]
        case 7:
            return data[:start] + rng.choice((b"", other[_span(other, rng)[0] :]))
        case _:
            alike = [each for each in (*TOKEN.findall(other), *words) if _kind(each) == _kind(part)]
            part = rng.choice(alike or words)
    return data[:start] + part + data[end:]


def stretchings(seeds, words, rng, size):
    """Endless inputs of up to `size` bytes, and mostly near it: one part is repeated, or nested."""
    while True:
        data = rng.choice(seeds)
        start, end = _span(data, rng)
        start = rng.choice((start, end, rng.randint(start, end)))
        if rng.random() < 0.5 and (around := _around_a_value(data, rng)):
            data, start = b"".join(around), len(around[0])
            end = start + len(around[1])
        parts = [data[start:end], rng.choice(words), rng.choice(AWKWARD), rng.choice(AWKWARD)]
        unit = b"".join(rng.sample(parts, rng.choice((1, 1, 2)))) or b"0"
        opening, closing = rng.choice([(unit, b"")] * 6 + [(b"[", b"]"), (b'{"a":', b"}")])
        times = (size - len(data)) // len(opening + closing)
        if closing:
            # Just short of where a parser gives up, whatever walks its result may not.
            times = min(times, rng.choice((300, 600, 950, 1400, 9000, times)))
            yield data[:start] + opening * times + b"0" + closing * times + data[end:]
        else:
            yield data[:start] + unit * times + data[rng.choice((start, end)) :]


def _span(data, rng):
    found = list((GROUP if rng.random() < 0.2 else TOKEN).finditer(data))
    telling = [each for each in found if len(each[0]) > 1 or each[0].isalnum()]
    found = telling if telling and rng.random() < 0.8 else found
    return rng.choice(found).span() if found else (0, len(data))


def _kind(token):
    return token.startswith(b'"'), token.lstrip(b"-").isdigit(), token.isalpha()
