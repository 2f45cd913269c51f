import datetime

import pytest

from bowlingqt.formats.read.photo.pictures import pictures_of


def printout(text):
    """A PDF with a line of text, made on 4 March 2025. Readers mend its missing index."""
    content = f"BT /F 12 Tf 20 100 Td ({text}) Tj ET"
    font = "<</Font <</F <</Type /Font /Subtype /Type1 /BaseFont /Helvetica>> >> >>"
    return f"""%PDF-1.4
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 600 200] /Contents 4 0 R /Resources {font}>>
endobj
4 0 obj <</Length {len(content)}>> stream
{content}
endstream endobj
5 0 obj <</CreationDate (D:20250304213000)>> endobj
trailer <</Root 1 0 R /Info 5 0 R>>
""".encode()


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("Lane 12  2/25/2025 8:15 PM", "2025-02-25"),
        ("Tuesday, February 25th, 2025", "2025-02-25"),
        ("25 Feb 2025, lane 3, 25.02.2025", "2025-02-25"),
        ("Bowled 2025-02-25", "2025-02-25"),
        ("4/3/25", "2025-03-04"),
        ("2/3/2025", None),
        ("2025-02-25, printed 2025-02-27", None),
        ("X 7/ 9- 8/8/7/ 7/9/X Lane 12 2025", None),
    ],
)
def test_a_printout_is_dated_by_its_text_only_where_that_is_clear(text, day):
    assert pictures_of(printout(text)).taken == (day and datetime.datetime.fromisoformat(day))
