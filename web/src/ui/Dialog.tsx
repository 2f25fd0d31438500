import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button";
import { catchFocus } from "./focus";
import { Scroller } from "./Scroller";
import { placeShield, SHIELD } from "./taps";

const IN_DIALOG = "dialog";

interface Props {
  title: string;
  onClose(): void;
  wide?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, wide, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    // A dialog that leaves the page without closing would take the focus with it.
    return () => void setTimeout(() => catchFocus(opener?.isConnected ? opener : ".prompt"));
  }, []);
  const close = () => dialog.current?.close();
  useLayoutEffect(() => (wide ? closeOnBack(close) : undefined), []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      class={wide ? "wide" : undefined}
      aria-label={title}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <header>
        <h2>{title}</h2>
        <Button kind="close" label="Close" onTap={close}>
          ×
        </Button>
      </header>
      <Scroller kind="dialog-body" label={title}>
        {children}
      </Scroller>
      <div class="spoken" role="log" aria-live="polite" />
      <div class={SHIELD} ref={placeShield} />
    </dialog>
  );
}

/** On a phone a wide dialog looks like a page, so Back should close it and not leave the table. */
function closeOnBack(close: () => void): () => void {
  history.pushState(IN_DIALOG, "");
  addEventListener("popstate", close);
  return () => {
    removeEventListener("popstate", close);
    if (history.state === IN_DIALOG) history.back();
  };
}

interface ConfirmProps extends Props {
  yes: string;
  onYes(): void;
}

/** Asks before a move that cannot be taken back. */
export function Confirm({ yes, onYes, children, ...dialog }: ConfirmProps) {
  const agree = () => {
    dialog.onClose();
    onYes();
  };
  return (
    <Dialog {...dialog}>
      {children}
      <div class="actions">
        <Button onTap={dialog.onClose}>Not yet</Button>
        <Button primary onTap={agree}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}
