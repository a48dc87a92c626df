"""Typst's side of the job: typst_cards.py SOURCE FONT_FOLDER PDF tagged|untagged."""

import sys

import typst

source, fonts, pdf, tags = sys.argv[1:]
typst.compile(source, output=pdf, font_paths=[fonts], ignore_system_fonts=True, pdf_tags=tags == "tagged")
