import type { Refusal, Transport } from "./types";

export { Refusal } from "./types";

/** In milliseconds, before each further try. */
const RESEND_AFTER = [400, 1500];

/** The page's only way to the table core. Each edition's entry point sets it. */
export let transport: Transport;

export function setTransport(chosen: Transport): void {
  transport = chosen;
}

/** Sends a change again if its reply is lost. The core takes the same change twice as once. */
export async function withResend<T>(send: () => Promise<T>): Promise<T> {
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
