from tests.conventions import english
from web.ui.markup import Markup, join, tag
from web.ui.widgets import paragraphs
from web.words.text import text


def test_text_and_attributes_are_escaped():
    typed = "<img src=x onerror=\"a('&')\">"
    shown = "&lt;img src=x onerror=&quot;a(&#39;&amp;&#39;)&quot;&gt;"
    assert tag("p", typed, title=typed, class_=typed) == (
        f'<p class="{shown}" title="{shown}" translate="no">{shown}</p>'
    )


def test_markup_that_is_mixed_with_text_by_hand_becomes_text():
    assert tag("p", tag("b") + "<i>") == '<p translate="no">&lt;b&gt;&lt;/b&gt;&lt;i&gt;</p>'
    assert tag("p", f"{tag('b')}") == '<p translate="no">&lt;b&gt;&lt;/b&gt;</p>'


def test_children_nest_and_nothing_draws_nothing():
    assert join(Markup("<hr>"), [0, (None, False, "<")], "") == "<hr>0&lt;"


def test_attributes_follow_html_and_aria():
    drawn = tag("input.a.b", class_="c", disabled=True, checked=False, aria_invalid=False, max=0)
    assert drawn == '<input class="a b c" disabled="" aria-invalid="false" max="0">'


def test_a_browser_may_translate_a_sentence_but_not_a_name_in_it():
    call = text("common.pass_to", name="<Rose>")
    assert english(tag("h1", call, title=call)) == (
        '<h1 title="Pass to &lt;Rose&gt;">'
        '<whole-sentence>Pass to <bdi translate="no">&lt;Rose&gt;</bdi></whole-sentence></h1>'
    )
    assert english(join(paragraphs(call))) == (
        '<p>Pass to <bdi translate="no">&lt;Rose&gt;</bdi></p>'
    )
    assert english(tag("option", call)) == "<option>Pass to &lt;Rose&gt;</option>"
