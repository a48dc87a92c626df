import pytest

from cardproof.checks.translations.review import compare_entry
from cardproof.i18n.po import PoEntry

DRAW = 'Draw {{ n | plural(one="# card", other="# cards") }}.'


def found(language, source, translation):
    return [f"{p.severity} {p.code}" for p in compare_entry(PoEntry(source, translation=translation), "en", language)]


@pytest.mark.parametrize(
    ("language", "source", "translation"),
    [
        ("pl", DRAW, 'Dobierz {{n|plural(one="# kartę", few="# karty", many="# kart")}}.'),
        ("de", DRAW, 'Zieh {{ n }} {{ n | plural(one="Karte", other="Karten") }}.'),
        ("de", DRAW, 'Zieh {{ n | plural(one="eine Karte", other="# Karten") }}.'),
        ("ja", DRAW, "{{ n }}枚引く。"),
        ("de", "Draw two cards.", "Zieh 2 Karten."),
        ("de", "Read the [FAQ](https://example.org/faq/12).", "Lies die [FAQ](https://example.org/faq/13)."),
        ("de", "See <https://example.org/?a=-3>.", "Siehe <https://example.org/?a=+3&b=4>."),
        ("de", "See [the map](#map-2).", "Siehe [die Karte](#karte-3)."),
        ("de", "Draw a card, one a turn.", "Zieh eine Karte, eine pro Zug."),
        ("de", "The two players swap.", "Beide tauschen."),
        ("ar", "Draw 2 cards.", "اسحب بطاقتين."),
        ("ja", "A fourth player draws a card.", "4人目は1枚引く。"),
        ("fr", "Round 3 of 14", "Troisième manche sur 14"),
        ("es", "Once a turn, gain :coins:.", "Gana :coins: una vez por turno."),
        ("de", "Take a six-sided die.", "Nimm einen sechsseitigen Würfel."),
        ("de", "Shuffle the 114 cards.", "Mischt die hundertvierzehn Karten."),
        ("ja", "Both draw a card.", "2人とも1枚引く。"),
        ("ja", "It may grow larger than size 6.", "サイズ7以上になれる。"),
        ("ja", "Sink a ship that costs more than **$4**.", "コスト**$5**以上の船を沈める。"),
        ("ja", "It halves your income.", "収入が50%減る。"),
        ("ja", "The bridge may fall.", "橋が落ちるかもしれません。"),
        ("ko", "You do not know its cost.", "그 비용을 모릅니다."),
        ("zh", "Do not show it.", "别展示它。"),
        ("pl", "Its cost is 4 times as high.", "Jej koszt jest czterokrotnie wyższy."),
        ("pl", "Raise your income by 100%.", "Podwajasz swój dochód."),
        ("pl", "Play it in the 12th round.", "Zagraj ją w XII rundzie."),
        ("pl", "Pick a space and move onto it.", "Wybierz pole i wejdź na nie."),
        ("de", "Take **{{ n }} more** now.", "Nimm **noch {{ n }}** dazu."),
        ("de", "{{ a * 2 }} moves", "{{ a*2 }} Züge"),
        ("de", "It takes half an hour.", "Es dauert 30 Minuten."),
        ("ja", "For 2-4 players, in about half an hour.", "2～4人用、約30分。"),
        ("fr", "It takes an hour.", "Cela dure 60 minutes."),
        ("pl", "It takes 30 minutes.", "Trwa pół godziny."),
        ("pl", "Gain 1 for every two buildings.", "Zyskaj 1 za każdą parę budynków."),
        ("de", "Gain 1 for every two buildings.", "Nimm 1 für jedes Gebäudepaar."),
        ("de", "{{ a_b }} :a_b: {{ c_d }} :c_d:", "{{ c_d }} :c_d: :a_b: {{ a_b }}"),
    ],
)
def test_honest_translations_pass(language, source, translation):
    assert found(language, source, translation) == []


