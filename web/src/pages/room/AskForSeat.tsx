import { ErrorMessage } from "../../app/Page";
import { t } from "../../locales";
import { useAsking } from "../../transport/hooks";
import { enter } from "../../transport/seats";
import { DialogButton, OwnNameField } from "../../ui/controls";
import { Recorded } from "../playtest/Recorded";
import type { TableContext } from "../table/TablePage";
import { ComingBack } from "./Claims";

/** Lets a spectator join the room by name, so that the others see them and can seat them. */
export function AskForSeat(context: TableContext) {
  const { connection, onToken } = context;
  const [ask, refusal] = useAsking();
  const submit = (event: Event) => {
    event.preventDefault();
    ask(() => enter(connection, "join_as_guest").then(onToken));
  };
  return (
    <DialogButton primary label={t("Ask for a seat")} title={t("Ask for a seat")}>
      <form class="stacked" onSubmit={submit}>
        <p>
          {t("You watch for now. The host can give you a bot's seat, or count you in next time.")}
        </p>
        {context.snapshot.room.is_playtest && <Recorded />}
        <OwnNameField />
        <ErrorMessage message={refusal} />
        <button type="submit" class="button primary">
          {t("Join the room")}
        </button>
      </form>
      <ComingBack {...context} />
    </DialogButton>
  );
}
