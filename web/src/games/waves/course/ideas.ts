/** The course's ideas and puzzles. `tests/page/test_course.py` proves the puzzles and their words. */
import { t } from "../../../locales";
import { type Mine, outline } from "../mine/geometry";

export interface Puzzle {
  /** It is stored once the puzzle is solved, so it must not change. */
  id: string;
  /** The gems that are in place from the start. */
  given?: Mine;
  /** The gems to place, or the whole mine if the task is to cross out cells. */
  hidden: Mine;
  isCrossingOut?: boolean;
  /** The labels whose answers are given. */
  waves: string[];
  task: string;
  detail: string;
  hint: string;
  /** The cells that the hint names. */
  lit?: string[];
  why: string;
}

export interface Idea {
  id: string;
  title: string;
  text: string;
  example: { mine: Mine; waves: string[] };
  puzzles: Puzzle[];
}

const [TRIANGLE, RHOMBUS] = ["white-triangle", "white-rhombus"];

function gems(corners: Record<string, string>): Mine {
  return Object.fromEntries(Object.entries(corners).map(([piece, each]) => [piece, outline(each)]));
}

export const WHOLE_MINE = gems({
  red: "1,2 3,2 4,3 2,3",
  yellow: "7,1 9,1 9,3",
  blue: "5,7 7,5 9,7",
  [TRIANGLE]: "1,4 1,8 3,6",
  [RHOMBUS]: "5,3 6,4 5,5 4,4",
});

