/** The page makes its own tokens, so that a lost reply cannot lose a seat. */
import { forgetAll, keep, recall } from "../ui/kept";
import { type Refusal, resending } from "./api";

const TOKEN_BYTES = 24;

type Unanswered = [purpose: string, token: string];

export function newToken(): string {
  // Unlike `randomUUID`, this is there on plain HTTP too.
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function unanswered(key: string): Unanswered {
  return recall<Unanswered>(key, ["", ""], Array.isArray);
}

/** The token is kept until the server answers, so the same purpose gets it after a reload too. */
export async function claim(
  key: string,
  purpose: string,
  send: (token: string) => Promise<void>,
): Promise<void> {
  const [asked, kept] = unanswered(key);
  const earlier = asked === purpose && kept;
  const token = earlier || newToken();
  keep(key, [purpose, token]);
  try {
    await resending(() => send(token));
  } catch (error) {
    if ((error as Refusal).code !== "bad_token") throw error;
    forgetAll(key);
    // The earlier token got in unanswered, and has been revoked since. They come as a newcomer.
    if (earlier) return claim(key, purpose, send);
    throw error;
  }
  forgetAll(key);
}
