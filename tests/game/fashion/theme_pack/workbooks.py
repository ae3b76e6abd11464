from io import BytesIO

from openpyxl import Workbook


def workbook(*, hidden=None, **sheets):
    """An .xlsx file with these rows on these sheets."""
    book, file = Workbook(), BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.active = len(sheets) - 1
    book.save(file)
    return file.getvalue()
