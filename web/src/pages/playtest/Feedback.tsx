import { useState } from "preact/hooks";
import { ErrorMessage } from "../../app/Page";
import { t } from "../../locales";
import { useAsking } from "../../transport/hooks";
import { Button, Dialog, Segments } from "../../ui/controls";
import { seatKey, useStored } from "../../ui/storage";
import type { TableContext } from "../table/TablePage";

// The server has the same scale, and the same limit.
const [WORST, BEST] = [1, 5];
const RATINGS = Array.from({ length: BEST - WORST + 1 }, (_, at) => WORST + at);
const MAX_COMMENT = 2000;

interface Draft {
  rating: number | null;
  comment: string;
  /** Whether the server has it as it stands. */
  isSent: boolean;
}

const BLANK: Draft = { rating: null, comment: "", isSent: false };

/** The server sends no feedback to any page, so this browser keeps its own player's. */
export function useFeedback({ connection, snapshot }: TableContext) {
  const key = seatKey(connection.id, snapshot.seat, "feedback");
  return useStored(key, BLANK, ({ comment }) => typeof comment === "string");
}

/** The button at the end of a playtest's game, and the form that it opens. */
export function FeedbackButton(context: TableContext) {
  const [draft, setDraft] = useFeedback(context);
  const [isOpen, setOpen] = useState(false);
  const [ask, refusal, isBusy] = useAsking();
  const { rating, comment, isSent } = draft;
  const isBlank = rating === null && !comment.trim();
  const edit = (change: Partial<Draft>) =>
    isBusy || setDraft({ ...draft, ...change, isSent: false });
  const submit = (event: Event) => {
    event.preventDefault();
    ask(async () => {
      if (isBlank) throw new Error(t("Choose a rating, or write a comment."));
      await context.connection.change("give_feedback", { rating, comment });
      setDraft({ ...draft, isSent: true });
      setOpen(false);
    });
  };
  return (
    <>
      <Button primary={!isSent} onTap={() => setOpen(true)}>
        {isSent
          ? `✓ ${t("Feedback sent")}`
          : isBlank
            ? t("Rate the game")
            : t("[feedback] Not sent yet")}
      </Button>
      {isOpen && (
        <Dialog title={t("What did you think?")} onClose={() => setOpen(false)}>
          <form class="stacked feedback" onSubmit={submit}>
            <p>{t("How much did you enjoy this game?")}</p>
            <Segments<number | null>
              label={t("[of how much you enjoyed it] Your rating, from {worst} to {best}", {
                worst: WORST,
                best: BEST,
              })}
              choices={RATINGS.map((each) => [each, String(each)])}
              chosen={rating}
              onChoose={(now) => edit({ rating: now })}
            />
            <p class="note rating-ends">
              <span>{t("[enjoyed] {worst}: not at all", { worst: WORST })}</span>{" "}
              <span>{t("[enjoyed] {best}: very much", { best: BEST })}</span>
            </p>
            <label class="field-of-lines">
              {t("What worked, and what did not?")}
              <textarea
                name="comment"
                dir="auto"
                rows={5}
                maxLength={MAX_COMMENT}
                readOnly={isBusy}
                value={comment}
                onInput={(event) => edit({ comment: event.currentTarget.value })}
              />
            </label>
            <p class="note">{t("Only the designer reads this. Please leave names out.")}</p>
            <ErrorMessage message={refusal} />
            <button type="submit" class="button primary">
              {t("[feedback] Send")}
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}
