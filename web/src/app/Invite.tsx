import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Copyable } from "../ui/Copyable";
import { Refusal, request } from "./api";
import { useAsking } from "./asking";
import { Refused } from "./Page";
import type { Invite as Link } from "./server.gen";

const QUIET_ZONE = 4;
const ONLY_HERE =
  "Only a browser on the computer that runs prismbox can do that. If this is one, reload the page.";

export function Invite({ id }: { id: string }) {
  return <Invitation label="Invite link" load={() => request("GET", `tables/${id}/invite`)} />;
}

/** A link for another device, with its QR code and the switch that lets that device in. */
export function Invitation({ label, load }: { label: string; load(): Promise<unknown> }) {
  const [invite, setInvite] = useState<Link | null>(null);
  const [ask, refusal] = useAsking();
  const show = async () => setInvite((await load()) as Link);
  useEffect(() => ask(show), []);
  const wifi = invite?.wifi;
  const switchWifi = (way: string) => ask(() => flip(`${wifi?.switch}/${way}`).then(show));

  return (
    <div class="invite">
      {invite?.qr && <QrCode rows={invite.qr} of={label.toLowerCase()} />}
      {invite?.qr && (
        <p class="note">
          Scan it with a phone{invite.is_public ? "" : " on the same network"}, or send the link.
        </p>
      )}
      {invite && !invite.qr && (
        <p>
          For now, only this computer can follow this link. Open prismbox to your Wi-Fi, and phones
          can too.
        </p>
      )}
      {wifi && !wifi.is_open && (
        <Button primary onTap={() => switchWifi("open")}>
          Open to my Wi-Fi
        </Button>
      )}
      {invite && <Copyable label={label} text={invite.url} />}
      {wifi?.is_open && (
        <p class="note">
          Anyone on this network can reach prismbox until you stop it. If a phone cannot, check this
          computer's firewall.{" "}
          <Button kind="link" onTap={() => switchWifi("close")}>
            Close to my Wi-Fi
          </Button>
        </p>
      )}
      <Refused message={refusal} />
    </div>
  );
}

/** The switch has a port of its own, which is new each time that the server starts. */
async function flip(url: string): Promise<void> {
  const reply = await fetch(url, { method: "POST" }).then(
    (response) => response.json(),
    () => ({ error: { code: "host_only", message: ONLY_HERE } }),
  );
  if (reply.error) throw new Refusal(reply.error.code, reply.error.message);
}

function QrCode({ rows, of }: { rows: string[]; of: string }) {
  const size = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) =>
    [...row].map((bit, x) => (bit === "1" ? `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={`QR code of the ${of}`}>
      <path d={squares.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}
