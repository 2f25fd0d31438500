"""What a study asks when its file does not say."""

from prismbox.lab.measures import ONE_BOT, SEATS, SKILL, measures_of
from prismbox.lab.study import BASELINE, Question, Study


def questions_of(study: Study) -> list[Question]:
    measures = measures_of(study.game)
    usual = [key for key in measures if key not in (SEATS, SKILL, ONE_BOT)]
    variants = [*dict.fromkeys(table.variant for table in study.tables if table.sitters)]
    questions = list(study.questions)
    if not questions:
        if len(variants) > 1:
            questions += [
                Question(f"What changes {measures[key].words}?", [key], variants, BASELINE)
                for key in usual
            ]
        questions += [
            Question("How does the one bot that differs fare?", [ONE_BOT], variants),
            Question("Is the order of the seats fair?", [SEATS], variants),
            Question("How much does skill count?", [SKILL], variants),
            Question("How does the baseline play?", usual[1:], [BASELINE]),
        ]
    if played := [*dict.fromkeys(table.variant for table in study.tables if not table.sitters)]:
        questions.append(Question("How did people's games go?", usual, played))
    return questions
