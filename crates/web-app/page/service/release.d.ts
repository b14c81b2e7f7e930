/**
 * `cargo xtask web` writes this above the service worker. The version is a hash of all the files,
 * and each file's name leads to its own hash, as `fetch` takes that for `integrity`.
 */
declare const RELEASE: { version: string; files: Record<string, string> };
