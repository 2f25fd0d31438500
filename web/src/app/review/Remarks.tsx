import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Refused } from "../Page";
import type { Insight, Remark } from "../server.gen";

interface Props {
  /** Undefined while it is being worked out. */
  insight: Insight | null | undefined;
  failure: string | null;
  retry(): void;
  remark: Remark | undefined;
  onShow(remark: Remark): void;
}

/** A seat's key moves, each as a bar that leads to its position. */
export function Remarks({ insight, failure, retry, remark, onShow }: Props) {
  if (failure) {
    return (
      <>
        <Refused message={failure} />
        <Button onTap={retry}>Try again</Button>
      </>
    );
  }
  if (insight === undefined)
    return <p class="note working">Weighing the moves. You can step through them meanwhile.</p>;
  if (insight === null) return <p class="note">This game has no analysis.</p>;
  const percent = (share: number) => `${100 * share}%`;
  return (
    <>
      <p class="note">{insight.summary}</p>
      <ol class="remarks">
        {insight.remarks.map((each, at) => (
          <li key={at}>
            <Button
              kind={classes("remark", { moment: each.value === null })}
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
