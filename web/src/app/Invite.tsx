import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Copyable } from "../ui/Copyable";
import { request } from "./api";
import { useAsking } from "./asking";
import { Refused } from "./Page";
import type { Invite as Invitation } from "./server.gen";

const QUIET_ZONE = 4;

export function Invite({ id }: { id: string }) {
  const [invite, setInvite] = useState<Invitation | null>(null);
  const [ask, refusal] = useAsking();
  const load = async () => setInvite(await request<Invitation>("GET", `tables/${id}/invite`));
  useEffect(() => ask(load), [id]);
  const switchWifi = (method: string) => ask(() => request(method, "wifi").then(load));

  return (
    <div class="invite">
      {invite?.qr && <QrCode rows={invite.qr} />}
      {invite?.qr && (
        <p class="note">Scan it with a phone on the same network, or send the link.</p>
      )}
      {invite && !invite.qr && (
        <p>
          For now, only this computer can reach the table. Open it, and phones on your Wi-Fi can
          join by a link or a QR code.
        </p>
      )}
      {invite?.wifi === "closed" && (
        <Button primary onTap={() => switchWifi("PUT")}>
          Open to my Wi-Fi
        </Button>
      )}
      {invite && <Copyable label="Invite link" text={invite.url} />}
      {invite?.wifi === "open" && (
        <p class="note">
          Anyone on this network can reach prismbox until you stop it. If a phone cannot, check this
          computer's firewall.{" "}
          <Button kind="link" onTap={() => switchWifi("DELETE")}>
            Close to my Wi-Fi
          </Button>
        </p>
      )}
      <Refused message={refusal} />
    </div>
  );
}

function QrCode({ rows }: { rows: string[] }) {
  const size = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) =>
    [...row].map((bit, x) => (bit === "1" ? `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code of the invite link"
    >
      <path d={squares.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}
