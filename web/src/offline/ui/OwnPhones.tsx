import { type Game, type Options, queryOf } from "../../app/games";
import { t } from "../../locales";
import { rich } from "../../locales/rich";
import { SITE } from "../site";

const command = (text: string) => <code translate={false}>{text}</code>;

/** Says that a room needs a server, and leads to the site's own, or tells how to start one. */
export function OwnPhones({ game, options }: { game: Game; options: Options }) {
  const { server } = SITE;
  return (
    <section class="panel own-phones">
      <p>
        {rich(`<b>Friends share this device,</b> and a cover hides each one's secrets. To play on
          your own phones, you need a server.`)}
      </p>
      {server && (
        <a class="button" href={`${server}new/${game.id}?${queryOf(game, options)}`}>
          {t("Open a room at {host, label}", { host: new URL(server).host })}
        </a>
      )}
      <details>
        <summary>{server ? t("How to host a room yourself") : t("How to host a room")}</summary>
        <ol>
          <li>{t("On a computer with Python and pipx, get a copy of prismbox's code.")}</li>
          <li>
            {rich("In its folder, run {install} and then {serve}.", {
              install: command("pipx install ."),
              serve: command("prismbox serve"),
            })}
          </li>
          <li>
            {rich(`In the page that opens, choose <b>Play with friends</b>, then <b>Open to my
              Wi-Fi</b>. Friends scan its QR code.`)}
          </li>
          <li>
            {rich(
              "For friends far away, install Cloudflare's {program}, and run {share} instead.",
              { program: command("cloudflared"), share: command("prismbox serve --share") },
            )}
          </li>
        </ol>
      </details>
    </section>
  );
}
