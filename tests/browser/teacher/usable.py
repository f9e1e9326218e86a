from axe_playwright_python.sync_playwright import Axe

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

SCROLLS_SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll("dialog[open]")]
  .some((box) => box.scrollWidth > box.clientWidth)"""


def assert_usable(page):
    """On a phone, where a page has least room."""
    laptop = page.viewport_size
    page.set_viewport_size({"width": 390, "height": 844})
    results = Axe().run(page, options={"runOnly": WCAG_22_AA, "resultTypes": ["violations"]})
    assert results.violations_count == 0, results.generate_report()
    assert not page.evaluate(SCROLLS_SIDEWAYS), page.url
    page.set_viewport_size(laptop)
