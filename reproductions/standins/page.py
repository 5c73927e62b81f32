"""Draws the page that every inference reproduction reads: one bar of ink on white."""

from PIL import Image


def draw_page():
    page = Image.new("RGB", (320, 96), "white")
    page.paste("black", (40, 32, 280, 64))
    page.save("page.png")
    page.save("page.pdf")
