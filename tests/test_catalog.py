"""`python -m tests.sentences` adds new sentences to the Korean catalog, and takes out those that are gone."""

from babel.messages.pofile import read_po

from codaro_jupyter.i18n import catalog
from tests.sentences import KOREAN, sentences


def test_every_sentence_is_translated():
    assert [text for text in sentences() if text not in catalog("ko")] == []


def test_the_catalog_holds_no_sentence_that_is_gone():
    with KOREAN.open("rb") as file:
        assert {message.id for message in read_po(file) if message.id} - set(sentences()) == set()
