/** The service worker that shows notifications on Android. A tap on one brings its table up. */
export {};

// TypeScript cannot have the types of a page and of a service worker in one project.
declare const clients: {
  matchAll(options: object): Promise<{ url: string; focus(): Promise<unknown> }[]>;
  openWindow(url: string): Promise<unknown>;
};
type Tap = Event & { notification: Notification; waitUntil(work: Promise<unknown>): void };

async function open(url: string): Promise<unknown> {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  // A tab may be listed by the address that it was loaded at, and not the one that it shows.
  const tab = tabs.find((each) => each.url === url) ?? tabs[0];
  return tab ? tab.focus() : clients.openWindow(url);
}

addEventListener("notificationclick", (event) => {
  const tap = event as Tap;
  tap.notification.close();
  tap.waitUntil(open(tap.notification.data));
});
