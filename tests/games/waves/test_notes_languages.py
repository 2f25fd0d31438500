"""Notes in French, German, Spanish and Korean are read as English ones are, or refused."""

import io
import json
import re
import unicodedata
from pathlib import Path
from random import Random

import pytest

from prismbox.engine.errors import BadInput
from prismbox.engine.messages import for_page
from prismbox.games.waves.api import count_mines
from prismbox.games.waves.components import MIX_NAMED, pieces_in_play
from prismbox.games.waves.notes import read_notes
from prismbox.games.waves.notes.colours import AMBIGUOUS
from prismbox.games.waves.notes.files import text_in
from prismbox.games.waves.notes.phrases import FILLERS
from prismbox.games.waves.notes.reader import MAX_LENGTH, reading_of
from prismbox.games.waves.notes.vocabulary import keys_for

ALL = pieces_in_play(True, True)
LOCALES = Path(__file__).parents[3] / "web" / "src" / "locales"
GLOSSARIES = {
    path.parent.name: json.loads(path.read_bytes()) for path in LOCALES.glob("*/glossary.json")
}
OLDER = {code: ["cp1252", "mac-roman"] for code in ("en", "fr", "de", "es")} | {
    "ko": ["cp949", "euc-kr"]
}
ANSWERS = ["N K sky blue", "3 3 grey", "G9 yellow", "D5 nothing", "4 absorbed", "B 7 light green"]
COLOURS = {
    "en": ["sky blue", "grey", "yellow", "nothing", "absorbed", "light green"],
    "fr": ["bleu ciel", "gris", "jaune", "rien", "absorbé", "vert pâle"],
    "de": ["hellblau", "grau", "gelb", "nichts", "absorbiert", "grün + weiß"],
    "es": ["celeste", "gris", "amarillo", "vacío", "absorbida", "verde pálido"],
    "ko": ["하늘색", "회색", "노랑", "없음", "흡수", "연두"],
}
PLACES = [("N", "K"), ("3", "3"), ("G9", ""), ("D5", ""), ("4", ""), ("B", "7")]
TOPS = {
    "en": ("Game 2, 12 March", "No;Entry;Exit;Colour;Player"),
    "fr": ("Partie n° 2, le 12 février", "N°;Entrée;Sortie;Couleur;Joueur"),
    "de": ("Spiel 2 am 12. März", "Nr.;Eingang;Ausgang;Farbe;Spieler"),
    "es": ("Partida 2, 12 de marzo", "Número;Entrada;Salida;Color;Jugador"),
    "ko": ("2025년 3월 12일 2번째 게임", "번호;입구;출구;색;플레이어"),
}
# As each page's log has them.
LOGS = {
    "en": "Ada sent wave N: it came out at K, sky blue.\nYou sent wave 3: it came back, grey.\n"
    "Bot 1 asked about G9: it holds yellow.\nA asked about D5: it holds nothing.\n"
    "Red sent wave 4: it was absorbed.\nB → 7 ●■◇ light green × draft: to 4",
    "fr": "Ada a envoyé le rayon N\xa0: il est ressorti en K, bleu clair.\n"
    "Tu as envoyé le rayon 3\xa0: il est revenu, gris.\n"
    "Bot 1 a sondé G9\xa0: la case contient du jaune.\n"
    "A a sondé D5\xa0: la case ne contient rien.\n"
    "Rose a envoyé le rayon 4\xa0: il a été absorbé.\nB → 7 ●■◇ vert clair × brouillon\xa0: vers 4",
    "de": "Ada sendet Welle N: Sie kommt bei K heraus, hellblau.\n"
    "Du sendest Welle 3: Sie kommt zurück, grau.\n"
    "Bot 1 fragt nach G9: Das Feld enthält Gelb.\nA fragt nach D5: Das Feld enthält nichts.\n"
    "Rosa sendet Welle 4: Sie wird absorbiert.\nB → 7 ●■◇ hellgrün × Entwurf: nach 4",
    "es": "Ada envió la onda N: salió por K, celeste.\nEnviaste la onda 3: volvió, gris.\n"
    "Bot 1 preguntó por G9: contiene amarillo.\nA preguntó por D5: está vacía.\n"
    "Blanca envió la onda 4: fue absorbida.\nB → 7 ●■◇ verde claro × borrador: a 4",
    "ko": "Ada가 초음파 N을 쐈어요: K에서 하늘색으로 나왔어요.\n"
    "내가 초음파 3을 쐈어요: 회색으로 되돌아왔어요.\n"
    "봇 1이 G9 칸을 물어봤어요: 노란색이에요.\n😀이(가) D5 칸을 물어봤어요: 비어 있어요.\n"
    "보라가 초음파 4를 쐈어요: 흡수됐어요.\nB → 7 ●■◇ 연두 × 초안: 출구 4",
}


def read(notes):
    text = text_in(io.BytesIO(notes)) if isinstance(notes, bytes) else notes
    return [str(note.answer) for note in read_notes(text, ALL)]


