import { ErrorMessage } from "../../app/Page";
import { t } from "../../locales";
import type { Insight, Remark } from "../../transport/calls.gen";
import { classes } from "../../ui/classes";
import { Button } from "../../ui/controls";

interface Props {
  /** It is undefined while the server works it out, and null if the game has no analysis. */
  insight: Insight | null | undefined;
  failure: string | null;
  retry(): void;
  remark: Remark | undefined;
  onShow(remark: Remark): void;
}

/** Lists a seat's key moves. Each has a bar for its value, and leads to its position. */
export function Remarks({ insight, failure, retry, remark, onShow }: Props) {
  if (failure) {
    return (
      <>
        <ErrorMessage message={failure} />
        <Button onTap={retry}>{t("Try again")}</Button>
      </>
    );
  }
  if (insight === undefined)
    return (
      <p class="note loading">{t("Weighing the moves. You can step through them meanwhile.")}</p>
    );
  if (insight === null) return <p class="note">{t("This game has no analysis.")}</p>;
  const percent = (share: number) => `${100 * share}%`;
  return (
    <>
      <p>{insight.summary}</p>
      {insight.remarks.length > 0 && <p class="note">{insight.caption}</p>}
      <ol class="remarks">
        {insight.remarks.map((each, at) => (
          <li key={at}>
            <Button
              kind={classes("remark", { "turning-point": each.value === null })}
              pressed={each === remark}
              onTap={() => onShow(each)}
            >
              <span>{each.label}</span>
              <b>{each.figure}</b>
              {each.value !== null && (
                <span class="bar-track">
                  <i style={{ width: percent(each.value) }} />
                  {each.best !== null && <u style={{ left: percent(each.best) }} />}
                </span>
              )}
            </Button>
          </li>
        ))}
      </ol>
    </>
  );
}
