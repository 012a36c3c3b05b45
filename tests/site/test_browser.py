"""The site in Chromium, opened from disk. `page` fails a test on any request to the network."""

import re

import pytest

from tests.browser import chromium, page

__all__ = ["chromium", "page"]

CLUB, CROWDED = "venues/my-club-1.html", "venues/standard-2.html"
KINDS = ["index", "options", "venues", "books", "scoreboard", "rules/heads-up", "rules/stud"]


def visit(page, site, link):
    page.goto(f"{site.as_uri()}/{link}")


def test_the_tour_reads_the_lessons_pots(page, site):
    visit(page, site, "index.html")
    steps, pots = page.locator(".steps > li").count(), []
    page.focus('[data-go="next"]')
    for _ in range(steps - 1):
        page.keyboard.press("ArrowRight")
        if page.locator(".step-expect[aria-current]").count():
            pots.append(page.text_content(".pot-total"))
    assert pots == ["3", "19", "35", "35", "95"]


def test_search_finds_a_rule_by_keyboard(page, site):
    visit(page, site, CLUB)
    page.keyboard.press("/")
    page.keyboard.type("zzzz")
    assert page.inner_text(".found") == "Nothing found."
    page.fill(".search input", "no-limit/short-all-in reopen")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    page.wait_for_url("**/rules/no-limit.html#no-limit/short-all-in*")
    assert "re-open" in page.inner_text(".rule:target h2")


def test_search_finds_a_games_scenarios_by_any_of_its_names(page, site):
    visit(page, site, "index.html")
    page.fill(".search input", "stud/8 bring")
    page.keyboard.press("Enter")
    page.wait_for_url("**/rules/bring-in.html#bring-in/**")


def test_a_link_to_a_scenario_unfolds_it(page, site):
    visit(page, site, "index.html")
    page.fill(".search input", "Sara smallest raise before the flop")
    page.click("[role=option]:has-text('is to 4')")
    page.wait_for_selector("details[open][id$='/first-raise-minimum'] .poker-table")
    assert page.locator("details[open]").count() == 1


@pytest.mark.parametrize("page", [{"java_script_enabled": False}], indirect=True)
def test_without_scripts_the_tour_reads_as_text(page, site):
    visit(page, site, "index.html")
    assert "Arman raises to 30" in page.inner_text("#tour")
    assert not page.is_visible(".search")


def test_markup_in_names_stays_text(page, site):
    visit(page, site, CLUB)
    page.click('[data-go="last"]')
    page.fill(".search input", "onerror")
    for part in "h1", ".found":
        assert '<img src=x onerror="window.ran=1">' in page.inner_text(part)
    assert "<u>Ann</u>" in page.text_content(".poker-table")
    assert page.locator("img, u, body script").count() == 0
    assert page.evaluate("window.ran") is None


@pytest.mark.parametrize("page", [{"viewport": {"width": 360, "height": 700}}], indirect=True)
def test_every_kind_of_page_fits_a_phone_and_keeps_markup_as_text(page, site):
    for link in [*(f"{kind}.html" for kind in KINDS), CLUB, CROWDED]:
        visit(page, site, link)
        page.evaluate("document.querySelector('details')?.setAttribute('open', '')")
        assert page.evaluate("document.documentElement.scrollWidth") == 360, link
        assert page.locator("img, u, body script").count() == 0, link


@pytest.mark.parametrize(
    ("page", "font"),
    [
        ({}, ""),
        ({"java_script_enabled": False}, ""),
        ({}, "font-family: monospace !important; letter-spacing: .15em"),
        ({}, "line-height: 2 !important"),
    ],
    ids=["installed", "no-script", "wide", "tall"],
    indirect=["page"],
)
def test_every_handbook_opens_with_one_sheet(page, site, font):
    pattern = re.compile(r'<section class="sheet.*?</section>', re.S)
    sheets = [pattern.search(path.read_text("utf-8"))[0] for path in site.glob("venues/*")]
    visit(page, site, CLUB)
    html = f"<style>.sheet * {{ {font} }}</style>{''.join(sheets)}"
    page.evaluate("html => { document.querySelector('main').innerHTML = html }", html)
    # The last page has the site's footer, which shows that nothing shares a sheet.
    pdf = page.pdf(width="210mm", height="11in")  # as narrow as A4, and as short as Letter
    assert len(re.findall(rb"/Type /Page\b", pdf)) == len(sheets) + 1