def refusal(notes):
    with pytest.raises(BadInput) as refused:
        read(notes)
    return str(refused.value)


def styles(code):
    title, header = TOPS[code]
    rows = [(*places, colour) for places, colour in zip(PLACES, COLOURS[code], strict=True)]
    plain = "\n".join([title, *(" ".join(row) for row in rows)])
    table = [f"{at};{';'.join(row)};Rosa" for at, row in enumerate(rows, 1)]
    quotes = {"fr": "«\xa0{}\xa0»", "de": "„{}“"}.get(code, "“{}”")
    quoted = [f"{entry} {exit_} {quotes.format(colour)}" for entry, exit_, colour in rows]
    return [plain, "\r\n".join([header, *table]), "\n".join(quoted)]


@pytest.mark.parametrize("code", COLOURS)
def test_the_same_notes_are_read_however_they_are_saved(code):
    for text in styles(code):
        for encoding in ["utf-8", "utf-8-sig", "utf-16", *OLDER[code]]:
            assert read(text.encode(encoding)) == ANSWERS, (text, encoding)
        assert read(unicodedata.normalize("NFD", text).encode()) == ANSWERS
        assert read(text.replace(" ", "\xa0")) == read(text.upper()) == ANSWERS


@pytest.mark.parametrize(("saved", "read_as"), [("cp1252", "mac-roman"), ("mac-roman", "cp1252")])
@pytest.mark.parametrize("line", ["3 R grün", "3 R GRÜN", "3 R weiß", "3 R limón", "3 R vert pâle"])
def test_a_word_in_a_misjudged_encoding_is_refused_with_the_cure(saved, read_as, line):
    assert refusal(line.encode(saved).decode(read_as)).endswith("Save the file as UTF-8.")


def test_the_same_notes_give_the_same_count_in_every_language(reference):
    def count(code):
        text = reference("notes/clean.txt")
        terms = GLOSSARIES[code]["terms"]["colour"]
        text = re.sub("[a-z][a-z ]+", lambda name: forms_of(terms[name[0]])[0], text)
        return count_mines(text_in(io.BytesIO(text.encode(OLDER[code][0]))))

    assert [count(code) for code in COLOURS] == [count_mines(reference("notes/clean.txt"))] * 5


@pytest.mark.parametrize("code", LOGS)
def test_lines_copied_from_the_page(code):
    assert read(LOGS[code]) == ANSWERS


@pytest.mark.parametrize("code", COLOURS)
def test_a_short_file_in_an_older_encoding_is_never_misread(code):
    rng = Random(code)
    lines = [*zip(LOGS[code].splitlines()[:3], ANSWERS, strict=False)]
    lines += zip(styles(code)[0].splitlines()[1:], ANSWERS, strict=True)
    for _ in range(100):
        texts, answers = zip(*rng.sample(lines, rng.randint(1, 3)), strict=True)
        try:
            assert read("\n".join(texts).encode(rng.choice(OLDER[code]))) == list(answers), texts
        except BadInput as error:
            assert re.match(r"Line \d", str(error))  # noqa: PT017


def forms_of(term):
    return [term] if isinstance(term, str) else list(term.values())


@pytest.mark.parametrize("code", GLOSSARIES)
def test_every_term_of_every_glossary_is_read(code):
    terms = GLOSSARIES[code]["terms"]
    for key, term in terms["colour"].items():
        colour = {"cyan": "sky blue", "clear": "transparent"}.get(key, key)
        start = "3 R" if colour in MIX_NAMED and colour != "absorbed" else "G9"
        # In `3 R a red`, the article could be the label A.
        for form in (each for each in forms_of(term) if not each.startswith("a ")):
            assert read(f"{start} {form}\n{start} {form.upper()}") == [f"{start} {colour}"] * 2
    pieces = {f"{colour} gem": colour for colour in ("red", "yellow", "blue", "white")}
    for key, colour in (pieces | {"diamond": "transparent", "blackbody": "absorbed"}).items():
        for form in forms_of(terms["gem"][key]):
            assert read(f"G9 {form}") == [f"G9 {colour}"]


WRITTEN = {
    "3 R pink": "3 R rouge clair|3 R hellrot|3 R hell rot|3 R rojo claro|3 R 연한 빨강|3번R연빨강"
    "|3 R rouge et blanc|3 R rot und weiss|3 R rojo y blanco|rojo y blanco 3 R|3 R 빨강과 흰색"
    "|3 R rouge + weiß|3 à R rose|3 a R rose|de 3 a R, rosa|3 A R ROSA|3 a r rosa"
    "|l'onde 3 sort en R, rose|von 3 nach R rosa|entra por 3 y sale por R, rosa"
    "|3번에서 R로 분홍색|3번 초음파가 분홍색으로 R에서 나왔어요|Tour 2 : 3 R rose",
    "3 A green": "3 a vert|3 a verde|3 a A verde|3 à a vert|3 A grun|3 A gruen|3 A GRÜN",
    "3 E red": "3 e rojo|3 rot E|3 rouge e",
    "3 L orange": "3 l orange|3 L d'orange",
    "3 O lemon": "3 o limon|3 O LIMÓN|3 O amarillo pálido|3 O jaune citron",
    "3 3 white": "3 revient blanc|3 revient en 3, blanc|3 zurueck weiss|3 vuelve a 3 blanco"
    "|3번 제자리 흰색",
    "3 R transparent": "3 R sans couleur|3 R keine Farbe|3 R sin color|3 R 색없음|3 R aucune",
    "4 absorbed": "4 absorbe|4 ABSORBÉ|4 signal perdu|4 흡수|4번흡수됨|4 → ∅ absorbida",
    "E4 white": "E4weiß|case E 4 blanche|Feld E 4 weiß|E4는흰색|blanc en E4",
    "E4 absorbed": "E4 noir|E4 corps noir|E4 diamant noir|E4 schwarz|E4 흑체",
    "E4 red": "E4 red (Rosa)|E4 rouge (sûr)",
}


