"""Look up the role that a header names, in any letter case and in the common languages."""

import re
import unicodedata
from functools import lru_cache

_NAMES = {
    "id": "id",
    "name": """name title cardname nom titre nombre título nome titolo titel naam nazwa tytuł název namn navn nimi név
        isim название имя назва όνομα 名前 名称 名稱 名字 カード名 卡名 卡牌名称 タイトル 이름 카드명 الاسم اسم שם नाम
        ชื่อ bezeichnung kartenname kartentitel card karte carte carta karta kaart
        question frage pregunta domanda pergunta vraag pytanie вопрос""",
    "count": """count qty quantity copies duplicates duplication cardcount numcopies anzahl anz menge stück stückzahl
        kopien kartenanzahl quantité qté exemplaires cantidad copias ejemplares quantidade qtd qtde quantità copie
        aantal ilość sztuk kopie počet antal antall määrä darab darabszám adet количество колво кількість копии
        množství mennyiség cantitate količina kpl jumlah sốlượng miktar 份数 개수
        ποσότητα 枚数 数量 數量 张数 張數 수량 매수 العدد الكمية כמות मात्रा จำนวน""",
    "text": """text rulestext ruletext rules rule body cardtext texte texto testo tekst treść kartentext regeltext regel
        règle regla текст κείμενο テキスト 文本 텍스트 النص نص טקסט description desc beschreibung descripción descrição
        descrizione beschrijving omschrijving opis popis beskrivning описание опис 説明 描述 说明 說明 설명 الوصف תיאור
        ability abilities fähigkeit capacité habilidad habilidade abilità zdolność способность 能力 metin açıklama
        szöveg leírás teksti kuvaus beskrivelse descriere teks deskripsi περιγραφή môtả""",
    "back_text": "backtext textback rückseitentext",
    "effect": "effect effects effekt wirkung effet efecto efeito effetto efekt эффект ефект 効果 效果 효과 التأثير",
    "suit": "suit enseigne palo naipe seme масть スート 花色",
    "rank": "rank rang rango ranga ранг ランク",
    "stacks": "stacks",
    "cost": """cost costs manacost kosten coût coste costo custo koszt kostnad стоимость вартість コスト 费用 費用 비용
        التكلفة mana price preis prix precio preço prezzo prijs cena цена""",
    "type": """type cardtype typ kartentyp kartenart tipo rodzaj soort tyyppi típus tür тип タイプ 種類 类型 類型 유형
        종류 النوع نوع סוג kind category kategorie catégorie categoría kategoria категория""",
    "flavor": """flavor flavour flavortext flavourtext fluff lore quote zitat stimmungstext ambiance citation cita
        ambientación citação citazione cytat żartobliwy fabularny цитата フレーバー フレーバーテキスト 风味 subtext""",
    "art": """art artwork image img picture pic photo illustration bild abbildung imagen ilustración imagem immagine
        afbeelding obraz obrazek grafika ilustracja изображение картинка 画像 イラスト 图片 圖片 이미지 الصورة""",
    "color": """htmlcolor hexcolor colorhex color colour farbe couleur cor colore kleur kolor barva färg цвет 色 颜色
        색상""",
}
"""For each role, its headers, the most specific first."""
_FILLERS = """card cards deck in of per the to print main face front file filename link url path karte karten im
    carte cartes de du la des d carta cartas en el mazo kaart kaarten karty kart w talii карты карт в колоде"""
"""Words that leave a header's role as it is: "Card Name", "Image file", "Ilość w talii"."""
_AMOUNTS = "amount number num nb no n x q cnt times frequency freq total nombre número zahl liczba 数"
"""Headers that hold a count only when they say of what: "Number of cards"."""
_REPEATS = """iterations iteration repeat repeats repetitions repetition reps instances occurrences multiplicity
    multiples dupes dups duplicate copy prints printings printrun print deck amt qnt wieoft combien pcs pieces many
    stock supply wiederholungen häufigkeit exemplare auflage répétitions repeticiones veces unidades vezes ripetizioni
    powtórzenia ile штук повторы distribution mult multiplier instance occurrence verteilung häufigk vorkommen fois
    frecuencia frequência frequenza pezzi hoeveelheid exemplaren stuks keer egzemplarze kusů ks stk kappaletta tane
    тираж экземпляров шт 部数 個数 封入数 投入数 张 장수"""
"""Words that may name a count, but in some games do not."""
_STATS = """attack atk att defense defence def health hp life lives power pow strength str toughness damage dmg armor
    armour shield speed spd move movement range points point pts vp victory score value level lvl tier gold coins coin
    money energy initiative priority age era year weight size time turns duration difficulty reward bonus draw actions
    buys player players agility dex int magic luck skill capacity income influence angriff verteidigung leben stärke
    punkte siegpunkte wert stufe schaden attaque défense vie pv force valeur niveau ataque defensa defesa vida fuerza
    puntos pontos valor nivel attacco difesa punti valore atak obrona siła punkty атака защита очки 攻撃 攻撃力 体力
    攻击"""
