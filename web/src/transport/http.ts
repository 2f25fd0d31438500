/** The Transport to a server: calls go over HTTP, and snapshots come by a WebSocket. */
import { urlOf } from "../app/address";
import { parseReply, t } from "../locales";
import type { Snapshot } from "./calls.gen";
import { ROUTES } from "./routes.gen";
import {
  type Caller,
  type CallName,
  Refusal,
  type Refused,
  refusalOf,
  type Transport,
} from "./types";

const TIMEOUT = 8000;
/** A compile of the solver takes half a minute, and longer on a small or busy computer. */
const SLOW_TIMEOUT = 180_000;
const SLOW_CALLS: CallName[] = [
  "review",
  "insight",
  "try_again",
  "study_record",
  "waves_hint",
  "waves_deduction",
  "waves_analysis",
  "waves_steps",
  "waves_next_step",
  "waves_puzzle",
];
/** Asks for refusals that can be translated. See `server/replies.py`. */
const ACCEPT = { Accept: "application/json; text=keys" };
const PING_EVERY = 10_000;
const PONG_WITHIN = 5000;
const UNREACHABLE = t("The server cannot be reached. Is prismbox still running?");
const HOST_ONLY = t(`Only a browser on the computer that runs prismbox can do that. If this is one,
          reload the page.`);

export const httpTransport: Transport = {
  call(name, args, caller = {}) {
    const [url, request] = requestFor(name, args, caller);
    const signal = AbortSignal.timeout(SLOW_CALLS.includes(name) ? SLOW_TIMEOUT : TIMEOUT);
    return fetchJson(url, { ...request, signal }, new Refusal("unreachable", UNREACHABLE));
  },

  subscribe(table, since, caller, { onSnapshot, onLost }) {
    const socket = new WebSocket(urlOf(`api/tables/${table}/live`).href.replace("http", "ws"));
    let pongTimer = 0;
    // A phone that slept may hold a dead socket that never says so. The check goes by the socket,
    // since a tunnel may count requests.
    const ping = () => {
      if (document.hidden || pongTimer) return;
      if (socket.readyState === WebSocket.OPEN) socket.send("ping");
      pongTimer = setTimeout(onLost, PONG_WITHIN);
    };
    const pinging = setInterval(ping, PING_EVERY);
    document.addEventListener("visibilitychange", ping);
    addEventListener("online", ping);
    socket.onopen = () => socket.send(JSON.stringify({ ...caller, since }));
    socket.onmessage = ({ data }) => {
      clearTimeout(pongTimer);
      pongTimer = 0;
      const received = data === "pong" ? null : parseReply<Snapshot & Refused>(data);
      // After an error, the server closes the socket.
      if (received && !received.error) onSnapshot(received);
    };
    socket.onclose = onLost;
    return () => {
      clearInterval(pinging);
      clearTimeout(pongTimer);
      document.removeEventListener("visibilitychange", ping);
      removeEventListener("online", ping);
      socket.onclose = socket.onmessage = null;
      socket.close();
    };
  },

  switchWifi(address, way) {
    return fetchJson(
      `${address}/${way}`,
      { method: "POST", headers: ACCEPT },
      new Refusal("host_only", HOST_ONLY),
    );
  },
};

/** Puts each argument where `server/routes/endpoints.py` looks for it. */
function requestFor(name: CallName, args: object, caller: Caller): [URL, RequestInit] {
  const [method, route, bodyFields] = ROUTES[name];
  const { file, query, ...rest } = args as Record<string, string | undefined>;
  const url = urlOf(route.replace(/{(\w+)}/g, (_, key) => encodeURIComponent(rest[key] ?? "")));
  url.search = query ?? "";
  const fields: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(rest)) {
    if (bodyFields?.includes(key)) fields[key] = value;
    else if (value !== undefined && !route.includes(`{${key}}`)) url.searchParams.set(key, value);
  }
  if (typeof caller.seat === "number") url.searchParams.set("seat", String(caller.seat));
  const headers = new Headers({ "Content-Type": "application/json", ...ACCEPT });
  if (caller.token) headers.set("Authorization", `Bearer ${caller.token}`);
  return [url, { method, headers, body: file ?? (bodyFields && JSON.stringify(fields)) }];
}

async function fetchJson<T>(url: URL | string, request: RequestInit, ifLost: Refusal): Promise<T> {
  const reply = await fetch(url, request)
    .then((response) => response.text())
    .then(parseReply<T & Refused>)
    .catch(() => Promise.reject(ifLost));
  if (reply?.error) throw refusalOf(reply.error);
  return reply;
}
