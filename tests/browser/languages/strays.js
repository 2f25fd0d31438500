// Notes every word of two ASCII letters or more that is ever shown or spoken, with where it was.
// A mark round a name counts too, since it should have become a span.
(() => {
  const NAMED = [
    ...["aria-label", "aria-description", "aria-roledescription", "aria-valuetext"],
    ...["title", "alt", "placeholder"],
  ];
  // Commands are the same in every language, and each language goes by its own name.
  const EXEMPT = "script, style, noscript, code, [name=language] [lang]";
  const strays = {};

  function note(text, element) {
    const place = `${element.localName}.${element.getAttribute("class")}`;
    const withoutLinks = (text ?? "").replace(/\S+:\/\/\S+/g, "");
    for (const word of withoutLinks.match(/[A-Za-z]{2,}|\u2068/g) ?? [])
      strays[word] ??= `${text.slice(0, 80)} (${place})`;
  }

  function read(node) {
    if (node.parentElement?.closest(EXEMPT)) return;
    if (node.nodeType === Node.TEXT_NODE) note(node.data, node.parentElement ?? document.body);
    if (node.nodeType !== Node.ELEMENT_NODE) return;
    for (const name of NAMED) note(node.getAttribute(name), node);
    for (const child of node.childNodes) read(child);
  }

  new MutationObserver((records) => {
    // The shell's own words are there only until the page has started.
    if (!document.querySelector("main")) return;
    for (const { type, target, addedNodes } of records)
      for (const each of type === "childList" ? addedNodes : [target]) read(each);
  }).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: NAMED,
  });

  window.readStrays = () => {
    read(document.body);
    note(document.title, document.body);
    for (const each of document.body.querySelectorAll(":not(svg *)"))
      for (const part of ["::before", "::after"])
        note(/^"(.*)"/.exec(getComputedStyle(each, part).content)?.[1], each);
    return strays;
  };
})();
