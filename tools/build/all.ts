await import("../toolchain/build-core.js");
console.log("Building the page and the package.");
await import("./site.js");
await import("./package.js");
await import("./types.js");

export {};
