"""Reads reports as a teacher would."""

import csv
import io

from tests.clients import text_of


def skill_cards(client, pupil, query=""):
    cards = client.page(f"/pupils/{pupil.id}/report{query}").select(".skill")
    return dict(zip(("matching", "memory", "turns"), map(text_of, cards), strict=True))


def spreadsheet(client, url):
    return list(csv.DictReader(io.StringIO(client.get(url).data.decode("utf-8-sig"), newline="")))


def groups(page):
    return {
        text_of(card.h3): [text_of(name).split()[1] for name in card.select(".name")]
        for card in page.select(".group")
    }
