"""Small workbooks, written part by part, for what no library would write."""

import io
import zipfile
from xml.sax.saxutils import escape

_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_OFFICE = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text", "style")
)


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def xlsx_parts(rows, *, after="", strings="", styles="", book=""):
    """One sheet, "Cards". Each argument is the XML inside its part."""
    targets = {"worksheet": "worksheets/sheet1.xml", "sharedStrings": "sharedStrings.xml", "styles": "styles.xml"}
    links = "".join(f'<Relationship Id="{k}" Type="{_RELATIONS}/{k}" Target="{part}"/>' for k, part in targets.items())
    sheets = '<sheets><sheet name="Cards" r:id="worksheet"/></sheets>'
    return {
        "xl/workbook.xml": f'<workbook {_MAIN} xmlns:r="{_RELATIONS}">{sheets}{book}</workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
        "xl/worksheets/sheet1.xml": f"<worksheet {_MAIN}><sheetData>{rows}</sheetData>{after}</worksheet>",
        "xl/sharedStrings.xml": f"<sst {_MAIN}>{strings}</sst>",
        "xl/styles.xml": f"<styleSheet {_MAIN}>{styles}</styleSheet>",
    }


def xlsx(rows, **more):
    return zipped(xlsx_parts(rows, **more))


def xlsx_row(*cells):
    """A cell that starts with < is XML already."""
    text = '<c t="inlineStr"><is><t>{}</t></is></c>'
    return f"<row>{''.join(cell if cell.startswith('<') else text.format(escape(cell)) for cell in cells)}</row>"


def ods_parts(rows):
    table = f'<table:table table:name="Cards">{rows}</table:table>'
    return {"content.xml": f"<office:document-content {_OFFICE}>{table}</office:document-content>"}


def ods(rows):
    return zipped(ods_parts(rows))


def ods_row(*cells, repeats=1):
    text = "<table:table-cell><text:p>{}</text:p></table:table-cell>"
    inside = "".join(cell if cell.startswith("<") else text.format(escape(cell)) for cell in cells)
    return f'<table:table-row table:number-rows-repeated="{repeats}">{inside}</table:table-row>'
