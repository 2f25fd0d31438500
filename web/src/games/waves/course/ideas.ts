/** The course's ideas and puzzles. `tests/page/test_course.py` proves the puzzles and their words. */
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
  /** The cells that it names are lit. */
  hint: string;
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
    title: "A clear wave",
    text: "A wave that meets no gem runs straight across, and comes out transparent. So every cell on its line is empty.",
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
        task: "Cross out the empty cells.",
        detail: "Two waves came out transparent. Tap or drag over each cell that they prove empty.",
        hint: "Wave C ran along all of row C, and wave 7 down all of column 7.",
        why: "A gem anywhere in row C or column 7 would have coloured a wave. Any other cell may hold one. Here is one mine that fits.",
      },
      {
        id: "clear-2",
        hidden: gems({ [RHOMBUS]: "7,2 8,3 7,4 6,3" }),
        waves: ["B", "E", "G", "2", "4", "6", "9"],
        task: "Place the white rhombus.",
        detail: "It is alone in the mine, and all seven waves missed it. Drag it onto the grid.",
        hint: "It needs a gap two cells high and two wide, between the waves' lines.",
        why: "Only rows C and D, with columns 7 and 8, leave a gap of two by two. Waves can find a gem without touching it.",
      },
    ],
  },
  {
    id: "turn",
    title: "One turn",
    text: "A slope turns a wave by a right angle. If a wave turned only once, the slope is where the lines of its two labels cross.",
    example: { mine: gems({ blue: "3,6 5,4 7,6" }), waves: ["E", "7"] },
    puzzles: [
      {
        id: "turn-1",
        hidden: gems({ [RHOMBUS]: "4,3 5,4 4,5 3,4" }),
        waves: ["4"],
        task: "Place the white rhombus.",
        detail: "It is alone in the mine, and it turned wave 4 towards D.",
        hint: "Column 4 and row D cross at D4. Put a slope there that faces both labels.",
        why: "Wave 4 turned at D4, on a slope that faces up and left. The rhombus has only one such slope.",
      },
      {
        id: "turn-2",
        hidden: gems({ yellow: "5,2 7,2 7,4" }),
        waves: ["C", "D"],
        task: "Place the yellow gem.",
        detail: "It is alone in the mine, and it turned both waves. Tap the gem, and Turn appears.",
        hint: "Wave C turned at C6, and wave D at D7. One slope runs through both cells.",
        why: "The turns at C6 and D7 lie on one diagonal. The yellow gem's only slope is two cells long, so it fits there in just one way.",
      },
      {
        id: "turn-3",
        hidden: gems({ red: "3,4 5,4 6,5 4,5" }),
        waves: ["E", "6"],
        task: "Place the red gem.",
        detail:
          "It is alone in the mine, and each of its slopes turned a wave. You will need Flip.",
        hint: "Wave E turned at E4, and wave 6 at E6. Those are the two ends of the gem.",
        why: "The slopes at E4 and E6 are the ends of the red gem. It is the only gem that has a different shape once it is flipped.",
      },
    ],
  },
  {
    id: "back",
    title: "A wave that comes back",
    text: "A wave that meets a flat side goes back the way it came, to its own label. The answer does not say how far it went.",
    example: { mine: gems({ yellow: "6,1 8,1 6,3", blue: "1,5 3,3 5,5" }), waves: ["B", "K"] },
    puzzles: [
      {
        id: "back-1",
        hidden: gems({ yellow: "5,2 7,2 5,4" }),
        waves: ["C", "D", "6", "7"],
        task: "Place the yellow gem.",
        detail: "It is alone in the mine, and it sent all four waves straight back.",
        hint: "One flat side faces left, across rows C and D. The other faces up, across columns 6 and 7.",
        why: "Two waves give the rows of one flat side, and two the columns of the other. The sides meet at the square corner, in C6.",
      },
      {
        id: "back-2",
        hidden: gems({ blue: "2,5 4,3 6,5" }),
        waves: ["K", "N", "D"],
        task: "Place the blue gem.",
        detail: "It is alone in the mine. Two waves came back, and one turned.",
        hint: "Its flat side is four cells long, so it reaches from K to N. Wave D turned at D4.",
        why: "The waves that came back give the columns of the flat side, but not its row. The turn at D4 settles that.",
      },
      {
        id: "back-3",
        given: gems({ [RHOMBUS]: "2,4 3,5 2,6 1,5" }),
        hidden: gems({ [TRIANGLE]: "7,1 7,5 9,3" }),
        waves: ["3", "B", "14"],
        task: "Place the white triangle.",
        detail: "The rhombus is in place. It has no flat side, and yet wave 3 came back.",
        hint: "The rhombus turns wave 3 along row E, so the flat side reaches from row B to row E. Wave 14 turned at D9.",
        why: "Wave 3 turned at E3, met the flat side at E8, and went back the way it came. So a wave that comes back may have turned too.",
      },
    ],
  },
  {
    id: "mix",
    title: "Mixed colours",
    text: "A wave takes the colour of each gem that it meets, mixed like paint. Its marks tell you which: ▲\u00a0red, ●\u00a0yellow, ■\u00a0blue.",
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
        task: "Place the yellow gem.",
        detail: "The red gem is in place. Orange is red and yellow, so wave 12 met both gems.",
        hint: "The red gem turns wave 12 down column 5. To come out at 15, it must turn again at E5.",
        why: "Wave 12 took red at B5 and yellow at E5, which make orange. Wave F shows that the yellow gem reaches down to row F.",
      },
      {
        id: "mix-2",
        given: gems({ blue: "1,1 1,5 3,3" }),
        hidden: gems({ red: "4,4 6,4 7,5 5,5", yellow: "6,0 8,0 8,2" }),
        waves: ["2", "J", "A"],
        task: "Place red and yellow.",
        detail: "The blue gem is in place. Read each answer's marks, to see which gems it met.",
        hint: "Green is blue and yellow: wave 2 met yellow at B8. Purple is blue and red: wave J met red at E5.",
        why: "Green put yellow at B8, and purple put red at E5. Wave A met yellow at A7 and red at E7, and came out orange.",
      },
      {
        id: "mix-3",
        given: gems({ yellow: "6,1 8,1 8,3", blue: "1,1 1,5 3,3" }),
        hidden: gems({ red: "6,4 7,3 9,3 8,4" }),
        waves: ["2", "14"],
        task: "Place the red gem.",
        detail: "Two gems are in place. Black is red, yellow and blue, so wave 2 met all three.",
        hint: "Follow wave 2 from both ends. From 2 it comes down column 7, and from K it runs along row D. They cross at D7.",
        why: "A route is the same in both directions. Traced from 2 and from K, its two ends meet at D7, on a slope of the red gem.",
      },
    ],
  },
  {
    id: "whites",
    title: "The two whites",
    text: "The triangle and the rhombus both add white\u00a0◇, and meeting both adds no more than meeting one. Of the two, only the triangle has a flat side.",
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
        task: "Place the white triangle.",
        detail:
          "The rhombus is in place. It turns both waves towards the right edge, yet neither came out there.",
        hint: "White twice is still white. The triangle turned wave 3 at B6, and wave K at C7.",
        why: "Each wave met both white gems, though its colour is that of one. The exits show the second turns, at B6 and C7.",
      },
      {
        id: "whites-2",
        hidden: gems({ [TRIANGLE]: "1,5 5,5 3,7", [RHOMBUS]: "7,1 8,2 7,3 6,2" }),
        waves: ["2", "5", "G", "13"],
        task: "Place both white gems.",
        detail: "They are alone in the mine. Work out which of them gave which answer.",
        hint: "Only the triangle can send a wave back. Wave G turned at G3, and wave 13 at C8.",
        why: "The triangle sent two waves back, and turned wave G at G3. That leaves the turn at C8 to the rhombus.",
      },
      {
        id: "whites-3",
        given: gems({ red: "4,4 6,4 7,5 5,5", yellow: "6,0 8,0 8,2", blue: "1,1 1,5 3,3" }),
        hidden: gems({ [TRIANGLE]: "2,6 6,6 4,8", [RHOMBUS]: "8,5 9,6 8,7 7,6" }),
        waves: ["2", "J", "G"],
        task: "Finish the mine.",
        detail:
          "Three gems are in place, and the two whites are left. A light colour has white in it.",
        hint: "Wave 2 is green until it turns at F8. Wave J is purple until a flat side sends it back at G5.",
        why: "The triangle sent wave J back at G5, and made it light purple. The rhombus turned wave 2 at F8, and made it light green.",
      },
    ],
  },
];
