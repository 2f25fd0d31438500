/** Unpacks and checks files, in the page and in its workers. */
import { hexOf } from "../app/hex";

const PART = 2 ** 16;

/** Makes garbage of a buffer that something else still refers to. */
export function release(bytes: ArrayBuffer): void {
  structuredClone(bytes, { transfer: [bytes] });
}

/**
 * A start leaves 50 MB of garbage, which an idle worker would keep for minutes. Asking for a large
 * buffer makes Chromium collect it, and there a buffer that is never touched takes no memory itself.
 */
export function collectGarbage(): void {
  // Only Chromium has this. Another engine might fill the buffer with zeros.
  if (!("userAgentData" in navigator)) return;
  try {
    for (let times = 0; times < 2; times++) Reflect.construct(ArrayBuffer, [2 ** 27]);
  } catch {
    // A browser collects its garbage before it refuses.
  }
}

export async function inflated(file: Blob): Promise<Uint8Array<ArrayBuffer>> {
  // Not `file.stream()`: in a worker of Firefox, it stalls for good when garbage is collected.
  const packed = await file.arrayBuffer();
  // A gzip file ends with the size of its content.
  const whole = new Uint8Array(new DataView(packed).getUint32(packed.byteLength - 4, true));
  const source = new ReadableStream({
    start(queue) {
      for (let at = 0; at < packed.byteLength; at += PART)
        queue.enqueue(new Uint8Array(packed).subarray(at, at + PART));
      queue.close();
    },
  });
  const reader = source.pipeThrough(new DecompressionStream("gzip")).getReader();
  for (let at = 0, part = await reader.read(); !part.done; part = await reader.read()) {
    whole.set(part.value, at);
    at += part.value.length;
  }
  return whole;
}

/** Returns a URL from which the compressed script can be imported, or a worker started. */
export async function scriptUrl(file: Blob): Promise<string> {
  return URL.createObjectURL(new Blob([await inflated(file)], { type: "text/javascript" }));
}

/** Only a secure origin has this. */
export async function sha256Of(bytes: BufferSource): Promise<string> {
  return hexOf(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)));
}
