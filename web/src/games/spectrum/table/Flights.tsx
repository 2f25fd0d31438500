/** The pieces that travel in a move. The times are in beats, and `board.css` keeps to them. */
import { Flight } from "../../../ui/table/motion";
import { type Cell, MODIFIER_SPOT, ModifierIcon, type Spot, TileIcon } from "../pieces/tiles";
import type { SpectrumTable } from "../types.gen";
import type { BoardMove } from "./moves";

const TRAVEL = 0.4;
const COLLECTED_AT = 0.7;
/** When collected tiles reach their collector. */
export const COLLECTED_BY = COLLECTED_AT + TRAVEL;

/** Selects the face that stands beside a seat's Score. */
const faceOf = (seat: number) => `:has(> .score[data-seat="${seat}"]) .face`;
const tilePlace = (index: number) => `.tile-place[data-index="${index}"]`;

/** Selects where the move's piece comes from. Only the viewer's own hand is on the screen. */
function originOf({ seat, before, newEvents }: SpectrumTable, { event }: BoardMove): string {
  const player = before?.players[event.seat];
  if (event.seat !== seat || !player) return faceOf(event.seat);
  if (event.type === "place") return tilePlace(player.hand.indexOf(event.tile));
  const name = newEvents.find((each) => each.type === "modified")?.modifier ?? null;
  return `.modifier-place[data-index="${player.modifiers.indexOf(name)}"]`;
}

interface Props {
  table: SpectrumTable;
  move: BoardMove;
  boxOf(cell: Cell, spot?: Spot): DOMRect;
}

/** Carries a piece to its cell, and then what it collects to its player. */
export function BoardFlights({ table, move, boxOf }: Props) {
  const { event, collected } = move;
  const isTile = event.type === "place";
  const target = table.view.board.find((each) => each.cell.join() === event.cell.join());
  return (
    <>
      <Flight
        from={originOf(table, move)}
        to={() => boxOf(event.cell, isTile ? undefined : MODIFIER_SPOT)}
        beats={TRAVEL}
      >
        {isTile ? (
          <TileIcon tile={event.tile} />
        ) : (
          <ModifierIcon name={target?.modifier?.name ?? null} />
        )}
      </Flight>
      {collected.map(({ tile, cell, modifier }, at) => (
        <Flight
          key={at}
          from={() => boxOf(cell)}
          to={faceOf(event.seat)}
          delay={COLLECTED_AT}
          beats={TRAVEL * (1 + at / collected.length / 2)}
        >
          <TileIcon tile={tile} inside={modifier?.name} />
        </Flight>
      ))}
    </>
  );
}

/** Carries the viewer's own tiles between their stack and their hand. */
export function HandFlights({
  table: { seat, view, before, newEvents },
}: {
  table: SpectrumTable;
}) {
  const hand = [...(view.players[seat ?? -1]?.hand ?? [])];
  return newEvents.map((event, at) => {
    if (event.type === "discarded") {
      const index = before?.players[seat ?? -1]?.hand.indexOf(event.tile) ?? -1;
      return (
        <Flight key={event.n} from={tilePlace(index)} to=".stack" beats={TRAVEL}>
          <TileIcon tile={event.tile} />
        </Flight>
      );
    }
    const draw = newEvents[at - 1];
    if (event.type !== "drew" || draw?.type !== "draw" || draw.source !== "stack") return null;
    return event.tiles.map((tile, order) => {
      const index = hand.lastIndexOf(tile);
      // Of two tiles that are alike, each goes to a place of its own.
      hand[index] = null;
      return (
        <Flight
          key={`${event.n} ${order}`}
          from=".stack"
          to={`.hand-slot[data-index="${index}"] .tile`}
          delay={0.2 + order / 10}
          beats={TRAVEL}
          lands
        >
          <TileIcon tile={tile} />
        </Flight>
      );
    });
  });
}
