"""Whether what is on screen can be seen, heard and worked by everyone."""

from pathlib import Path

from tests.browser.lab import require

AXE = Path(__file__).parents[2] / "labextension/node_modules/axe-core/axe.min.js"
AUDIT = Path(__file__).with_name("audit.js")
SIDEBAR = "#codaro-sidebar"


def drag_to_narrowest(lab):
    """As far as JupyterLab lets the sidebar's edge go."""
    page, box = lab.page, lab.sidebar.bounding_box()
    page.mouse.move(box["x"] + box["width"] + 1, 400)
    page.mouse.down()
    page.mouse.move(box["x"] + 20, 400)
    page.mouse.up()
    page.wait_for_function(
        """selector => {
            const node = document.querySelector(selector);
            return node.offsetWidth <= parseFloat(getComputedStyle(node).minWidth) + 1;
        }""",
        arg=SIDEBAR,
    )


def faults(lab, selector=SIDEBAR):
    """One line for each: axe-core's serious and critical ones in both themes, clipped controls, and mouse-only ones."""
    require(AXE.exists(), "Accessibility tests need `npm ci` in labextension/.")
    page = lab.page
    if not page.evaluate("'codaroAudit' in window"):
        page.evaluate(f"() => {{ {AXE.read_text('utf-8')}\n{AUDIT.read_text('utf-8')} }}")
    page.wait_for_function(
        "selector => document.querySelector(selector) && !document.querySelector(`:is(${selector}) .cdr-loading`)",
        arg=selector,
    )
    return page.evaluate("selector => codaroAudit(selector)", selector)


def expect_accessible(lab, selector=SIDEBAR):
    """Call it once the view shows what it should. A sidebar is judged at its narrowest, and is left so."""
    if SIDEBAR in selector:
        drag_to_narrowest(lab)
    found = faults(lab, selector)
    assert not found, "\n".join(found)
