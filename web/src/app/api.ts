const TIMEOUT = 8000;
/** A compile of the solver takes half a minute, and longer on a small or busy computer. */
export const SLOW_WORK = 180_000;
/** In milliseconds, before each further try of a change. */
const RESEND_AFTER = [400, 1500];
const UNREACHABLE = "The server cannot be reached. Is prismbox still running?";
const PASSING = ["unreachable", "store_unavailable", "server_busy", "too_many", "too_slow"];

export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }

  /** Whether the same request may succeed later. */
  get isPassing(): boolean {
    return PASSING.includes(this.code);
  }

  /** Whether the server may have done it all the same. */
  get mayHaveArrived(): boolean {
    return ["unreachable", "store_unavailable"].includes(this.code);
  }
}

interface Sent {
  token?: string | null;
  /** Sent as JSON, unless it is a file. */
  body?: unknown;
  /** In milliseconds, for work that is known to be slow. */
  timeout?: number;
}

/** Rejects with a Refusal, whose message is fit to show. */
export async function request<T>(method: string, path: string, sent: Sent = {}): Promise<T> {
  const headers = new Headers({ "Content-Type": "application/json" });
  if (sent.token) headers.set("Authorization", `Bearer ${sent.token}`);
  let reply: { error?: { code: string; message: string } } | null;
  try {
    const body = sent.body instanceof Blob ? sent.body : JSON.stringify(sent.body);
    const response = await fetch(`/api/${path}`, {
      method,
      headers,
      body,
      signal: AbortSignal.timeout(sent.timeout ?? TIMEOUT),
    });
    reply = await response.json();
  } catch {
    throw new Refusal("unreachable", UNREACHABLE);
  }
  if (reply?.error) throw new Refusal(reply.error.code, reply.error.message);
  return reply as T;
}

/** The server takes the same change twice as once, so one whose reply is lost goes again. */
export async function resending<T>(send: () => Promise<T>): Promise<T> {
  for (const pause of RESEND_AFTER) {
    try {
      return await send();
    } catch (error) {
      if (!(error as Refusal).mayHaveArrived) throw error;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
  return send();
}
