"""A study's questions, answered in sentences. Their intervals hold all together."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from prismbox.engine.errors import listed
from prismbox.lab.claims import Change, Claim, Level, Ranking, Same, Seats
from prismbox.lab.estimates import Pair
from prismbox.lab.measures import ONE_BOT, SEATS, SKILL, seat_key
from prismbox.lab.questions import questions_of
from prismbox.lab.results import Results
from prismbox.lab.sameness import in_words
from prismbox.lab.study import BASELINE, Question, Table

SAMPLED = ""  # in place of who played


class Finding(NamedTuple):
    label: str
    sentences: Sequence[str]
    is_difference: bool


class Answer(NamedTuple):
    question: Question
    findings: Sequence[Finding]


class _Topic(NamedTuple):
    label: str
    subject: str
    claims: Mapping[str, Claim]  # by who played
    levels: Sequence[str] = ()  # those of them that are bots


def answers_to(results: Results) -> tuple[list[Answer], int]:
    """With the number of comparisons."""
    asked = [
        (question, [topic for topic in _topics(results, question) if topic.claims])
        for question in questions_of(results.study)
    ]
    among = sum(
        claim.comparisons
        for _, topics in asked
        for each in topics
        for claim in each.claims.values()
    )
    return [
        Answer(question, [_worded(topic, among) for topic in topics])
        for question, topics in asked
        if topics or question in results.study.questions
    ], among


def _topics(results: Results, question: Question) -> Iterator[_Topic]:
    if question.survey:
        measure = results.playtest.surveys[question.survey].measure
        ranking = Ranking(measure, results.survey(question.survey))
        yield _Topic(BASELINE, measure.words, {SAMPLED: ranking})
    for name in question.measures:
        words = results.measures[name].words
        for label, tables in results.groups(question.variants, skill=name == SKILL).items():
            levels = [table.who for table in tables if table.sitters]
            if question.by:
                for trait in question.by:
                    first, *_, last = results.playtest.traits[trait]
                    claims = _by_trait(results, tables, name, trait, (first, last))
                    yield _Topic(f"{label}, from {first} to {last}", words, claims, levels)
            elif tables[0].variant != question.against:
                claims = {
                    table.who: _or_same(results, table, question, claim)
                    for table in tables
                    if (claim := _claim(results, table, name, question.against))
                }
                yield _Topic(label, words, claims, levels)


def _or_same(results: Results, table: Table, question: Question, claim: Claim) -> Claim:
    """A table's own figures give way only to the same ones, given in the same answer."""
    variant = question.against or BASELINE
    if not (sameness := results.sameness(table, variant)):
        return claim
    is_given = not question.against and BASELINE in (question.variants or [BASELINE])
    if isinstance(claim, Change) or (is_given and sameness.games == table.games):
        return Same(claim, sameness, variant)
    return claim


def _claim(results: Results, table: Table, name: str, against: str | None) -> Claim | None:
    measure, key = results.measures[name], ONE_BOT if name == SKILL else name
    if name == SEATS:
        seats = [results.tally(table, seat_key(at)) for at in range(len(table.game.contenders))]
        return Seats(measure, [*filter(None, seats)]) if all(seats) else None
    if not (tally := results.tally(table, key)):
        return None
    before = results.counterpart(table, against)
    # A share of the wins means something else at a table of another size.
    is_alike = before and (not measure.is_wins or before.even_share == table.even_share)
    if before and is_alike and results.tally(before, key):
        return Change(measure, results.pair(before, table, key))
    return Level(measure, tally, table.even_share)


def _by_trait(
    results: Results, tables: Sequence[Table], name: str, trait: str, ends: tuple[str, str]
) -> dict[str, Claim]:
    claims: dict[str, Claim] = {}
    for table in tables:
        by_kind = results.summaries[table].by_kind
        first, last = (by_kind.get((trait, kind), {}).get(name) for kind in ends)
        if first and last:
            claims[table.who] = Change(results.measures[name], Pair(first, last))
    return claims


def _worded(topic: _Topic, among: int) -> Finding:
    claims = {
        who: claim.claim if isinstance(claim, Same) and claim.hides_a_change(among) else claim
        for who, claim in topic.claims.items()
    }
    same = [claim for claim in claims.values() if isinstance(claim, Same)]
    if len(same) == len(claims) and len({each.sameness.reason for each in same}) == 1:
        words = in_words([each.sameness for each in same], same[0].variant)
        return Finding(topic.label, [f"{words[0].upper()}{words[1:]}."], False)
    sentences: list[str] = []
    found, subject = {}, topic.subject
    for who, claim in claims.items():
        said = claim.said(subject, among)
        subject = topic.subject if isinstance(claim, Same) else "it"
        sentences.append(f"{f'With {who}' if who else 'By sampling'}, {said.words}.")
        if said.found is not None:
            found[who] = said.found
    by_level = {who: found[who] for who in topic.levels if who in found}
    return Finding(topic.label, [*sentences, *_verdict(by_level)], any(found.values()))


def _verdict(found: Mapping[str, str]) -> list[str]:
    """Whether a difference holds at every level of the bots."""
    differing = [who for who in found if found[who]]
    if len(found) < 2 or not differing:
        return []
    if len({found[who] for who in differing}) > 1:
        return ["The levels disagree."]
    if len(differing) < len(found):
        return [f"It was found only with {listed(differing)}."]
    return ["It holds at both levels." if len(found) == 2 else "It holds at every level."]
