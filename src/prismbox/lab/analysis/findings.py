"""Answers a study's questions in sentences, with intervals that all hold together."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from prismbox.engine.messages import listed
from prismbox.lab.analysis.claims import Change, Claim, Mean, Ranking, SameAs, Seats
from prismbox.lab.analysis.estimates import PairedTallies
from prismbox.lab.analysis.results import Results
from prismbox.lab.analysis.same_games import describe_same_games
from prismbox.lab.analysis.wording import capitalised
from prismbox.lab.study.measures import ONE_BOT, SEATS, SKILL, fact_key, measures_of, seat_key
from prismbox.lab.study.model import BASELINE, Question, Study, StudyTable

SAMPLED = ""  # stands for `played_by` in a survey, which nobody plays


class Finding(NamedTuple):
    label: str
    sentences: Sequence[str]
    is_difference: bool
    headline: str = ""  # the largest difference alone, and whether the other levels agree
    size: float = 0  # of that difference, as in `Statement`


class Answer(NamedTuple):
    question: Question
    findings: Sequence[Finding]


class Topic(NamedTuple):
    """What one finding is about: one measure, in one variant."""

    label: str
    subject: str
    claims: Mapping[str, Claim]  # by who played
    levels: Sequence[str] = ()  # the keys of `claims` that are bots, not people


def answer_questions(results: Results) -> tuple[list[Answer], int]:
    """Returns the answers, and the total number of comparisons that they make."""
    asked = [
        (question, [topic for topic in topics_of(results, question) if topic.claims])
        for question in questions_of(results.study)
    ]
    claims = [claim for _, topics in asked for each in topics for claim in each.claims.values()]
    comparisons = sum(claim.own_comparisons for claim in claims)
    return [
        Answer(question, [finding_on(topic, comparisons) for topic in topics])
        for question, topics in asked
        if topics or question in results.study.questions
    ], comparisons


def questions_of(study: Study) -> list[Question]:
    """Returns the study's questions, or the default ones, and one about any people's games."""
    measures = measures_of(study.game)
    common = [key for key in measures if key not in (SEATS, SKILL, ONE_BOT)]
    variants = [*dict.fromkeys(table.variant for table in study.tables if table.bots)]
    questions = list(study.questions)
    if not questions:
        if len(variants) > 1:
            questions += [
                Question(f"What changes {measures[key].words}?", [key], variants, BASELINE)
                for key in (*common, SKILL)
            ]
        questions += [
            Question("How does the one bot that differs fare?", [ONE_BOT], variants),
            Question("Is the order of the seats fair?", [SEATS], variants),
            Question("How much does skill count?", [SKILL], variants),
            Question("How does the baseline play?", common[1:], [BASELINE]),
        ]
    if played := [*dict.fromkeys(table.variant for table in study.tables if not table.bots)]:
        questions.append(Question("How did people's games go?", common, played))
    return questions


def topics_of(results: Results, question: Question) -> Iterator[Topic]:
    if question.survey:
        measure = results.playtest.surveys[question.survey].measure
        ranking = Ranking(measure, results.survey(question.survey))
        yield Topic(BASELINE, measure.words, {SAMPLED: ranking})
    for name in question.measures:
        words = results.measures[name].words
        for label, tables in results.groups(question.variants, skill=name == SKILL).items():
            levels = [table.played_by for table in tables if table.bots]
            if question.by:
                for trait in question.by:
                    first, *_, last = results.playtest.traits[trait]
                    claims = _by_trait(results, tables, name, trait, (first, last))
                    yield Topic(f"{label}, from {first} to {last}", words, claims, levels)
            elif tables[0].variant != question.against:
                claims = {
                    table.played_by: _claim_or_same(results, table, question, claim)
                    for table in tables
                    if (claim := _claim(results, table, name, question.against))
                }
                yield Topic(label, words, claims, levels)


def _claim_or_same(results: Results, table: StudyTable, question: Question, claim: Claim) -> Claim:
    """Says "the same games" instead of the claim, if the answer loses no figure by that."""
    variant = question.against or BASELINE
    if not (same_games := results.same_games(table, variant)):
        return claim
    is_given = not question.against and BASELINE in (question.variants or [BASELINE])
    if isinstance(claim, Change) or (is_given and same_games.games == table.games):
        return SameAs(claim, same_games, variant)
    return claim


def _claim(results: Results, table: StudyTable, name: str, against: str | None) -> Claim | None:
    measure, key = results.measures[name], fact_key(name)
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
    return Mean(measure, tally, table.even_share)


def _by_trait(
    results: Results, tables: Sequence[StudyTable], name: str, trait: str, ends: tuple[str, str]
) -> dict[str, Claim]:
    claims: dict[str, Claim] = {}
    for table in tables:
        by_kind = results.summaries[table].by_kind
        first, last = (by_kind.get((trait, kind, name)) for kind in ends)
        if first and last:
            claims[table.played_by] = Change(results.measures[name], PairedTallies(first, last))
    return claims


def claims_made(topic: Topic, comparisons: int) -> dict[str, Claim]:
    """Returns the topic's claims, with a change in place of "the same games" if there is one."""
    return {
        played_by: claim.claim
        if isinstance(claim, SameAs) and claim.hides_a_change(comparisons)
        else claim
        for played_by, claim in topic.claims.items()
    }


