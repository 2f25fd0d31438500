import { useKept } from "../ui/kept";

const MAX_NAME = 40;

/** The name is kept for every later table. */
export function NameField() {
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
        onInput={(event) => setName(event.currentTarget.value)}
      />
    </label>
  );
}
