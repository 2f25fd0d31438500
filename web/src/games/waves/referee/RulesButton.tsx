import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Rules } from "../Rules";

/** For a page's bar. Its children say how this page differs from a table. */
export function RulesButton({ children }: { children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button kind="nav" onTap={() => setOpen(true)}>
        Rules
      </Button>
      {isOpen && (
        <Dialog wide title="How to play" onClose={() => setOpen(false)}>
          <p class="on-this-page">{children}</p>
          <Rules />
          <Edition />
        </Dialog>
      )}
    </>
  );
}

export function Edition() {
  return (
    <p class="note">
      Unofficial. It follows Playte's revised English rules of Orapa Mine, by Junghee Choi and
      Wanjin Gill. Other editions have a sky-blue gem and a question about bounces; this one has
      neither.
    </p>
  );
}
