// A world in a link. It travels in the fragment, which no server is sent, as a version, a full stop,
// and its text in zlib's format and URL-safe Base64.

const VERSION = "1";
/** The most that a link may have. Browsers take more, and few other programs do. */
export const LINK_CHARS = 32_000;
/** As much as a definition may have. */
const WORLD_BYTES = 2 << 20;

/** Why a link gives no world. Its message is the end of a message's key. */
export class LinkFault extends Error {}

/**
 * @param {string} text
 * @returns {Promise<string>}
 */
export async function pack(text) {
  const packed = await new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"))).bytes();
  return `${VERSION}.${packed.toBase64({ alphabet: "base64url", omitPadding: true })}`;
}

/**
 * Stops unpacking as soon as there is too much.
 * @param {string} story
 * @returns {Promise<string>}
 */
export async function unpack(story) {
  if (story.length > LINK_CHARS) throw new LinkFault("link-huge");
  // A sentence that ends in a link often lends it its last marks.
  const [, version, letters] = story.match(/^(\d+)\.([\w-]+)/) ?? [];
  if (version && version !== VERSION) throw new LinkFault("link-later");
  let bytes = 0;
  const counting = new TransformStream({
    transform(piece, onward) {
      bytes += piece.length;
      if (bytes > WORLD_BYTES) throw new RangeError();
      onward.enqueue(piece);
    },
  });
  try {
    const packed = new Blob([Uint8Array.fromBase64(letters, { alphabet: "base64url" })]);
    return await new Response(packed.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(counting)).text();
  } catch {
    throw new LinkFault(bytes > WORLD_BYTES ? "link-huge" : "link-damaged");
  }
}
