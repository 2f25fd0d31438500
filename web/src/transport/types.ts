import { LANGUAGE, t } from "../locales";
import type { Calls, Snapshot } from "./calls.gen";

/** Carries the page's calls to the table core, and its snapshots back. */
export interface Transport {
  /** Makes one of the calls in `prismbox.tables.calls`. It rejects with a Refusal. */
  call<N extends CallName>(name: N, args: Args<N>, caller?: Caller): Promise<Reply<N>>;
  /** Gives a snapshot at once and at each change, with the events after the first `since`. */
  subscribe(table: string, since: number, caller: Caller, listener: Listener): Unsubscribe;
  /** Opens the server to its Wi-Fi or closes it, at the address that an invite gave. */
  switchWifi(address: string, way: "open" | "close"): Promise<void>;
}

export type CallName = keyof Calls;
export type Args<N extends CallName> = Calls[N]["args"];
export type Reply<N extends CallName> = Calls[N]["reply"];

/** Without a token, the caller is a spectator. */
export interface Caller {
  token?: string | null;
  /** Picks among the people who share the token. */
  seat?: number | null;
}

export interface Listener {
  onSnapshot(snapshot: Snapshot): void;
  /** No more snapshots will come. */
  onLost(): void;
}

export type Unsubscribe = () => void;

const BUSY = ["server_busy", "too_many", "too_slow"];

/** Why a call failed. Its message is fit to show. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    /** The same for programs, if it is Python's. */
    readonly english?: string,
  ) {
    super(message);
  }

  /** Whether the same call may succeed later. */
  get isTemporary(): boolean {
    return this.mayHaveArrived || BUSY.includes(this.code);
  }

  /** Whether the call may have taken effect all the same. */
  get mayHaveArrived(): boolean {
    return ["unreachable", "store_unavailable"].includes(this.code);
  }
}

/** A reply that may be a refusal. `message` is always English, and `text` is the page's own. */
export interface Refused {
  error?: { code: string; message: string; text?: string };
}

export function refusalOf({ code, message, text }: NonNullable<Refused["error"]>): Refusal {
  // A server that is too busy to read a request cannot know that it is a page's.
  const isUntranslated = !text && LANGUAGE !== "en" && BUSY.includes(code);
  const words = isUntranslated ? t("The server is busy. Try again in a moment.") : text;
  return new Refusal(code, words ?? message, message);
}
