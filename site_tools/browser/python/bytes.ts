/** Undoes `as_scripts` of bundle/scripts.py. */

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  // Ten times quicker, but only in browsers from 2025 on.
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

export function unpacked(pieces: string[]): Promise<ArrayBuffer> {
  const remaining = [...pieces];
  const gzip = new ReadableStream<BufferSource>({
    async pull(stream) {
      const piece = remaining.shift();
      if (piece) stream.enqueue(fromBase64(piece));
      else stream.close();
    },
  });
  return new Response(gzip.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
