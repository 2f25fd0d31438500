import { useKept } from "../ui/kept";

export const MAX_NAME = 40;

/** The name is kept for every later table. A parent that shows it too keeps it, by `onChange`. */
export function NameField({ onChange }: { onChange?(name: string): void }) {
  const [name, setName] = useKept("name", "");
  return (
    <label class="field">
      <span>Your name</span>
      <input
        type="text"
        dir="auto"
        autocomplete="nickname"
        maxLength={MAX_NAME}
        placeholder="What friends call you"
        value={name}
        onInput={(event) => (onChange ?? setName)(event.currentTarget.value)}
      />
    </label>
  );
}
