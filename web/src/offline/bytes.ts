/** Unpacks and checks files, in the page and in its workers. */

export function inflated(file: Blob, type = ""): Response {
  const stream = file.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}

/** Returns a URL from which the compressed script can be imported, or a worker started. */
export async function scriptUrl(file: Blob): Promise<string> {
  const script = await inflated(file).arrayBuffer();
  return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}

/** Only a secure origin has this. */
export async function sha256Of(bytes: BufferSource): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
