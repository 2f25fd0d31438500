import { useState } from "preact/hooks";
import { IS_OFFLINE } from "../../app/edition";
import { botWords, type Game } from "../../app/games";
import { t } from "../../locales";
import { Rungs } from "../../player/Rungs";
import { Dialog, Segments } from "../../ui/controls";
import { HUMAN } from "../../ui/table/types";
import { SHARER } from "./form";

/** A button for every rung would make each seat a screenful, so the rest are in a dialog. */
const USUAL_LEVELS = ["easy", "medium", "expert"];

interface Props {
  game: Game;
  label: string;
  kind: string;
  onChoose(kind: string): void;
}

/** Chooses who has a seat: a friend, someone on this device, or a bot. */
export function SeatKind({ game, label, kind, onChoose }: Props) {
  const [isOpen, setOpen] = useState(false);
  const hasLadder = game.ladder.length > 0;
  const levels = new Set([...(hasLadder ? USUAL_LEVELS : game.bots), ...game.custom_bots]);
  const kinds: [string | null, string][] = IS_OFFLINE
    ? []
    : [[HUMAN, t("[who takes a seat] Friend")]];
  kinds.push([SHARER, t("This device")]);
  for (const level of levels) kinds.push([level, botWords(level)]);
  const isOther = game.bots.includes(kind) && !levels.has(kind);
  if (hasLadder) kinds.push([null, isOther ? botWords(kind) : t("More bots…")]);
  return (
    <div class="field">
      <span>{label}</span>
      <Segments
        label={label}
        choices={kinds}
        chosen={isOther ? null : kind}
        onChoose={(now) => (now === null ? setOpen(true) : onChoose(now))}
      />
      {isOpen && (
        <Dialog
          title={t("[seat is such as “Seat 2”] {seat}: which bot?", { seat: label })}
          onClose={() => setOpen(false)}
        >
          <Rungs
            game={game}
            others={[["random", botWords("random"), t("[a bot] Picks any legal move.")]]}
            chosen={kind}
            onChoose={(level) => {
              onChoose(level);
              setOpen(false);
            }}
          />
        </Dialog>
      )}
    </div>
  );
}
