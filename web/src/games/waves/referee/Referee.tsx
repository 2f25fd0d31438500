import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../locales";
import { Button, Confirm, Dialog } from "../../../ui/controls";
import { isUnsaved, removeStored, useStored } from "../../../ui/storage";
import { LogButton } from "../../../ui/table/Log";
import { Cover, useUncovered } from "../../../ui/table/StageLayout";
import { type Mine, piecesInPlay } from "../mine/geometry";
import { RulesButton } from "../Rules";
import { useDraft } from "../sheet/draft";
import { MineEditor, SubmitMine } from "../sheet/SheetTools";
import { Hunt } from "./Hunt";
import {
  type Game,
  isBuilding,
  isValidGame,
  judgeSolution,
  type Move,
  newGame,
  positionOf,
  withMove,
} from "./rules";
import { SetupForm } from "./SetupForm";
import { ifWrongAt, logOf, voiceFor } from "./wording";

const KEY = "referee.game";
const DRAFT = "referee.entry";

/** What differs between the served pages and the single file. */
export interface Site {
  Bar(props: { title: string; children?: ComponentChildren }): ComponentChildren;
  /** The address of the page that makes a challenge. */
  challenge: string;
  /** The address of the single file, unless this is that file. */
  file?: string;
}

interface Session {
  game: Game;
  /** Whether the hunter on turn has taken the phone, to enter a solution. */
  isSolving: boolean;
}

interface Props {
  game: Game;
  advance(game: Game | null, isSolving?: boolean): void;
}

export function Referee({ site }: { site: Site }) {
  const [session, keep, isDamaged] = useStored<Session | null>(
    KEY,
    null,
    (kept) => kept === null || isValidGame(kept.game),
  );
  // Every step deletes what was being entered, so that no secret draft is left in storage.
  const advance = (game: Game | null, isSolving = false) => {
    removeStored(DRAFT);
    keep(game && { game, isSolving });
    scrollTo(0, 0);
  };
  return (
    <>
      <site.Bar title={t("[a page that answers in place of a quiz master] Referee")}>
        {isUnsaved(KEY) && <span class="unsaved">{t("Do not reload")}</span>}
        <RulesButton>
          {t(
            `Each hunter works on a sheet of their own, from the box or on paper. The Referee
            answers, keeps the turns and tries, and judges solutions.`,
          )}
        </RulesButton>
        {session && !isBuilding(session.game) && !session.isSolving && (
          <Menu game={session.game} advance={advance} />
        )}
      </site.Bar>
      {session ? (
        <GameInProgress {...session} advance={advance} />
      ) : (
        <SetupForm site={site} isDamaged={isDamaged} onStart={(setup) => advance(newGame(setup))} />
      )}
    </>
  );
}

function GameInProgress({ game, isSolving, advance }: Props & Session) {
  useWakeLock();
  const { setup, mines } = game;
  const pieces = piecesInPlay(setup);
  const voice = voiceFor(setup.names);
  const brief = voice.shortened();
  const position = positionOf(game);

  if (isBuilding(game)) {
    const builder = mines.length;
    const [reader, headline, purpose] = {
      shared: [
        t("[follows “Only for”] the mine's builder"),
        t("[put its gems into the phone] Enter the mine."),
        t("[“it” is a mine] It stays hidden until the game ends."),
      ],
      master: [
        t("[follows “Only for”] the quiz master"),
        t("[put its gems into the phone] Enter your mine."),
        t("[“it” is a mine] Copy it from your board, gem by gem."),
      ],
      duel: [
        voice.name(builder),
        t("{who, name}'s mine.", { who: brief.who(builder) }),
        t("[“it” is a mine] Build it for {who, name} to hunt.", { who: brief.who(1 - builder) }),
      ],
    }[setup.kind] as [string, string, string];
    return (
      <CoveredEntry
        key={`mine ${builder}`}
        {...{ pieces, reader, headline, purpose }}
        ifWrong={null}
        isSecond={builder > 0}
        onEnter={(mine) => advance({ ...game, mines: [...mines, mine] })}
        onCancel={() => advance(null)}
      />
    );
  }
  if (isSolving) {
    return (
      <CoveredEntry
        key="solution"
        pieces={pieces}
        reader={
          setup.kind === "master"
            ? t("[follows “Only for”] {who, name} and the quiz master", {
                who: voice.who(position.turn),
              })
            : voice.name(position.turn)
        }
        headline={t("{who, name}'s solution.", { who: brief.who(position.turn) })}
        purpose={t(
          `[“it” is a solution] Enter it unseen. Afterwards it is wiped, and the others learn only
          whether it was right.`,
        )}
        ifWrong={ifWrongAt(setup, position)}
        onEnter={(solution) => advance(withMove(game, judgeSolution(game, solution)))}
        onCancel={() => advance(game)}
      />
    );
  }
  return (
    <Hunt
      game={game}
      position={position}
      voice={voice}
      play={(move) => advance(withMove(game, move))}
      onSolve={() => advance(game, true)}
      onAgain={() => advance(newGame(setup))}
      onSetUp={() => advance(null)}
    />
  );
}

