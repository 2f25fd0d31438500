import "./file.css";
import type { ComponentChildren } from "preact";

interface Props {
  kind: string;
  name?: string;
  onFile(file: File): void;
  children: ComponentChildren;
}

export function FileButton({ kind, name, onFile, children }: Props) {
  const choose = (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    if (file) onFile(file);
    // Or choosing the same file again, once mended, would do nothing.
    input.value = "";
  };
  return (
    <label class={`${kind} file`}>
      {children}
      <input type="file" name={name} onChange={(event) => choose(event.currentTarget)} />
    </label>
  );
}
