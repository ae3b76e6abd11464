"""Small steps that any browser test may need."""

import json
import os
from textwrap import dedent

from haute_seat.places import CHECKOUT

TABLET = (1180, 820)
# Long, because it is only ever reached by a test that is failing or a machine that is busy.
TIMEOUT_MS = int(os.environ.get("E2E_TIMEOUT_MS", 60_000))

_RUN_PYTHON = """code => new Promise(resolve => {
  window.reportToTest = resolve;
  const script = Object.assign(document.createElement("script"), {type: "py", text: code});
  document.body.append(script);
})"""
_REPORTING = """
import js, json, traceback
from pyodide.code import eval_code_async
names = {{}}
try:
    await eval_code_async({code!r}, names)
    js.reportToTest(json.dumps({{"result": names.get("result")}}))
except BaseException:
    js.reportToTest(json.dumps({{"error": traceback.format_exc()}}))
"""


def wait_until_ready(page):
    """Wait for Python to answer taps, as after `page.reload()`. A failed start says why."""
    page.locator("html[data-ready], [data-screen=start-failed]").first.wait_for(
        state="attached", timeout=2 * TIMEOUT_MS
    )
    failure = page.locator("[data-screen=start-failed]")
    assert not failure.count(), failure.text_content()


def reload(page):
    page.reload()
    wait_until_ready(page)


def accessibility_faults(page):
    """What axe-core finds wrong with the page as it stands, a line for each."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((CHECKOUT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    violations = page.evaluate("axe.run({preload: false}).then(result => result.violations)")
    return [
        f"{violation['id']}: {node['html'][:160]}"
        for violation in violations
        for node in violation["nodes"]
    ]


def run_python(page, code):
    """Run code in the page's own Python, and give back what it leaves in `result`."""
    outcome = json.loads(page.evaluate(_RUN_PYTHON, _REPORTING.format(code=dedent(code))))
    assert "error" not in outcome, outcome["error"]
    return outcome["result"]
