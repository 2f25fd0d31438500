import { type Game, type Options, queryOf } from "../../app/games";
import { SITE } from "../site";

/** Says that a room needs a server, and leads to the site's own, or tells how to start one. */
export function OwnPhones({ game, options }: { game: Game; options: Options }) {
  const { server } = SITE;
  return (
    <section class="panel own-phones">
      <p>
        <b>Friends share this device,</b> and a cover hides each one's secrets. To play on your own
        phones, you need a server.
      </p>
      {server && (
        <a class="button" href={`${server}new/${game.id}?${queryOf(game, options)}`}>
          Open a room at {new URL(server).host}
        </a>
      )}
      <details>
        <summary>How to host a room{server && " yourself"}</summary>
        <ol>
          <li>On a computer with Python and pipx, get a copy of prismbox's code.</li>
          <li>
            In its folder, run <code>pipx install .</code> and then <code>prismbox serve</code>.
          </li>
          <li>
            In the page that opens, choose <b>Play with friends</b>, then <b>Open to my Wi-Fi</b>.
            Friends scan its QR code.
          </li>
          <li>
            For friends far away, install Cloudflare's <code>cloudflared</code>, and run{" "}
            <code>prismbox serve --share</code> instead.
          </li>
        </ol>
      </details>
    </section>
  );
}