def finding_on(topic: Topic, comparisons: int) -> Finding:
    claims = claims_made(topic, comparisons)
    same = [claim for claim in claims.values() if isinstance(claim, SameAs)]
    if len(same) == len(claims) and len({each.same_games.reason for each in same}) == 1:
        words = describe_same_games([each.same_games for each in same], same[0].variant)
        return Finding(topic.label, [f"{capitalised(words)}."], False)
    sentences: list[str] = []
    found, subject = {}, topic.subject
    for played_by, claim in claims.items():
        statement = claim.statement(subject, comparisons)
        subject = topic.subject if isinstance(claim, SameAs) else "it"
        opening = f"With {played_by}" if played_by else "By sampling"
        sentences.append(f"{opening}, {statement.words}.")
        if statement.found is not None:
            found[played_by] = statement.found
    by_level = {played_by: found[played_by] for played_by in topic.levels if played_by in found}
    agreement = _level_agreement(by_level)
    if not any(found.values()):
        return Finding(topic.label, sentences, False)
    alone = {at: claims[at].statement(topic.subject, comparisons) for at in found if found[at]}
    largest = max(alone, key=lambda played_by: alone[played_by].size)
    brief, others = alone[largest].brief, _level_comparison(largest, by_level)
    headline = f"{capitalised(brief)}, with {largest}{others}."
    return Finding(topic.label, [*sentences, *agreement], True, headline, alone[largest].size)


def _level_comparison(played_by: str, found: Mapping[str, str]) -> str:
    """Ends a headline with how the other levels of bot compare."""
    others = {other: result for other, result in found.items() if other != played_by}
    if played_by not in found or not others:
        return ""
    if opposed := [other for other in others if others[other] not in ("", found[played_by])]:
        return f"; {listed(opposed)} disagree"
    agreeing = [other for other in others if others[other]]
    return f"; also with {listed(agreeing)}" if agreeing else f"; not found with {listed(others)}"


def _level_agreement(found: Mapping[str, str]) -> list[str]:
    """Returns a sentence, or none, on whether a difference holds at every level of bot."""
    differing = [played_by for played_by in found if found[played_by]]
    if len(found) < 2 or not differing:
        return []
    if len({found[played_by] for played_by in differing}) > 1:
        return ["The levels disagree."]
    if len(differing) < len(found):
        return [f"It was found only with {listed(differing)}."]
    return ["It holds at both levels." if len(found) == 2 else "It holds at every level."]
