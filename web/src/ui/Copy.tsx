import type { ComponentChildren } from "preact";
import { Button } from "./Button";
import { useChoice } from "./hooks";

/** Over plain HTTP, as on a phone, there is no navigator.clipboard. */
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

interface Props {
  text: string;
  kind?: string;
  children: ComponentChildren;
}

export function Copy({ text, kind, children }: Props) {
  const [outcome, setOutcome] = useChoice<string>(text);
  return (
    <Button
      kind={kind}
      onTap={async () => setOutcome((await copy(text)) ? "Copied" : "Not copied")}
    >
      {outcome ?? children}
    </Button>
  );
}
