"""Names that could pass for code or turn a sentence round, and a check that they do neither."""

SCRIPT = "<script>alert(1)</script>'; DROP TABLE \""
IMAGE = "<img src=x onerror=alert(1)>$&{x}[bold]"
FORMULA = "=1+1"
HEBREW, ARABIC, ADLAM = "שרה", "ليلى", "𞤀𞤤𞤭"

AS_MARKUP = """() => [...document.querySelectorAll("img[onerror], script:not([src])")]
    .map((each) => each.outerHTML).filter((html) => html.includes("alert(1)"))"""
# The lines in which, taking each right-to-left word whole, something is drawn out of order.
REORDERED = r"""() => {
    const backward = "\\p{sc=Hebrew}\\p{sc=Arabic}\\p{sc=Adlam}";
    const parts = new RegExp(`[${backward}]+|[^\\s\\p{Cf}]`, "gu");
    const blocks = new Map();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
        let block = node.parentElement;
        while (getComputedStyle(block).display === "inline" && !block.matches("text"))
            block = block.parentElement;
        blocks.set(block, [...(blocks.get(block) ?? []), node]);
    }
    const boxesOf = (node) => [...node.data.matchAll(parts)].map(({ 0: part, index }) => {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + part.length);
        return range.getBoundingClientRect();
    });
    const isBehind = (box, last) =>
        last && Math.abs(box.top - last.top) < last.height / 2 && box.right <= last.left + 0.5;
    return [...blocks]
        .filter(([block]) => new RegExp(`[${backward}]`, "u").test(block.textContent))
        .filter(([, nodes]) => nodes.flatMap(boxesOf).filter((box) => box.width)
            .some((box, at, boxes) => isBehind(box, boxes[at - 1])))
        .map(([block]) => block.textContent);
}"""


def assert_names_are_text(page):
    faults = page.evaluate(AS_MARKUP) + page.evaluate(REORDERED)
    assert not faults, faults
