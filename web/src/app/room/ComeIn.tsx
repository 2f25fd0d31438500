import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useAsking } from "../asking";
import type { Sitting } from "../connection";
import { NameField } from "../NameField";
import { Refused } from "../Page";
import { enter } from "../seats";

/** A latecomer gives a name, so that the others see them and count them in. */
export function ComeIn({ connection, onToken }: Sitting) {
  const [isOpen, setOpen] = useState(false);
  const [ask, refusal] = useAsking();
  const submit = (event: Event) => {
    event.preventDefault();
    ask(() => enter(connection, "/guests").then(onToken));
  };
  return (
    <>
      <Button primary onTap={() => setOpen(true)}>
        Ask for a seat
      </Button>
      {isOpen && (
        <Dialog title="Ask for a seat" onClose={() => setOpen(false)}>
          <form class="stacked" onSubmit={submit}>
            <p>You watch for now. The host can give you a bot's seat, or count you in next time.</p>
            <NameField />
            <Refused message={refusal} />
            <button type="submit" class="button primary">
              Join the room
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}
