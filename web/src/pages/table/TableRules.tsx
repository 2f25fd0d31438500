/** The rules of one table, and how they differ from the rulebook's. */
import { useState } from "preact/hooks";
import {
  changedOptions,
  clockSpan,
  type Game,
  type Options,
  optionsInForce,
  valueInWords,
} from "../../app/games";
import { t } from "../../locales";
import { rich } from "../../locales/rich";
import type { Snapshot } from "../../transport/calls.gen";
import { Button, Dialog } from "../../ui/controls";
import { useListInWords } from "../new/Components";

interface Props {
  game: Game;
  options: Options;
  /** A review or a lesson has no snapshot. */
  snapshot?: Snapshot;
}

/** In a playtest, each table has rules of its own, so they show before a player's first move. */
function isToRead(snapshot?: Snapshot): boolean {
  if (!snapshot?.room.is_playtest || snapshot.seat === null) return false;
  return snapshot.status === "playing" && !snapshot.seq && snapshot.seconds_left === null;
}

export function RulesButton(props: Props) {
  const { game, options, snapshot } = props;
  const [isOpen, setOpen] = useState(() => isToRead(snapshot));
  return (
    <>
      <Button kind="nav" onTap={() => setOpen(true)}>
        {t("Rules")}
      </Button>
      {isOpen && (
        <Dialog wide title={t("How to play")} onClose={() => setOpen(false)}>
          {snapshot?.room.is_playtest && (
            <p>
              {t(
                "Read these even if you know the game: each table of a playtest has its own rules.",
              )}
            </p>
          )}
          <HouseRules {...props} />
          <game.ui.Rules options={options} />
          {game.credit && <p class="note">{game.credit}</p>}
          {isToRead(snapshot) && (
            <Button primary onTap={() => setOpen(false)}>
              {t("[go] To the table")}
            </Button>
          )}
        </Dialog>
      )}
    </>
  );
}

export function HouseRules({ game, options, snapshot }: Props) {
  const isBlind = snapshot?.room.is_playtest || game.playtest_seats > 0;
  // A playtest marks no difference. Our rules pages tell every option, but a plain one cannot.
  const isToldBelow = isBlind && game.ui.folder !== "plain";
  const listed = isToldBelow ? [] : (isBlind ? optionsInForce : changedOptions)(game, options);
  const caution = !isToldBelow && snapshot?.caution;
  const list = useListInWords(game, options);
  const clock = snapshot?.room.turn_clock ?? 0;
  if (!listed.length && !caution && !clock) return null;
  return (
    <section class="house-rules">
      <h3>{t("At this table")}</h3>
      <ul>
        {listed.map((option) => (
          <li key={option.name}>
            {rich("[an option and its value] {meaning}: <b>{value}</b>", {
              meaning: option.meaning,
              value: option.is_list
                ? (list ?? t("[list of components] the game's own"))
                : valueInWords(option, options[option.name]),
            })}
          </li>
        ))}
        {clock > 0 && <ClockRule seconds={clock} />}
      </ul>
      {caution && <p class="warning">{caution}</p>}
    </section>
  );
}

function ClockRule({ seconds }: { seconds: number }) {
  const [count, unit] = clockSpan(seconds);
  return (
    <li>
      {rich(
        `A bot moves for whoever takes longer than <b>{unit, select,
        minutes {{count, plural, one {# minute} other {# minutes}}}
        other {{count, plural, one {# second} other {# seconds}}}}</b>`,
        { count, unit },
      )}
    </li>
  );
}