export const IDEAS: Idea[] = [
  {
    id: "clear",
    title: t("[a wave that met no gem] A clear wave"),
    text: t(`A wave that meets no gem runs straight across, and comes out transparent. So every cell
      on its line is empty.`),
    example: {
      mine: gems({ yellow: "7,0 9,0 9,2", blue: "0,7 2,5 4,7", red: "6,6 7,5 9,5 8,6" }),
      waves: ["D", "5"],
    },
    puzzles: [
      {
        id: "clear-1",
        hidden: gems({
          red: "0,0 2,0 3,1 1,1",
          yellow: "8,0 10,0 10,2",
          blue: "0,8 2,6 4,8",
          [TRIANGLE]: "7,4 7,8 9,6",
          [RHOMBUS]: "4,3 5,4 4,5 3,4",
        }),
        isCrossingOut: true,
        waves: ["C", "7"],
        task: t("Cross out the empty cells."),
        detail: t(
          "Two waves came out transparent. Tap or drag over each cell that they prove empty.",
        ),
        hint: t(
          `Wave {row, label} ran along all of row {row, label}, and wave {column, label} down all
          of column {column, label}.`,
          { row: "C", column: "7" },
        ),
        why: t(
          `A gem anywhere in row {row, label} or column {column, label} would have coloured a
          wave. Any other cell may hold one. Here is one mine that fits.`,
          { row: "C", column: "7" },
        ),
      },
      {
        id: "clear-2",
        hidden: gems({ [RHOMBUS]: "7,2 8,3 7,4 6,3" }),
        waves: ["B", "E", "G", "2", "4", "6", "9"],
        task: t("Place the white rhombus."),
        detail: t("It is alone in the mine, and all seven waves missed it. Drag it onto the grid."),
        hint: t("It needs a gap two cells high and two wide, between the waves' lines."),
        why: t(
          `Only rows {top, label} and {bottom, label}, with columns {left, label} and
          {right, label}, leave a gap of two by two. Waves can find a gem without touching it.`,
          { top: "C", bottom: "D", left: "7", right: "8" },
        ),
      },
    ],
  },
  {
    id: "turn",
    title: t("[a wave changes direction once] One turn"),
    text: t(`A slope turns a wave by a right angle. If a wave turned only once, the slope is where
      the lines of its two labels cross.`),
    example: { mine: gems({ blue: "3,6 5,4 7,6" }), waves: ["E", "7"] },
    puzzles: [
      {
        id: "turn-1",
        hidden: gems({ [RHOMBUS]: "4,3 5,4 4,5 3,4" }),
        waves: ["4"],
        task: t("Place the white rhombus."),
        detail: t(
          "It is alone in the mine, and it turned wave {entry, label} towards {exit, label}.",
          { entry: "4", exit: "D" },
        ),
        hint: t(
          `Column {column, label} and row {row, label} cross at {cell, label}. Put a slope there
          that faces both labels.`,
          { column: "4", row: "D", cell: "D4" },
        ),
        lit: ["D4"],
        why: t(
          `Wave {wave, label} turned at {cell, label}, on a slope that faces up and left. The
          rhombus has only one such slope.`,
          { wave: "4", cell: "D4" },
        ),
      },
      {
        id: "turn-2",
        hidden: gems({ yellow: "5,2 7,2 7,4" }),
        waves: ["C", "D"],
        task: t("Place the yellow gem."),
        detail:
          t(`[Turn is the button that rotates a gem] It is alone in the mine, and it turned both
          waves. Tap the gem, and Turn appears.`),
        hint: t(
          `Wave {wave, label} turned at {cell, label}, and wave {wave2, label} at {cell2, label}.
          One slope runs through both cells.`,
          { wave: "C", cell: "C6", wave2: "D", cell2: "D7" },
        ),
        lit: ["C6", "D7"],
        why: t(
          `The turns at {cell, label} and {cell2, label} lie on one diagonal. The yellow gem's
          only slope is two cells long, so it fits there in just one way.`,
          { cell: "C6", cell2: "D7" },
        ),
      },
      {
        id: "turn-3",
        hidden: gems({ red: "3,4 5,4 6,5 4,5" }),
        waves: ["E", "6"],
        task: t("Place the red gem."),
        detail: t(`[Flip is the button that mirrors a gem] It is alone in the mine, and each of its
          slopes turned a wave. You will need Flip.`),
        hint: t(
          `Wave {wave, label} turned at {cell, label}, and wave {wave2, label} at {cell2, label}.
          Those are the two ends of the gem.`,
          { wave: "E", cell: "E4", wave2: "6", cell2: "E6" },
        ),
        lit: ["E4", "E6"],
        why: t(
          `The slopes at {cell, label} and {cell2, label} are the ends of the red gem. It is the
          only gem that has a different shape once it is flipped.`,
          { cell: "E4", cell2: "E6" },
        ),
      },
    ],
  },
  {
    id: "back",
    title: t("A wave that comes back"),
    text: t(`A wave that meets a flat side goes back the way it came, to its own label. The answer
      does not say how far it went.`),
    example: { mine: gems({ yellow: "6,1 8,1 6,3", blue: "1,5 3,3 5,5" }), waves: ["B", "K"] },
    puzzles: [
      {
        id: "back-1",
        hidden: gems({ yellow: "5,2 7,2 5,4" }),
        waves: ["C", "D", "6", "7"],
        task: t("Place the yellow gem."),
        detail: t("It is alone in the mine, and it sent all four waves straight back."),
        hint: t(
          `One flat side faces left, across rows {top, label} and {bottom, label}. The other
          faces up, across columns {left, label} and {right, label}.`,
          { top: "C", bottom: "D", left: "6", right: "7" },
        ),
        why: t(
          `Two waves give the rows of one flat side, and two the columns of the other. The sides
          meet at the square corner, in {cell, label}.`,
          { cell: "C6" },
        ),
      },
      {
        id: "back-2",
        hidden: gems({ blue: "2,5 4,3 6,5" }),
        waves: ["K", "N", "D"],
        task: t("Place the blue gem."),
        detail: t("It is alone in the mine. Two waves came back, and one turned."),
        hint: t(
          `Its flat side is four cells long, so it reaches from {left, label} to {right, label}.
          Wave {wave, label} turned at {cell, label}.`,
          { left: "K", right: "N", wave: "D", cell: "D4" },
        ),
        lit: ["D4"],
        why: t(
          `The waves that came back give the columns of the flat side, but not its row. The turn
          at {cell, label} settles that.`,
          { cell: "D4" },
        ),
      },
      {
        id: "back-3",
        given: gems({ [RHOMBUS]: "2,4 3,5 2,6 1,5" }),
        hidden: gems({ [TRIANGLE]: "7,1 7,5 9,3" }),
        waves: ["3", "B", "14"],
        task: t("Place the white triangle."),
        detail: t(
          "The rhombus is in place. It has no flat side, and yet wave {wave, label} came back.",
          { wave: "3" },
        ),
        hint: t(
          `The rhombus turns wave {wave, label} along row {bottom, label}, so the flat side
          reaches from row {top, label} to row {bottom, label}. Wave {wave2, label} turned at
          {cell, label}.`,
          { wave: "3", bottom: "E", top: "B", wave2: "14", cell: "D9" },
        ),
        lit: ["D9"],
        why: t(
          `Wave {wave, label} turned at {cell, label}, met the flat side at {cell2, label}, and
          went back the way it came. So a wave that comes back may have turned too.`,
          { wave: "3", cell: "E3", cell2: "E8" },
        ),
      },
    ],
  },
  {
    id: "mix",
    title: t("Mixed colours"),
    text: t(`A wave takes the colour of each gem that it meets, mixed like paint. Its marks tell you
      which: ▲\u00a0red, ●\u00a0yellow, ■\u00a0blue.`),
    example: {
      mine: gems({ yellow: "2,1 4,1 4,3", blue: "1,7 3,5 5,7" }),
      waves: ["C"],
    },
    puzzles: [
      {
        id: "mix-1",
        given: gems({ red: "2,2 3,1 5,1 4,2" }),
        hidden: gems({ yellow: "4,6 6,6 4,4" }),
        waves: ["12", "F"],
        task: t("Place the yellow gem."),
        detail: t(
          `The red gem is in place. Orange is red and yellow, so wave {wave, label} met both
          gems.`,
          { wave: "12" },
        ),
        hint: t(
          `The red gem turns wave {entry, label} down column {column, label}. To come out at
          {exit, label}, it must turn again at {cell, label}.`,
          { entry: "12", column: "5", exit: "15", cell: "E5" },
        ),
        lit: ["E5"],
        why: t(
          `Wave {wave, label} took red at {cell, label} and yellow at {cell2, label}, which make
          orange. Wave {wave2, label} shows that the yellow gem reaches down to row
          {wave2, label}.`,
          { wave: "12", cell: "B5", cell2: "E5", wave2: "F" },
        ),
      },
      {
        id: "mix-2",
        given: gems({ blue: "1,1 1,5 3,3" }),
        hidden: gems({ red: "4,4 6,4 7,5 5,5", yellow: "6,0 8,0 8,2" }),
        waves: ["2", "J", "A"],
        task: t("Place red and yellow."),
        detail: t("The blue gem is in place. Read each answer's marks, to see which gems it met."),
        hint: t(
          `Green is blue and yellow: wave {wave, label} met yellow at {cell, label}. Purple is
          blue and red: wave {wave2, label} met red at {cell2, label}.`,
          { wave: "2", cell: "B8", wave2: "J", cell2: "E5" },
        ),
        lit: ["B8", "E5"],
        why: t(
          `Green put yellow at {cell, label}, and purple put red at {cell2, label}. Wave
          {wave, label} met yellow at {cell3, label} and red at {cell4, label}, and came out
          orange.`,
          { cell: "B8", cell2: "E5", wave: "A", cell3: "A7", cell4: "E7" },
        ),
      },
      {
        id: "mix-3",
        given: gems({ yellow: "6,1 8,1 8,3", blue: "1,1 1,5 3,3" }),
        hidden: gems({ red: "6,4 7,3 9,3 8,4" }),
        waves: ["2", "14"],
        task: t("Place the red gem."),
        detail: t(
          `Two gems are in place. Black is red, yellow and blue, so wave {wave, label} met all
          three.`,
          { wave: "2" },
        ),
        hint: t(
          `Follow wave {entry, label} from both ends. From {entry, label} it comes down column
          {column, label}, and from {exit, label} it runs along row {row, label}. They cross at
          {cell, label}.`,
          { entry: "2", column: "7", exit: "K", row: "D", cell: "D7" },
        ),
        lit: ["D7"],
        why: t(
          `A route is the same in both directions. Traced from {entry, label} and from
          {exit, label}, its two ends meet at {cell, label}, on a slope of the red gem.`,
          { entry: "2", exit: "K", cell: "D7" },
        ),
      },
    ],
  },
  {
    id: "whites",
    title: t("The two whites"),
    text: t(`The triangle and the rhombus both add white\u00a0◇, and meeting both adds no more than
      meeting one. Of the two, only the triangle has a flat side.`),
    example: {
      mine: gems({ [TRIANGLE]: "1,1 5,1 3,3", [RHOMBUS]: "4,5 5,6 4,7 3,6" }),
      waves: ["13", "3"],
    },
    puzzles: [
      {
        id: "whites-1",
        given: gems({ [RHOMBUS]: "2,1 3,2 2,3 1,2" }),
        hidden: gems({ [TRIANGLE]: "5,1 9,1 7,3" }),
        waves: ["3", "K"],
        task: t("Place the white triangle."),
        detail:
          t(`The rhombus is in place. It turns both waves towards the right edge, yet neither came
          out there.`),
        hint: t(
          `White twice is still white. The triangle turned wave {wave, label} at {cell, label},
          and wave {wave2, label} at {cell2, label}.`,
          { wave: "3", cell: "B6", wave2: "K", cell2: "C7" },
        ),
        lit: ["B6", "C7"],
        why: t(
          `Each wave met both white gems, though its colour is that of one. The exits show the
          second turns, at {cell, label} and {cell2, label}.`,
          { cell: "B6", cell2: "C7" },
        ),
      },
      {
        id: "whites-2",
        hidden: gems({ [TRIANGLE]: "1,5 5,5 3,7", [RHOMBUS]: "7,1 8,2 7,3 6,2" }),
        waves: ["2", "5", "G", "13"],
        task: t("Place both white gems."),
        detail: t("They are alone in the mine. Work out which of them gave which answer."),
        hint: t(
          `Only the triangle can send a wave back. Wave {wave, label} turned at {cell, label},
          and wave {wave2, label} at {cell2, label}.`,
          { wave: "G", cell: "G3", wave2: "13", cell2: "C8" },
        ),
        lit: ["G3", "C8"],
        why: t(
          `The triangle sent two waves back, and turned wave {wave, label} at {cell, label}. That
          leaves the turn at {cell2, label} to the rhombus.`,
          { wave: "G", cell: "G3", cell2: "C8" },
        ),
      },
      {
        id: "whites-3",
        given: gems({ red: "4,4 6,4 7,5 5,5", yellow: "6,0 8,0 8,2", blue: "1,1 1,5 3,3" }),
        hidden: gems({ [TRIANGLE]: "2,6 6,6 4,8", [RHOMBUS]: "8,5 9,6 8,7 7,6" }),
        waves: ["2", "J", "G"],
        task: t("Finish the mine."),
        detail: t(
          `Three gems are in place, and the two whites are left. A light colour has white in it.`,
        ),
        hint: t(
          `Wave {wave, label} is green until it turns at {cell, label}. Wave {wave2, label} is
          purple until a flat side sends it back at {cell2, label}.`,
          { wave: "2", cell: "F8", wave2: "J", cell2: "G5" },
        ),
        lit: ["F8", "G5"],
        why: t(
          `The triangle sent wave {wave, label} back at {cell, label}, and made it light purple.
          The rhombus turned wave {wave2, label} at {cell2, label}, and made it light green.`,
          { wave: "J", cell: "G5", wave2: "2", cell2: "F8" },
        ),
      },
    ],
  },
];
