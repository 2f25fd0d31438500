"""Reads the straight lines of a PDF from Chromium or WebKitGTK, to measure what a printer gets."""

import re
import zlib

MM = 25.4 / 72


def page_count(pdf):
    return len(re.findall(rb"/Type\s*/Page\b", pdf))


def pages_of(pdf):
    """What draws each."""
    for number in re.findall(rb"/Contents (\d+) 0 R", pdf):
        start = re.search(rb"(?s)\n%s 0 obj.*?stream\n" % number, pdf).end()
        yield zlib.decompressobj().decompress(pdf[start:]).decode("latin-1")


def strokes_on(page):
    """Each stroked path, as its runs of points, in millimetres from a corner of the paper."""
    matrices, runs = [(MM, 0, 0, MM, 0, 0)], []
    for *words, operator in filter(None, map(str.split, page.splitlines())):
        a, b, c, d, e, f = matrices[-1]
        if operator == "q":
            matrices.append(matrices[-1])
        elif operator == "Q":
            matrices.pop()
        elif operator == "cm":
            g, h, i, j, x, y = map(float, words)
            turned = (g * a + h * c, g * b + h * d, i * a + j * c, i * b + j * d)
            matrices[-1] = (*turned, x * a + y * c + e, x * b + y * d + f)
        elif operator in ("m", "l"):
            x, y = map(float, words)
            runs += [[]] if operator == "m" else []
            runs[-1].append((x * a + y * c + e, x * b + y * d + f))
        elif operator in ("S", "f", "f*", "B", "B*", "n"):
            if operator == "S":
                yield runs
            runs = []
