import "./waiting.css";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { recall } from "../ui/kept";
import { counted } from "../ui/words";
import { useAsking } from "./asking";
import type { Connection } from "./connection";
import { botWords, type Game, HUMAN } from "./games";
import { Invite } from "./Invite";
import { NameField } from "./NameField";
import { HouseRules } from "./OptionField";
import { Refused } from "./Page";
import { type Held, hold } from "./seats";
import type { Snapshot } from "./server.gen";

interface Props {
  game: Game;
  connection: Connection;
  snapshot: Snapshot;
  onSeated(): void;
}

export function Waiting({ game, connection, snapshot, onSeated }: Props) {
  const [ask, refusal] = useAsking();
  const { seats, seat, host } = snapshot;
  const empty = seats.filter((each) => each.name === null).length;
  const fill = (at: number, kind: string) =>
    ask(() => connection.ask("PUT", `/seats/${at}`, { kind }));
  const join = (event: Event) => {
    event.preventDefault();
    ask(async () => {
      const { token } = await connection.ask<Held>("POST", "/join", { name: recall("name", "") });
      hold({ id: connection.id, token });
      onSeated();
    });
  };

  return (
    <main class="page columns">
      {seat !== null && (
        <section class="panel">
          <h2 class="large">Invite friends</h2>
          <Invite id={connection.id} />
        </section>
      )}
      {seat === null && (
        <form class="panel" onSubmit={join}>
          <div class="box-art">
            <game.drawn.Picture />
          </div>
          <h2 class="large">
            <bdi>{seats[host]?.name}</bdi> invites you
          </h2>
          <p>{game.blurb}</p>
          <NameField />
          <button type="submit" class="button primary">
            Take a seat
          </button>
          <p class="note">Or stay here without one, and watch.</p>
        </form>
      )}
      <section class="panel">
        <h2 class="large" aria-live="polite">
          Waiting for {counted(empty, "more player")}
        </h2>
        <ul class="sitters">
          {seats.map(({ name, kind, connected }, at) => (
            <li key={at} class={classes("sitter", { empty: name === null })}>
              <span class="avatar" aria-hidden="true">
                {at + 1}
              </span>
              <span class="sitter-name">
                <bdi>{name ?? "Empty seat"}</bdi>
                <span class="note">
                  {[
                    at === seat && "You",
                    at === host && "Host",
                    kind !== HUMAN && botWords(kind),
                    name !== null && !connected && at !== seat && "Away",
                  ]
                    .filter(Boolean)
                    .join(" · ")}
                </span>
              </span>
              {seat === host && name === null && (
                <Button kind="button small" onTap={() => fill(at, game.default_bot)}>
                  Add a bot
                </Button>
              )}
              {seat === host && kind !== HUMAN && (
                <Button kind="button small" onTap={() => fill(at, HUMAN)}>
                  Free the seat
                </Button>
              )}
            </li>
          ))}
        </ul>
        <p class="note">Play starts as soon as every seat is filled.</p>
        <Refused
          message={refusal ?? (connection.isLost ? "The connection is lost. Trying again…" : null)}
        />
        <HouseRules game={game} snapshot={snapshot} />
      </section>
    </main>
  );
}
