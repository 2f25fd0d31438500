export function inflated(file: Blob, type = ""): Response {
  const stream = file.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}

/** Returns a URL from which the compressed script can be imported, or a worker started. */
export async function scriptUrl(file: Blob): Promise<string> {
  const script = await inflated(file).arrayBuffer();
  return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}
