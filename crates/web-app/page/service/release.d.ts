/** `cargo xtask web` writes this above the service worker. The version is a hash of the files. */
declare const RELEASE: { version: string; files: string[] };
