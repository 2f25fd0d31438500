/** Workers use this too, so it is apart from `bytes.ts`, which has messages. */
export function hexOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
