import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Bar } from "../../../app/Page";
import { Link } from "../../../app/router";
import { t } from "../../../locales";
import { Pill } from "../../../ui/colours";
import { Button } from "../../../ui/controls";
import { useStored } from "../../../ui/storage";
import { StageLayout } from "../../../ui/table/StageLayout";
import { colourName } from "../../../ui/words";
import { contentsOf } from "../board/Board";
import { marksOn, Ray } from "../board/Route";
import { WHOLE_MINE } from "../course/ideas";
import { COURSE } from "../course/progress";
import { BASE_PIECES, faultsIn, isSameMine, type Mine, PIECES, randomMine } from "../mine/geometry";
import { isWave, QuizMaster } from "../mine/tracer";
import { describeAnswer } from "../narration";
import { RulesButton } from "../Rules";
import { BLANK, useDraft, useSheet } from "../sheet/draft";
import { Sheet, type Tracing } from "../sheet/Sheet";
import { draftNotice, SheetButtons } from "../sheet/SheetTools";
import { AllRoutes, Partners } from "./drawing";
import {
  describeMeeting,
  explainWave,
  type Meeting,
  meetingsOf,
  traceable,
  wavesThrough,
} from "./routes";

const ALL_PIECES = Object.keys(PIECES);
const START = { ...BLANK, mine: WHOLE_MINE };
/** In cells: the room for the labels' partners. */
const AROUND = 0.55;

export function SandboxPage() {
  const draft = useDraft("waves.sandbox.sheet", START);
  const [label, setLabel] = useStored<string | null>("waves.sandbox.label", null, (kept) =>
    isWave(kept ?? ""),
  );
  const [showsAll, setShowsAll] = useStored<boolean>(
    "waves.sandbox.routes",
    true,
    (kept) => typeof kept === "boolean",
  );
  const base = useSheet(ALL_PIECES, draft, []);
  const { choose } = base;
  // The chosen wave stays chosen while gems are handled. A tap on an empty cell lets it go.
  const sheet = {
    ...base,
    selected: label,
    pick: (name: string) => {
      choose(null);
      setLabel(name === label ? null : name);
    },
    select: (name: string | null) => {
      if (name && !isWave(name) && !(name in contentsOf(draft.mine))) setLabel(null);
    },
  };
  const setMine = (mine: Mine) => {
    choose(null);
    if (!isSameMine(mine, draft.mine)) draft.change({ mine });
  };
  const inPlay = ALL_PIECES.filter((piece) => BASE_PIECES.includes(piece) || piece in draft.mine);

  // A wave travels once, when it is chosen. After that it keeps up with the gems.
  const sentThrough = useMemo(() => draft.mine, [label]);
  const tracing = (lying: Mine): Tracing => {
    const mine = traceable(lying);
    const waves = wavesThrough(mine);
    const answers = waves.map(({ answer }) => answer);
    return {
      answers,
      underGems: (
        <>
          {showsAll && <AllRoutes waves={waves} isFaint={label !== null} />}
          <Partners answers={answers} chosen={label} />
        </>
      ),
      overGems: label && (
        <Ray
          key={label}
          legs={new QuizMaster(mine).trace(label).legs}
          taken={marksOn(lying, [])}
          isAnimated={isSameMine(lying, sentThrough)}
        />
      ),
    };
  };

  const traced = traceable(draft.mine);
  const wave = label && new QuizMaster(traced).trace(label);
  const meetings = wave ? meetingsOf(wave, traced) : [];
  const words = (): [headline: string, detail: ComponentChildren] => {
    const [fault] = faultsIn(draft.mine);
    if (fault)
      return [
        t("That breaks a rule."),
        <>
          {draftNotice(sheet)}{" "}
          {fault.pieces.length > 1 && t("[two gems] The waves ignore both for now.")}
        </>,
      ];
    if (wave) return [describeAnswer(wave.answer), explainWave(meetings)];
    return [
      t("Move a gem, or tap a label."),
      draftNotice(sheet) ||
        t(`Each label has its wave's colour. Beside it is where the wave comes out, or ⇄ if it
          comes back.`),
    ];
  };
  const [headline, detail] = words();

  return (
    <div class="sandbox">
      <Bar title={t("Sandbox")}>
        <RulesButton>
          {t(`Nothing is hidden here. The last two gems in the tray are the diamond and the
            blackbody, and Random mine uses them if they are on the grid.`)}
        </RulesButton>
        <Link to={COURSE}>{t("Course")}</Link>
      </Bar>
      <StageLayout
        {...{ headline, detail }}
        isDeciding
        status={null}
        aside={meetings.length > 0 && <Steps meetings={meetings} />}
        actions={
          <>
            <Button kind="button small" pressed={showsAll} onTap={() => setShowsAll(!showsAll)}>
              {t("All routes")}
            </Button>
            <Button kind="button small repeatable" onTap={() => setMine(randomMine(inPlay))}>
              {t("Random mine")}
            </Button>
            <Button kind="button small" onTap={() => setMine({})}>
              {t("[take every gem off the grid] Clear")}
            </Button>
            <SheetButtons sheet={sheet} />
          </>
        }
      >
        <div class="mines">
          <Sheet sheet={sheet} around={AROUND} tracing={tracing} />
        </div>
      </StageLayout>
    </div>
  );
}

function Steps({ meetings }: { meetings: Meeting[] }) {
  return (
    <section class="panel route-steps">
      <h2>{t("Step by step")}</h2>
      <ol>
        {meetings.map((meeting, at) => (
          <li key={at}>
            <span>{describeMeeting(meeting)}</span>
            <Pill colour={meeting.colour} />
            <span class="spoken">{colourName(meeting.colour)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