_CARDS = "cards copies deck karten cartes exemplaires cartas copias kaarten kart kopii sztuk talii"
_BACKS = """back backside reverse rückseite verso dos dorso reverso retro achterkant rewers tył 裏面 背面
    answer antwort réponse respuesta risposta resposta antwoord odpowiedź ответ"""
_TOTALS = """total totals totale totaal totalt subtotal grandtotal sum summe gesamt gesamtsumme insgesamt zwischensumme
    somme suma soma somma summa razem łącznie celkem összesen toplam итого всего разом 合計 合计
    总计 總計 합계 المجموع soustotal subtotale subtotaal yhteensä σύνολο подытог 小計 小计 総計 総数 总数 소계 총계"""
_STATISTICS = """average avg mean median min max minimum maximum durchschnitt mittelwert moyenne promedio media média
    gemiddelde średnia среднее 平均"""

ROLES = tuple(_NAMES)


@lru_cache(maxsize=4096)
def words_of(header: str) -> tuple[str, ...]:
    """A header's words without case or accents. A remark in brackets is left out."""
    text = re.sub(r"(?<=\S) ?[(\[].*[)\]]", "", header[:100])
    text = unicodedata.normalize("NFKD", re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", text).casefold())
    return tuple(re.findall(r"[^\W_]+", "".join(letter for letter in text if not unicodedata.combining(letter))))


def _folded(names: str) -> list[str]:
    return re.sub(r"[^\w\s]", "", unicodedata.normalize("NFKD", names.casefold())).split()


def folded(names: str) -> frozenset[str]:
    """Words with spaces between them, as `words_of` gives them."""
    return frozenset(_folded(names))


_KNOWN = {word: (role, order) for role, names in _NAMES.items() for order, word in enumerate(_folded(names))}
_FILLER, _AMOUNT, _CARD, _BACK, _TOTAL, _STATISTIC = (
    folded(names) for names in (_FILLERS, _AMOUNTS, _CARDS, _BACKS, _TOTALS, _STATISTICS)
)
_REPEAT, _STAT = folded(_REPEATS), folded(_STATS)
_ALL = _FILLER | folded("size all whole full entire unique alle toutes todas tutte")


def _core(header: str) -> str:
    return "".join(word for word in words_of(header) if word not in _FILLER)


def role_of(header: str) -> tuple[str, int] | None:
    """A header's role, and how many other headers are more specific for it."""
    words = set(words_of(header))
    if words & _CARD and words <= _AMOUNT | _CARD | _FILLER and (words & _AMOUNT or "#" in header):
        return "count", 0
    if known := _KNOWN.get("".join(words_of(header))):
        return known
    known = _KNOWN.get(_core(header))
    return (known[0], known[1] + 1) if known else None


def hints_at(header: str, role: str) -> bool:
    """Whether a header may have a role that it does not state: "Hero name", "Amount"."""
    if role == "back_text":
        return _core(header) in _BACK
    if role == "count" and (header == "#" or _core(header) in _AMOUNT):
        return True
    if role == "count" and (_is_misspelt_count(_core(header)) or names_repeats(header)):
        return True
    return any(_KNOWN.get(word, ("",))[0] == role for word in words_of(header) if word not in _FILLER)


def names_repeats(header: str) -> bool:
    return not _REPEAT.isdisjoint((*words_of(header), "".join(words_of(header))))


def names_a_stat(header: str) -> bool:
    return not _STAT.isdisjoint(words_of(header))


def _is_misspelt_count(word: str) -> bool:
    from difflib import get_close_matches

    return bool(get_close_matches(word, ("count", "quantity", "copies", "anzahl", "cantidad"), n=1, cutoff=0.82))


def says_total(cell: str) -> bool:
    """Whether it is a label such as "Total" or "Total cards: 54", and nothing more."""
    return len(cell) < 30 and _core(cell).strip("0123456789") in _TOTAL


def mentions_total(cell: str) -> bool:
    return len(cell) < 40 and not _TOTAL.isdisjoint(words_of(cell))


def says_cards(cell: str) -> bool:
    return len(cell) < 20 and "".join(words_of(cell)) in _CARD


def counts_cards(cell: str) -> bool:
    """Whether it is a label such as "Count", "Deck size" or "All cards"."""
    words = set(words_of(cell)) if len(cell) < 30 else set()
    return bool(words) and ((role_of(cell) or ("",))[0] == "count" or (bool(words & _CARD) and words <= _CARD | _ALL))


def says_statistic(cell: str) -> bool:
    return len(cell) < 30 and not _STATISTIC.isdisjoint(words_of(cell))
