// Emscripten copies a string into the heap with two loops in JavaScript. These replace its two
// functions with TextEncoder, which is many times faster.

/* global addToLibrary, HEAPU8, utf8Encoder, utf8Scratch */

addToLibrary({
  $utf8Encoder: "new TextEncoder()",
  $utf8Scratch: "new Uint8Array(16384)",

  $lengthBytesUTF8__deps: ["$utf8Encoder", "$utf8Scratch"],
  $lengthBytesUTF8: (text) => {
    let bytes = 0;
    while (text) {
      const { read, written } = utf8Encoder.encodeInto(text, utf8Scratch);
      bytes += written;
      text = text.slice(read);
    }
    return bytes;
  },

  $stringToUTF8__deps: ["$utf8Encoder"],
  $stringToUTF8: (text, start, room) => {
    const { written } = utf8Encoder.encodeInto(text, HEAPU8.subarray(start, start + room - 1));
    HEAPU8[start + written] = 0;
    return written;
  },
});