function Menu({ game, advance }: Props) {
  const [dialog, setDialog] = useState<"menu" | "resign" | "stop" | null>(null);
  const close = () => setDialog(null);
  const voice = voiceFor(game.setup.names);
  const position = positionOf(game);
  const who = voice.shortened().who(position.turn);
  const play = (move: Move) => () => advance(withMove(game, move));
  return (
    <>
      <LogButton lines={logOf(position.events, voice)} />
      {!position.winners && (
        <Button kind="nav" onTap={() => setDialog("menu")}>
          {t("[the game] Leave")}
        </Button>
      )}
      {dialog === "menu" && (
        <Dialog title={t("Leave the game")} onClose={close}>
          <p>
            {t("A hunter can give up on their turn. To take a break, just put the phone away.")}
          </p>
          <Button onTap={() => setDialog("resign")}>{t("{who, name} gives up", { who })}</Button>
          <Button onTap={() => setDialog("stop")}>{t("End the game for everyone")}</Button>
        </Dialog>
      )}
      {dialog === "resign" && (
        <Confirm
          title={t("[of the game] Put {who, name} out?", { who })}
          yes={t("Give up")}
          onYes={play({ type: "resign" })}
          onClose={close}
        >
          <p>{t("[one hunter, who gives up] They get no more turns.")}</p>
        </Confirm>
      )}
      {dialog === "stop" && (
        <Confirm
          title={t("End the game?")}
          yes={t("[the game] End it")}
          onYes={play({ type: "stop" })}
          onClose={close}
        >
          <p>{t("The gems are shown to everyone, and the hunt cannot go on.")}</p>
        </Confirm>
      )}
    </>
  );
}

/** Keeps the screen on. Browsers allow it only on HTTPS and for local pages, and may refuse. */
function useWakeLock(): void {
  useEffect(() => {
    let held: Promise<WakeLockSentinel | null> | undefined;
    // The browser releases the lock whenever the page is hidden.
    const hold = () => {
      if (!document.hidden) held = navigator.wakeLock?.request("screen").catch(() => null);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      held?.then((lock) => lock?.release());
    };
  }, []);
}

interface EntryProps {
  pieces: string[];
  reader: string;
  headline: string;
  purpose: string;
  /** Says what a wrong solution costs. It is null when entering a mine. */
  ifWrong: string | null;
  /** Whether cancelling also loses a mine that is already hidden. */
  isSecond?: boolean;
  onEnter(mine: Mine): void;
  onCancel(): void;
}

/** Lets one player enter a mine or a solution, while a cover hides it from the others. */
function CoveredEntry({
  pieces,
  reader,
  headline,
  purpose,
  ifWrong,
  isSecond,
  onEnter,
  onCancel,
}: EntryProps) {
  const draft = useDraft(DRAFT);
  const [isLifted, setLifted] = useUncovered();
  const [isLeaving, setLeaving] = useState(false);
  const isBegun = isSecond || Object.keys(draft.mine).length > 0;
  const cancel = <Button onTap={isBegun ? () => setLeaving(true) : onCancel}>{t("Cancel")}</Button>;
  return (
    <>
      {isLifted ? (
        <MineEditor
          pieces={pieces}
          draft={draft}
          isSolution={ifWrong !== null}
          headline={headline}
          actions={(explain, sheet) => (
            <>
              {cancel}
              <SubmitMine
                sheet={sheet}
                ifWrong={ifWrong}
                explain={explain}
                onYes={() => onEnter(draft.mine)}
              />
            </>
          )}
        />
      ) : (
        <Cover reader={reader} headline={headline} detail={purpose}>
          {cancel}
          <Button primary onTap={() => setLifted(true)}>
            {t("Lift the cover")}
          </Button>
        </Cover>
      )}
      {isLeaving && (
        <Confirm
          title={t("Wipe the gems?")}
          yes={t("[the gems] Wipe them")}
          onYes={onCancel}
          onClose={() => setLeaving(false)}
        >
          <p>
            {ifWrong
              ? t("It costs no try, and it is still your turn.")
              : t("You go back to the setup, and no mine is kept.")}
          </p>
        </Confirm>
      )}
    </>
  );
}
