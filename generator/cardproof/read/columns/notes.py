"""Find the columns that a designer keeps for their own use, and that the plain card leaves off."""

import re
from collections.abc import Sequence
from itertools import pairwise

from cardproof.patterns import lazy_pattern
from cardproof.read.columns.headers import folded, hints_at, words_of

_REMARKS = folded("""note notes comment comments remark remarks todo todos fixme feedback changelog memo internal
    playtest playtesting rationale thoughts reactions playtester playtesters notiz notizen anmerkung anmerkungen
    bemerkung bemerkungen kommentar kommentare remarque remarques commentaire commentaires nota notas comentario
    comentarios observaciones observações anotações commento commenti appunti opmerking opmerkingen notitie notities
    uwagi notatka notatki komentarz komentarze poznámka poznámky anteckningar kommentarer huomiot megjegyzés notlar
    заметки примечание примечания комментарий комментарии примітки メモ 備考 コメント 备注 備註 注释 메모 비고 ملاحظات
    הערות osservazioni annotazioni observations observación observação obs kommentti kommentit muistiinpanot
    merknad merknader notat notater noter bemærkninger anteckning megjegyzések jegyzet observații comentarii
    σημειώσεις σχόλια catatan komentar yorum yorumlar нотатки коментар коментарі 注記 注釈 评论 หมายเหตุ""")
"""One of these words anywhere in a header is enough: "Balance notes"."""
_WHOLE = folded("""todo tbd wip ideas changes issues openquestions review bildbeschreibung bildidee done ready finished
    approved reviewed tested printed updated lastupdated lastchanged lastmodified lastedited modified created dateadded
    assignee assignedto template layout erledigt fertig änderungen àfaire pendiente pendientes dafare afazer tedoen
    dozrobienia ghichú tofix designintent designgoal designgoals createdby
    createdtime createdat updatedat lasteditedtime lasteditedby lastmodifiedby lastmodifiedtime editedby timestamp""")
_ABOUT_TEXT = folded("old previous prev former length len chars characters alter ancien antiguo vecchio")
"""With a word for the text or the name, these hold an earlier wording or measure it: "Old text", "Text length"."""
_SWITCHES = folded("print include included enabled indeck drucken imprimer imprimir")
_YES, _NO = (
    folded("true yes y x wahr ja vrai oui sí sim verdadero"),
    folded("false no n falsch nein faux non não falso"),
)
_ENDINGS = ("notes", "notizen", "kommentar", "kommentare", "anmerkung", "anmerkungen", "メモ", "備考", "备注")
_FOR_PLAYERS = folded("rule rules reminder foot printed player players")
_BRIEFS = folded("description desc brief prompt idea ideas direction concept reference ref status beschreibung idee")
"""With a word for art, these describe a picture that is still to be made: "Art brief"."""
_STATUS = folded("status state progress stand statut état estado stato stan статус 状態 状态")
_STAGES = folded("""done draft final wip todo ok ready new idea cut test testing tested review approved progress needs
    finished complete pending fertig entwurf offen fini brouillon listo borrador hecho gotowe готово 完了 完成""")
_NUMBERING = folded("no nr n lp idx index row line unnamed0 column1 cardno cardnr lfdnr zeile 番号 序号 编号")
_FILE = lazy_pattern(
    r"[^\n]*\S\.(png|jpe?g|webp|svg|gif|bmp|tiff?|psd|ai|xcf|pdf|html?|ya?ml)|\w+://\S+", re.IGNORECASE
)


def names_a_file(cell: str) -> bool:
    return len(cell) < 400 and bool(_FILE.fullmatch(cell))


def counts_up(cells: Sequence[str]) -> bool:
    """Whether a column numbers its rows."""
    numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 10]
    return len(numbers) == len(cells) > 2 and all(second == first + 1 for first, second in pairwise(numbers))


def is_about_text(header: str) -> bool:
    words = words_of(header.replace("(", " ").replace("[", " "))
    return not _ABOUT_TEXT.isdisjoint(words) and any(hints_at(header, role) for role in ("text", "effect", "name"))


def switches_off(header: str, cells: Sequence[str]) -> bool:
    """Whether a column such as "Print?" says no for some cards."""
    answers = {"".join(words_of(cell)) for cell in cells} if "".join(words_of(header)) in _SWITCHES else set()
    return answers <= _YES | _NO and not answers.isdisjoint(_NO)


def holds_notes(header: str, cells: Sequence[str]) -> bool:
    """`cells` are some of the column's values that are not blank."""
    words = words_of(header)
    whole = "".join(words)
    if (not _REMARKS.isdisjoint(words) or whole.endswith(_ENDINGS)) and _FOR_PLAYERS.isdisjoint(words):
        # A column of C, D and E holds musical notes, and one of numbers holds marks.
        return not (len(cells) > 2 and all(len(cell) < 4 and cell[0].isalnum() for cell in cells))
    if whole in ("balance", "balancing"):  # In a game, it is a number.
        return any(letter.isalpha() for cell in cells for letter in cell)
    if whole in _WHOLE or switches_off(header, cells) or (hints_at(header, "art") and not _BRIEFS.isdisjoint(words)):
        return True
    if not _STATUS.isdisjoint(words):  # In a game, a status may be poison or sleep.
        return 2 * sum(not _STAGES.isdisjoint(words_of(cell)) for cell in cells) > len(cells)
    return (whole in _NUMBERING or header == "#") and counts_up(cells)
