/** Returns a short key for one of Python's messages, so that a catalogue need not hold English. */
export function keyOf(/** @type {string} */ english) {
  // FNV-1a. `make messages` fails if two messages share a key.
  let hash = 0x811c9dc5;
  for (let at = 0; at < english.length; at++)
    hash = Math.imul(hash ^ english.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
