import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button";

interface Props {
  title: string;
  onClose(): void;
  wide?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, wide, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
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
      <div class="dialog-body">{children}</div>
    </dialog>
  );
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
