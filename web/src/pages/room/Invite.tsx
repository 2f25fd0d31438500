import { useEffect, useState } from "preact/hooks";
import { ErrorMessage } from "../../app/Page";
import { t, verbatim } from "../../locales";
import { rich } from "../../locales/rich";
import { transport } from "../../transport";
import type { Invite as Link } from "../../transport/calls.gen";
import { useAsking } from "../../transport/hooks";
import { Button, Copyable } from "../../ui/controls";

/** The blank margin that a QR code needs, in squares. */
const QUIET_ZONE = 4;
const CHECK_TUNNEL_EVERY = 5000;

export function Invite({ id }: { id: string }) {
  const load = () => transport.call("invite", { table_id: id });
  return <LinkWithQrCode label={t("Invite link")} load={load} isInvite />;
}

interface LinkProps {
  label: string;
  load(): Promise<Link>;
  /** A room's link, unlike a seat's, can stay on show for long, and is the same at each load. */
  isInvite?: boolean;
}

/** Shows a link for another device, its QR code, and the switch that opens prismbox to Wi-Fi. */
export function LinkWithQrCode({ label, load, isInvite }: LinkProps) {
  const [invite, setInvite] = useState<Link | null>(null);
  const [ask, refusal] = useAsking();
  const show = async () => setInvite(await load());
  useEffect(() => ask(show), []);
  const wifi = invite?.wifi;
  const tunnel = invite?.tunnel;
  // Only the host's own browser is told of a tunnel, so these requests never go through one.
  const checksTunnel = isInvite && (tunnel === "up" || tunnel === "down");
  useEffect(() => {
    if (!checksTunnel) return;
    const checking = setInterval(() => show().catch(() => {}), CHECK_TUNNEL_EVERY);
    return () => clearInterval(checking);
  }, [checksTunnel]);
  const switchWifi = (way: "open" | "close") =>
    ask(() => transport.switchWifi(wifi?.switch ?? "", way).then(show));

  const command = <code>{verbatim("prismbox serve --share")}</code>;

  return (
    <div class="invite">
      {tunnel === "down" && (
        <p role="status">
          {rich(
            `<b>The link for distant friends is down.</b> If it does not come back, start
            {command} again for a new one.`,
            { command },
          )}
        </p>
      )}
      {invite?.qr && (
        <QrCode
          rows={invite.qr}
          label={t("[link is such as “Invite link”] QR code: {link}", { link: label })}
        />
      )}
      {invite?.qr && <p class="note">{howToUse(invite)}</p>}
      {invite && !invite.qr && (
        <p>
          {t(`For now, only this computer can follow this link. Open prismbox to your Wi-Fi, and
          phones can too.`)}
        </p>
      )}
      {wifi && !wifi.is_open && (
        <Button primary onTap={() => switchWifi("open")}>
          {t("Open to my Wi-Fi")}
        </Button>
      )}
      {invite && <Copyable label={label} text={invite.url} />}
      {wifi?.is_open && (
        <p class="note">
          {t(`Anyone on this network can reach prismbox until you stop it. If a phone cannot,
          check this computer's firewall.`)}{" "}
          <Button kind="link" onTap={() => switchWifi("close")}>
            {t("Close to my Wi-Fi")}
          </Button>
        </p>
      )}
      {isInvite && tunnel === "off" && (
        <p class="note">
          {rich(
            `Friends far away? Restart with {command} for a link that works from anywhere. This
            room is kept.`,
            { command },
          )}
        </p>
      )}
      <ErrorMessage message={refusal} />
    </div>
  );
}

function howToUse({ tunnel, is_public }: Link): string {
  if (tunnel === "up") return t("Scan it with a phone, or send the link to friends anywhere.");
  if (is_public) return t("Scan it with a phone, or send the link.");
  return t("Scan it with a phone on the same network, or send the link.");
}

function QrCode({ rows, label }: { rows: string[]; label: string }) {
  const size = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) =>
    [...row].map((bit, x) => (bit === "1" ? `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}
