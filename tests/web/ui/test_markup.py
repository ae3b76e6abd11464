from web.ui.markup import Markup, join, tag


def test_text_and_attributes_are_escaped():
    typed = "<img src=x onerror=\"a('&')\">"
    shown = "&lt;img src=x onerror=&quot;a(&#39;&amp;&#39;)&quot;&gt;"
    assert tag("p", typed, title=typed, class_=typed) == (
        f'<p class="{shown}" title="{shown}">{shown}</p>'
    )


def test_markup_that_is_mixed_with_text_by_hand_becomes_text():
    assert tag("p", tag("b") + "<i>") == "<p>&lt;b&gt;&lt;/b&gt;&lt;i&gt;</p>"
    assert tag("p", f"{tag('b')}") == "<p>&lt;b&gt;&lt;/b&gt;</p>"


def test_children_nest_and_nothing_draws_nothing():
    assert join(Markup("<hr>"), [0, (None, False, "<")], "") == "<hr>0&lt;"


def test_attributes_follow_html_and_aria():
    drawn = tag("input.a.b", class_="c", disabled=True, checked=False, aria_invalid=False, max=0)
    assert drawn == '<input class="a b c" disabled="" aria-invalid="false" max="0">'
