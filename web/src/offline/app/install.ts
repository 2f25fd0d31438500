/** Makes the site an app: its service worker and updates, the home screen, and lasting storage. */
import { urlOf } from "../../app/address";
import { catalogueUrl, LANGUAGE } from "../../locales/catalogue";
import { readStored, writeStored } from "../../ui/storage";
import { setStatus, status } from "../status";
import { onDemandCacheFor } from "./cache";
import { downloadAll } from "./downloads";

const RETRY = 15_000;
const UPDATE_EVERY = 3_600_000;
const TAKE_OVER_WITHIN = 2000;
const ASK_AGAIN_AFTER = 7 * 86_400_000;

/** Returns this site's own. It rejects on plain HTTP, and when storage is blocked. */
async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await navigator.serviceWorker.getRegistration();
  return found?.scope === urlOf("/").href ? found : undefined;
}

/** Has a downloaded update take over, unless another tab is open. Returns whether it has. */
export async function applyUpdate(): Promise<boolean> {
  const { waiting, active } = (await ownRegistration().catch(() => undefined)) ?? {};
  if (!waiting || !active) return false;
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: isAlone }) => isAlone || resolve(false);
    // However late this comes, the old build's files are gone, so its page cannot go on.
    waiting.addEventListener("statechange", () => {
      if (waiting.state !== "activated") return;
      resolve(true);
      location.reload();
    });
    waiting.postMessage("take over", [port2]);
    setTimeout(() => resolve(false), TAKE_OVER_WITHIN);
  });
}

/** Downloads the rest of the site, and then has a service worker serve it. It keeps trying. */
export async function prepareForOffline(): Promise<void> {
  const isSupported = await ownRegistration().then(
    () => true,
    () => false,
  );
  if (!isSupported) return setStatus({ offline: "unsupported" });
  const onFirstNeed = () => status.offline === "no room" || setStatus({ offline: "downloading" });
  if (!(await downloadAll(onFirstNeed))) setStatus({ offline: "no room" });
  else if (
    await keepLanguage()
      .then(register)
      .catch(() => false)
  )
    return setStatus({ offline: "ready", download: null });
  else setStatus({ offline: "downloading", download: "cut" });
  setTimeout(prepareForOffline, RETRY);
}

/** On a first visit, the page's catalogue came before there was a service worker to keep it. */
async function keepLanguage(): Promise<void> {
  const cache = await caches.open(onDemandCacheFor(urlOf("/")));
  const url = catalogueUrl(LANGUAGE);
  if (url && !(await cache.match(url))) await cache.add(url);
}

/** Returns whether a service worker has every file. */
async function register(): Promise<boolean> {
  const known = await ownRegistration();
  const registration = known?.active
    ? known
    : await navigator.serviceWorker.register(urlOf("service-worker.js"));
  const first = registration.active ? null : (registration.installing ?? registration.waiting);
  while (first && !["activated", "redundant"].includes(first.state))
    await new Promise((resolve) => first.addEventListener("statechange", resolve, { once: true }));
  if (!registration.active) return false;
  watchForUpdates(registration);
  return true;
}

function watchForUpdates(registration: ServiceWorkerRegistration): void {
  const note = () => setStatus({ hasUpdate: registration.waiting !== null });
  const follow = () => registration.installing?.addEventListener("statechange", note);
  registration.addEventListener("updatefound", follow);
  follow();
  note();
  // A browser looks for an update only when a page loads, and an app may stay open for weeks.
  const look = () => registration.update().catch(() => {});
  let lookedAt = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (Date.now() - lookedAt < UPDATE_EVERY) return;
    lookedAt = Date.now();
    look();
  });
  addEventListener("online", look);
}

export function offerInstall(): void {
  addEventListener("beforeinstallprompt", (event) => {
    const install = () => {
      (event as Event & { prompt(): void }).prompt();
      setStatus({ install: null });
    };
    setStatus({ install });
  });
  addEventListener("appinstalled", () => {
    setStatus({ install: null });
    askToPersist();
  });
}

/** Only Safari has this field. On an iPhone or iPad, it offers no way to install but by hand. */
export function needsInstallHint(): boolean {
  return (
    (navigator as { standalone?: boolean }).standalone === false && navigator.maxTouchPoints > 0
  );
}

/** Asks the browser never to clear the site's storage. Returns whether it agrees. */
export async function askToPersist(): Promise<boolean> {
  writeStored("asked to persist", Date.now());
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

/** Firefox puts the question to the player, so it is not asked at every game. */
export function askToPersistIfDue(): void {
  if (Date.now() - readStored("asked to persist", 0) > ASK_AGAIN_AFTER) askToPersist();
}
