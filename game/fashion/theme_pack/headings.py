"""The words with which people head a list or a column, in our eight languages and a few more."""

import re
from enum import IntEnum


class Claim(IntEnum):
    """How surely a column with some heading holds the themes."""

    SOMETHING_ELSE = -1
    UNKNOWN = 0
    # "Name" may be a theme's or a person's.
    WEAK = 1
    LIKELY = 2
    MENTIONS_THEMES = 3
    # Nobody means such a heading as a theme, wherever it stands.
    SAYS_THEMES = 4


def _whole(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"[\s*]*+(?:ال)?(?:{pattern})[\s*:：]*", re.IGNORECASE)


_THEME = (
    r"(?:th[eè]mes?|them(?:a|as|a's|en)|t[eé]mas?|temi|temer|teman|teemat?|tematy?|mottos?"
    r"|тем[аыи]|θέμα(?:τα)?|テーマ|お題|主[题題]|주제|موضوع(?:ات)?|مواضيع)"
)
_WORD = (
    r"words?|phrases?|pala[bv]ras?|frases?|mots?|wort|wörter|begriffe?|単語|言葉|ことば|ワード"
    r"|单词|[词詞][语語汇条]?|كلم(?:ة|ات)|عبار(?:ة|ات)"
)
_OCCASION = (
    r"(?:occasion|prompt|topic)s?|ocasi(?:ón|ones|ão|ões)|anl(?:ass|ässe)|sujets?|题目|场合"
    r"|مناسب(?:ة|ات)"
)
_NAME = (
    r"(?:name|title|titre|nom|nombre|nome|t[ií]tulo)s?|titel|naam|名前|タイトル|名称|标题|اسم|عنوان"
)
_CLAIMS = {
    Claim.SAYS_THEMES: _whole(
        rf"(?:(?:my|our|party|fashion|list of)[ _])?{_THEME}"
        r"(?:[ _]?(?:names?|titles?|list|ideas?|text|\(s\)))?|(?:\w[\w'’-]*+ ){1,4}themes"
    ),
    Claim.MENTIONS_THEMES: _whole(rf".*(?:(?<![^\W_]){_THEME}(?![^\W_])|テーマ|主[题題]).*"),
    Claim.LIKELY: _whole(
        rf"{_WORD}|{_OCCASION}|(?:idea|idée|ideia|suggestion|costume|outfit|event)s?|ideen?"
    ),
    Claim.WEAK: _whole(rf"{_NAME}|(?:label|text|value|item|answer)s?"),
    Claim.SOMETHING_ELSE: _whole(
        r"#|n[or°º]?\.?|num(?:ber|mer|éro)?|número|番号|序号|编号|رقم|(?:\w+[ _])?id|index|rank|row"
        r"|key|timestamp|date|datum|fecha|data|日付|日期|تاريخ|(?:start|completion) time|added"
        r"|e-?mail(?: address)?|username|(?:your|first|last|full) name|who|player|author"
        r"|(?:\w+[ _])?by|notes?|notiz(?:en)?|notas?|メモ|備考|备注|ملاحظات|comments?|remarks?"
        r"|descri(?:ption|pción|ção)|beschreibung|説明|说明|وصف|details?|examples?|tags?|emoji"
        r"|[ck]at[eé]gor(?:y|ie|[ií]a)|カテゴリー?|类别|分类|فئة|group|type|difficulty|level"
        r"|created|votes?|score|points|rating|count|status"
    ),
}
# Such as "Word", which is a heading on the first line and a theme on any other.
may_head_a_list = _whole(f"{_WORD}|{_OCCASION}|{_NAME}").fullmatch
# A spreadsheet's "Theme", above which stands a title. Above "Themes" may be other themes.
heads_one_column = _whole(r"(?:th[eè]me|thema|tema)(?:[ _]?(?:name|title))?").fullmatch
says_themes = _CLAIMS[Claim.SAYS_THEMES].fullmatch


def claim_of(heading: str) -> Claim:
    found = (claim for claim, pattern in _CLAIMS.items() if pattern.fullmatch(heading[:200]))
    # A form asks a question.
    return next(found, Claim.LIKELY if heading.endswith(("?", "？", "؟")) else Claim.UNKNOWN)
