"""Runs a test's own job in the page's Pyodide, as the core would run a bot's."""

from functools import partial

from prismbox.offline.workers import packed, unpacked

KEEP_WORKERS = """const Kept = Worker;
window.Worker = function (url, options) {
    return (window[options.name] = new Kept(url, options));
};"""
# This is how Comlink calls a method.
ASK = """(job) => new Promise((resolve) => {
    const id = String(Math.random());
    jobs.addEventListener("message", ({ data }) => data.id === id && resolve(data.value));
    const argumentList = [{ type: "RAW", value: job }];
    jobs.postMessage({ id, type: "APPLY", path: ["ask"], argumentList });
})"""


def start_jobs(visitor):
    """Opens a page whose job's worker has started, and then has nothing to do."""
    visitor.context.add_init_script(KEEP_WORKERS)
    visitor.open("/waves/puzzles/?grade=easy&number=1").page.locator(".answers").wait_for()
    return visitor.page


def run_in(page, function, *arguments):
    value, error = unpacked(page.evaluate(ASK, packed(partial(function, *arguments))))
    if error:
        raise error
    return value


def run_source(page, source, call):
    """Defines what the source does, and returns the value of a call of it."""
    return run_in(page, eval, f"(exec({source!r}, names := {{}}), eval({call!r}, names))[1]")
