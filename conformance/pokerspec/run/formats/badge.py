"""A run's verdict as an SVG badge."""

import textwrap
import unicodedata
from xml.etree.ElementTree import Element, SubElement

from pokerspec.base.text import count, printable
from pokerspec.judge.run import Conformance, Run
from pokerspec.run.formats.junit import xml_text
from pokerspec.run.report import Report
from pokerspec.run.summary import exclusions, games_judged, headline, totals

GREEN, AMBER, RED, GREY = "#2e7d32", "#9a6700", "#c62828", "#6e7781"
_COLOURS = {Conformance.COMPLETE: GREEN, Conformance.BROKEN: RED, Conformance.UNKNOWN: GREY}
_PADDING = 7
_LONGEST_VENUE = 40
_LONGEST_GAMES = 70


def badge_svg(report: Report) -> str:
    run = report.run
    venue = textwrap.shorten(printable(run.plan.venue.name), _LONGEST_VENUE, placeholder="…")
    if not run.plan.venue.builtin:
        venue = f'own venue "{venue}"'
    parts = [(f"pokerspec: {venue}", "#444"), _verdict(report)]
    if scope := _scope(run):
        parts.insert(1, (scope, "#5f5f5f"))
    width = str(sum(_width(words) + 2 * _PADDING for words, _ in parts))
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg", role="img", height="20", width=width)
    svg.attrib |= {"font-family": "Verdana,DejaVu Sans,sans-serif", "font-size": "11"}
    SubElement(svg, "title").text = f"{headline(run)} {totals(run)}."
    SubElement(SubElement(svg, "clipPath", id="round"), "rect", width=width, height="20", rx="3")
    face = SubElement(svg, "g", {"clip-path": "url(#round)"})
    left = 0
    for words, colour in parts:
        length = _width(words)
        outer = length + 2 * _PADDING
        SubElement(face, "rect", x=str(left), width=str(outer), height="20", fill=colour)
        # textLength makes the words fit in whatever font the reader has.
        place = {"x": str(left + _PADDING), "y": "14", "textLength": str(length)}
        SubElement(face, "text", place, fill="#fff").text = words
        left += outer
    return xml_text(svg)


def _scope(run: Run) -> str:
    limits = [games_judged(run, _LONGEST_GAMES), exclusions(run.plan)]
    if unknown := sum(offer.is_game for offer in run.unknown):
        limits.append(f"{count(unknown, 'unknown game')} not tested")
    return ", ".join(filter(None, limits))


def _verdict(report: Report) -> tuple[str, str]:
    run = report.run
    if report.drift and report.red:
        return "differs from baseline", RED
    if report.known:
        return count(len(report.known), "known failure"), AMBER
    if run.conforms and run.narrowed:
        return "narrowed run", AMBER
    return run.conformance.value, _COLOURS.get(run.conformance, AMBER)


def _width(words: str) -> int:
    """The rough width of the words, in pixels of 11-pixel Verdana."""

    def of(letter: str) -> float:
        if letter in "mwMW" or unicodedata.east_asian_width(letter) in "WF":
            return 10.5
        return 3.9 if letter in " fijlrtI.,:'" else 7.6 if letter.isupper() else 6.7

    return round(sum(map(of, words)))
