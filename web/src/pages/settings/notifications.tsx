/** A system notification on the player's turn, if they have asked for one. */

import { useEffect, useState } from "preact/hooks";
import { hrefOf } from "../../app/address";
import { IS_OFFLINE } from "../../app/edition";
import { t, unmarked } from "../../locales";
import { Switch } from "../../ui/controls";
import { readStored, useStored } from "../../ui/storage";

const KEY = "notifications";
const BLOCKED = t(
  "This browser blocks notifications from prismbox. Allow them in its site settings.",
);
const MISSING = t("This browser has no notifications here. Most need an https address for them.");

function isOffered(): boolean {
  return isSecureContext && "Notification" in window;
}

function isAllowed(): boolean {
  return isOffered() && Notification.permission === "granted";
}

/** In the offline edition, a player waits only for bots, and so has no need of it. */
export function NotificationSwitch() {
  const [isWanted, setWanted] = useStored(KEY, false);
  const [refusal, setRefusal] = useState<string | null>(null);
  if (IS_OFFLINE) return null;
  const change = async (isOn: boolean) => {
    if (isOn && isOffered()) await Notification.requestPermission();
    setWanted(isOn && isAllowed());
    setRefusal(!isOn || isAllowed() ? null : isOffered() ? BLOCKED : MISSING);
  };
  return (
    <>
      <Switch checked={isWanted && isAllowed()} onChange={change}>
        {t("Notify me of my turn while I am elsewhere")}
      </Switch>
      {refusal && (
        <p class="warning" role="alert">
          {refusal}
        </p>
      )}
    </>
  );
}

/** Resolves to the notifications that it has shown. */
async function notify(title: string, options: NotificationOptions): Promise<Notification[]> {
  try {
    const shown = new Notification(title, options);
    shown.onclick = () => focus();
    return [shown];
  } catch {
    // On Android, only a service worker can show one.
    const worker = await navigator.serviceWorker.register(hrefOf("page/notifier.js"));
    const starting = worker.installing ?? worker.waiting;
    while (starting && !worker.active)
      await new Promise((resolve) => starting.addEventListener("statechange", resolve));
    await worker.showNotification(title, { ...options, data: location.href });
    return worker.getNotifications(options);
  }
}

/** Notifies when `text` comes or changes, unless the player is looking. Looking takes it away. */
export function useNotification(text: string | null, game: string, tableId: string): void {
  useEffect(() => {
    const isLooking = !document.hidden && document.hasFocus();
    if (IS_OFFLINE || !text || isLooking || !readStored(KEY, false) || !isAllowed()) return;
    // Two tabs at one table give one notification, as they share its tag.
    const shown = notify(unmarked(text), {
      body: game,
      tag: tableId,
      icon: hrefOf("page/icon.svg"),
    });
    const close = async () => {
      for (const each of await shown.catch(() => [])) each.close();
    };
    const closeIfSeen = () => document.hidden || close();
    addEventListener("focus", closeIfSeen);
    document.addEventListener("visibilitychange", closeIfSeen);
    return () => {
      removeEventListener("focus", closeIfSeen);
      document.removeEventListener("visibilitychange", closeIfSeen);
      close();
    };
  }, [text]);
}
