import { useState } from "preact/hooks";
import { ErrorMessage } from "../../app/Page";
import { t } from "../../locales";
import { useAsking } from "../../transport/hooks";
import { Dialog, NameField } from "../../ui/controls";
import { writeStored } from "../../ui/storage";
import type { TableContext } from "../table/TablePage";
import { peopleHere } from "./roster";

interface Props extends TableContext {
  name: string;
  onClose(): void;
}

export function RenameDialog({ connection, snapshot, name, onClose }: Props) {
  const [wanted, setWanted] = useState(name);
  const [ask, refusal] = useAsking();
  const submit = (event: Event) => {
    event.preventDefault();
    ask(async () => {
      await connection.change("rename", { name, new_name: wanted });
      // The browser keeps its own player's name for other rooms, and no sharer's.
      if (peopleHere(snapshot.room).length === 1) writeStored("name", wanted.trim());
      onClose();
    });
  };
  return (
    <Dialog title={t("Change your name")} onClose={onClose}>
      <form class="stacked" onSubmit={submit}>
        <NameField
          label={t("New name")}
          autocomplete="nickname"
          value={wanted}
          onChange={setWanted}
        />
        <p class="note">{t("Your seat and your wins stay yours.")}</p>
        <ErrorMessage message={refusal} />
        <button type="submit" class="button primary">
          {t("[your name] Change it")}
        </button>
      </form>
    </Dialog>
  );
}
