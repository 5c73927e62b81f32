"""Renders Markdown as GitHub does."""

from html.parser import HTMLParser

import cmarkgfm
from cmarkgfm.cmark import Options


class Prose(HTMLParser):
    """Everything in a rendered comment that is not code, with its tags and attributes."""

    def __init__(self, markdown):
        super().__init__()
        self.depth, self.text, self.code = 0, "", []
        self.feed(cmarkgfm.github_flavored_markdown_to_html(markdown, options=Options.CMARK_OPT_UNSAFE))

    def handle_starttag(self, tag, attributes):
        self.depth += tag == "code"
        self.text += f"<{tag} {attributes}>"

    def handle_endtag(self, tag):
        self.depth -= tag == "code"

    def handle_data(self, data):
        if self.depth:
            self.code.append(data)
        else:
            self.text += data