@pytest.mark.parametrize("answer", WRITTEN)
def test_ways_to_write_one_answer(answer):
    lines = WRITTEN[answer].split("|")
    assert {line: read(line) for line in lines} == {line: [answer] for line in lines}


def test_a_letter_for_to_is_told_from_a_label_in_a_numbered_list():
    assert read("3 a R azul\n5 a K rojo") == ["3 R blue", "5 K red"]
    assert read("1 a R azul\n2 G9 rojo") == ["A R blue", "G9 red"]
    assert read("1 A R azul\n2 A R azul") == read("1 a r blue\n2 a r blue") == ["A R blue"] * 2
    assert read("De;A;Color\n3;R;azul") == ["3 R blue"]


@pytest.mark.parametrize("error", ["#REF!", "#WERT!", "#¡DIV/0!", "#NV"])
def test_a_spreadsheets_error_is_no_comment(error):
    assert read(f"N°;Question;Réponse\n{error};N;K bleu\n2;G9;rien") == ["N K blue", "G9 nothing"]


def test_the_words_with_two_meanings_are_known():
    assert {word[-2:] if "푸른" in word else word for word in AMBIGUOUS} == {"lila", "푸른"}
    assert read("3 R helllila") == ["3 R light purple"]


def test_no_filler_means_something_in_another_language():
    assert keys_for("fillers") == FILLERS - (keys_for("wave", "cell") - keys_for("fillers"))


BAD_LINES = {
    "3 R lila": "'lila' is ambiguous: it could mean purple or light purple.",
    "LILA 3 R": "'LILA' is ambiguous",
    "3 R 푸른색": "could mean blue or green",
    "3 R türkis": "Did you mean 'sky blue' or 'light green'?",
    "3 R amarilo": "Did you mean 'yellow'",
    "G9노렁": "no cell answer '노렁'",
    "3 R rojo o azul": "too many",
    "3 R rouge ou bleu": "no colour",
    "3 R 빨강이나 파랑": "no colour",
    "3 R nicht rot": "no colour",
    "G9 n'est pas rouge": "too many",
    "4 흡수 안 됨": "no exit",
    "3 R rouge (bleu ?)": "two colours",
    "3 A R azul": "too many",
    "3,a,R,azul": "too many",
    "3 a r blue": "too many",
    "3 R rot E": "too many",
    "3 à bleu": "no exit",
    "rayon 3 sort en R": "no colour",
    "le rayon 3 disparu": "no label 'disparu'",
    "E 4 rien": "For the cell",
    "EN rouge": "no label or cell",
    "Anna: 4 L gelp": "no label or cell 'Anna'",
}


@pytest.mark.parametrize("line", BAD_LINES)
def test_a_line_that_is_unclear_is_refused_with_the_cause(line):
    message = refusal(f"N K bleu ciel\n{line}\nG9 gelb")
    assert message.startswith("Line 2: ")
    assert BAD_LINES[line] in message


def test_a_suggestion_names_colours_for_the_page_to_translate():
    sent = json.dumps(for_page(refusal("3 R amarilo")))
    assert re.search(r'\{x, colour\}[^}]*"x": "yellow"', sent)


@pytest.mark.parametrize(
    "title",
    [
        "Game with Rosa",
        "Rosa",
        "Blanca y Rosa",
        "Ana y Blanca",
        "Carte blanche",
        "Partie 2 avec le corps noir",
        "Vendredi à Lyon",
        "Le 1er mai",
        "Les 3 amis",
        "Spiel mit 4 Spielern",
        "La mina de Lila",
        "오라파 마인 1회차",
        "3월12일 4인용",
    ],
)
def test_a_title_is_passed_over(title):
    assert reading_of(f"{title}\n4 4 rot", ALL).passed_over == [(1, title)]


@pytest.mark.parametrize(
    "run", ["이", "빨강과", "e\u0301", "\u1100\u1161", "l'onde ", "no hay ", "É"]
)
def test_the_longest_line_is_refused_in_a_short_message(run):
    assert len(refusal(f"4 {run * (MAX_LENGTH // len(run) - 9)} 4 x")) < 400