@pytest.mark.parametrize(
    ("language", "source", "translation", "expected"),
    [
        (
            "de",
            "Seat 3 swaps, so seat 3 wins.",
            "Platz 3 tauscht, also siegt Platz vier.",
            "warning translation-number",
        ),
        ("de", "It takes half an hour.", "Es dauert 60 Minuten.", "warning translation-number"),
        ("de", "Draw 2 cards.", "Zieh ein paar Karten.", "warning translation-number"),
        ("de", "Draw *now*.", "Zieh _jetzt_.", "warning translation-markup"),
        ("ja", "It falls to 25%.", "75%減る。", "warning translation-number"),
        (
            "de",
            "Read [rule 12](https://example.org/12).",
            "Lies [Regel 13](https://example.org/12).",
            "error translation-number",
        ),
        ("pl", "Draw 2 cards in Age II.", "W Erze II dobierz 3 karty.", "error translation-number"),
        ("de", DRAW, "Zieh 2 Karten.", "error translation-placeholder"),
        ("de", "Draw {{ n }}.", "Zieh {{ m }}.", "error translation-placeholder"),
        ("de", "Draw {{ n }}.", "Zieh {{ n }} {{ n }}.", "warning translation-placeholder"),
        ("de", "Draw {{ n }}.", "Zieh {{ n }.", "error translation-placeholder"),
        ("de", "Draw {{ n }}.", "Zieh {{ n * 2 }}.", "error translation-placeholder"),
        ("de", DRAW, 'Zieh {{ n | plural(one="# Karte", other="2 Karten") }}.', "error translation-placeholder"),
        ("de", DRAW, 'Zieh {{ n | plural(one="2 Karte", other="# Karten") }}.', "error translation-number"),
        ("pl", DRAW, 'Dobierz {{ n | plural(one="# kartę", other="# kart") }}.', "error plural-form"),
        ("pl", DRAW, "Dobierz {{ n }} kart.", "error plural-form"),
        ("de", "Gain :coins:.", "Nimm :muenzen:.", "error translation-icon"),
        ("de", "Gain :coins: :coins:.", "Nimm :coins:.", "warning translation-icon"),
        ("pl", "Draw two cards.", "Dobierz trzy karty.", "error translation-number"),
        ("de", "Roll 4 or 5.", "Würfle 4 oder 4.", "error translation-number"),
        ("de", "Move 1 square.", "Zieh zwei Felder.", "error translation-number"),
        ("ja", "Draw three cards.", "四枚引く。", "error translation-number"),
        (
            "ru",
            DRAW,
            '{{ n | plural(one="одну карту", few="# карты", many="# карт") }}',
            "error translation-placeholder",
        ),
        ("de", "Draw one card.", "Zieh zwei Karten.", "warning translation-number"),
        ("es", "Draw five cards.", "Roba seis cartas.", "error translation-number"),
        ("fr", "Shuffle the 114 cards.", "Mélangez les cent quinze cartes.", "error translation-number"),
        ("ar", "Draw two cards.", "اسحب ثلاث بطاقات.", "error translation-number"),
        ("ar", "Draw 3 cards.", "اسحب ٤ بطاقات.", "error translation-number"),
        ("pl", "With five players.", "Przy sześciu graczach.", "error translation-number"),
        ("ja", "Draw a card.", "2枚引く。", "warning translation-number"),
        ("de", "Take a six-sided die.", "Nimm einen achtseitigen Würfel.", "warning translation-number"),
        ("de", "Draw 3 cards.", "Zieh Karten.", "warning translation-number"),
    ],
)
def test_drift_is_caught(language, source, translation, expected):
    assert found(language, source, translation) == [expected]


@pytest.mark.parametrize(
    ("language", "source", "translation", "expected"),
    [
        ("de", "Draw one card.", "Gib acht: Zieh eine Karte.", []),
        ("de", "Draw seven cards.", "Zieh acht Karten.", ["error translation-number"]),
        ("de", "Draw two cards.", "Zieh eine Karte.", ["warning translation-number"]),
        ("de", "The two kinds never mix.", "Beide Arten bleiben getrennt.", []),
        ("de", "+2 to each roll", "-2 auf jeden Wurf", ["error translation-number"]),
        ("de", "+{{ n }} to each roll", "-{{n}} auf jeden Wurf", ["error translation-number"]),
        ("de", "**Draw** a card.", "**Zieh eine Karte.", ["warning translation-markup"]),
        ("ja", "One card is enough.", "1枚で十分に足ります。", []),
        ("ja", "Wait ten minutes.", "十分待つ。", []),
        ("ko", "Draw two cards.", "이 카드 세 장을 뽑습니다.", ["error translation-number"]),
        ("th", "Draw two cards.", "จั่วไพ่สามใบ", ["error translation-number"]),
    ],
)
def test_words_signs_and_stars(language, source, translation, expected):
    assert found(language, source, translation) == expected
