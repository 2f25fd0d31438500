"""Prints a page to a PDF with WebKitGTK, which lays paper out as Safari does.

The system's own Python runs it, since that has the bindings.
"""

import os
import sys
from pathlib import Path

import gi

# Or GTK would first ask CUPS and the network for printers.
os.environ["GTK_PRINT_BACKENDS"] = "file"
gi.require_version("Gtk", "3.0")
gi.require_version("WebKit2", "4.1")

from gi.repository import GLib, Gtk, WebKit2  # noqa: E402


def print_page(url, ready, out, width, height, sides, ends):
    """Once the selector `ready` matches. The paper and its margins are in millimetres."""
    view, window = WebKit2.WebView(), Gtk.OffscreenWindow()
    window.add(view)
    window.show_all()

    settings, setup = Gtk.PrintSettings(), Gtk.PageSetup()
    settings.set_printer("Print to File")
    settings.set("output-file-format", "pdf")
    settings.set("output-uri", Path(out).as_uri())
    setup.set_paper_size(Gtk.PaperSize.new_custom("paper", "paper", width, height, Gtk.Unit.MM))
    for side, margin in {"left": sides, "right": sides, "top": ends, "bottom": ends}.items():
        getattr(setup, f"set_{side}_margin")(margin, Gtk.Unit.MM)
    printing = WebKit2.PrintOperation(web_view=view, print_settings=settings, page_setup=setup)
    printing.connect("failed", lambda _, error: sys.exit(f"Printing failed: {error}"))

    def quit_once_written():
        """The signal may come before the file does. True asks to be called again."""
        if Path(out).exists() and b"%%EOF" in Path(out).read_bytes()[-32:]:
            Gtk.main_quit()
        return True

    printing.connect("finished", lambda _: GLib.timeout_add(20, quit_once_written))

    def look():
        view.evaluate_javascript(f"!!document.querySelector({ready!r})", -1, None, None, None, seen)

    def seen(_, result):
        if view.evaluate_javascript_finish(result).to_boolean():
            printing.print_()
        else:
            GLib.timeout_add(50, look)

    view.connect("load-changed", lambda _, event: event == WebKit2.LoadEvent.FINISHED and look())
    view.load_uri(url)
    GLib.timeout_add_seconds(80, lambda: sys.exit(f"Nothing was printed from {view.get_title()}."))
    Gtk.main()


if __name__ == "__main__":
    print_page(*sys.argv[1:4], *map(float, sys.argv[4:]))
