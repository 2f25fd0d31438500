/** The HTML controls: buttons, fields and dialogs. */
import type { ComponentChildren, HTMLAttributes } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t, unmarked } from "../../locales";
import { restoreFocus } from "../access/focus";
import { classes } from "../classes";
import { closeOnBack } from "../history";
import { useScopedState } from "../hooks";
import { useStored } from "../storage";
import { MAX_NAME } from "../words";
import { placeShield, SHIELD } from "./doubleTaps";

interface ButtonProps {
  onTap(): void;
  primary?: boolean;
  /** Looks disabled, but still takes a tap, so that it can say why it does nothing yet. */
  dim?: boolean;
  pressed?: boolean;
  kind?: string;
  label?: string;
  children: ComponentChildren;
}

export function Button(props: ButtonProps) {
  const { onTap, primary, dim, pressed, kind = "button", label, children } = props;
  return (
    <button
      type="button"
      class={classes(kind, { primary: primary && !dim, dim })}
      aria-pressed={pressed}
      aria-label={label}
      onClick={onTap}
    >
      {children}
    </button>
  );
}

interface SegmentsProps<T> {
  label: string;
  choices: [value: T, words: string][];
  chosen: T;
  onChoose(value: T): void;
}

export function Segments<T>({ label, choices, chosen, onChoose }: SegmentsProps<T>) {
  return (
    <fieldset class="segments" aria-label={label}>
      {choices.map(([value, words]) => (
        <Button key={value} kind="segment" pressed={value === chosen} onTap={() => onChoose(value)}>
          {words}
        </Button>
      ))}
    </fieldset>
  );
}

interface TextProps extends Omit<HTMLAttributes<HTMLInputElement>, "onChange" | "role"> {
  value: string;
  placeholder?: string;
  autocomplete?: string;
  maxLength?: number;
  onChange(text: string): void;
}

export function TextInput({ onChange, ...input }: TextProps) {
  return <input type="text" {...input} onInput={(event) => onChange(event.currentTarget.value)} />;
}

export function NameField({ label, ...input }: TextProps & { label: string }) {
  return (
    <label class="field">
      <span>{label}</span>
      <TextInput dir="auto" maxLength={MAX_NAME} {...input} />
    </label>
  );
}

/** Asks for the name that this browser keeps for its player. */
export function OwnNameField() {
  const [name, setName] = useStored("name", "", (kept) => typeof kept === "string");
  const hints = { autocomplete: "nickname", placeholder: t("What friends call you") };
  return <NameField label={t("Your name")} value={name} onChange={setName} {...hints} />;
}

interface FileButtonProps {
  kind: string;
  name?: string;
  onFile(file: File): void;
  children: ComponentChildren;
}

export function FileButton({ kind, name, onFile, children }: FileButtonProps) {
  const choose = (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    if (file) onFile(file);
    // Otherwise choosing the same file again, after correcting it, would fire no event.
    input.value = "";
  };
  return (
    <label class={`${kind} file`}>
      {children}
      <input type="file" name={name} onChange={(event) => choose(event.currentTarget)} />
    </label>
  );
}

interface SwitchProps {
  name?: string;
  checked: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}

export function Switch({ onChange, children, ...input }: SwitchProps) {
  return (
    <label class="field">
      <span>{children}</span>
      <input
        type="checkbox"
        class="switch"
        {...input}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

/**
 * Copies the text, and returns whether that worked. Over plain HTTP, as on a phone, there is no
 * `navigator.clipboard`, so it copies from a hidden field.
 */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = document.activeElement as HTMLElement | null;
    const field = Object.assign(document.createElement("textarea"), {
      value: text,
      readOnly: true,
    });
    Object.assign(field.style, { position: "fixed", top: "0", opacity: "0" });
    (document.querySelector("dialog[open]") ?? document.body).append(field);
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    focused?.focus();
    return isCopied;
  }
}

interface CopyProps {
  text: string;
  kind?: string;
  children: ComponentChildren;
}

export function Copy({ text, kind, children }: CopyProps) {
  const [outcome, setOutcome] = useScopedState<string>(text);
  return (
    <Button
      kind={kind}
      onTap={async () => setOutcome((await copy(unmarked(text))) ? t("Copied") : t("Not copied"))}
    >
      {outcome ?? children}
    </Button>
  );
}

interface CopyableProps {
  label: string;
  text: string;
  /** With more than one row, the text wraps. */
  rows?: number;
}

export function Copyable({ label, text, rows = 1 }: CopyableProps) {
  return (
    <div class="copyable">
      {rows > 1 ? (
        <textarea rows={rows} readOnly value={text} aria-label={label} />
      ) : (
        <input type="text" readOnly value={text} aria-label={label} />
      )}
      <Copy text={text}>{t("[to the clipboard] Copy")}</Copy>
    </div>
  );
}

interface ScrollerProps {
  kind: string;
  label: string;
  children: ComponentChildren;
}

/** A section that may scroll. It takes the focus, so that a keyboard can scroll it. */
export function Scroller({ kind, label, children }: ScrollerProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class={kind} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

interface DialogProps {
  title: string;
  onClose(): void;
  wide?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, wide, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    // If the dialog is removed while it is open, the browser does not give the focus back.
    return () => void setTimeout(() => restoreFocus(opener?.isConnected ? opener : ".prompt"));
  }, []);
  const close = () => dialog.current?.close();
  useLayoutEffect(() => closeOnBack(close), []);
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
        <Button kind="close" label={t("[a dialog] Close")} onTap={close}>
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

interface ConfirmProps extends DialogProps {
  yes: string;
  onYes(): void;
}

export function Confirm({ yes, onYes, children, ...dialog }: ConfirmProps) {
  const agree = () => {
    dialog.onClose();
    onYes();
  };
  return (
    <Dialog {...dialog}>
      {children}
      <div class="actions">
        <Button onTap={dialog.onClose}>{t("[declines a confirmation] Not yet")}</Button>
        <Button primary onTap={agree}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}

interface DialogButtonProps extends Omit<DialogProps, "onClose"> {
  kind?: string;
  primary?: boolean;
  label: string;
  /** Makes the dialog a confirmation. */
  confirm?: { yes: string; onYes(): void };
}

/** A button that opens a dialog. The children are the dialog's, and are drawn only in it. */
export function DialogButton({ kind, primary, label, confirm, ...rest }: DialogButtonProps) {
  const [isOpen, setOpen] = useState(false);
  const dialog = { ...rest, onClose: () => setOpen(false) };
  return (
    <>
      <Button kind={kind} primary={primary} onTap={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (confirm ? <Confirm {...dialog} {...confirm} /> : <Dialog {...dialog} />)}
    </>
  );
}
