// What wasm-bindgen makes of this crate's Rust, where each of these is explained.

export interface Machine {
  dateMs(): number;
  utcOffsetSeconds(dateMs: number): number;
  seed(): bigint;
  languages(): string[];
  address(): string | undefined;
}

export interface Mirror {
  write(path: string, start: number, bytes: Uint8Array, written: number): void;
  remove(path: string): void;
}

export interface Game {
  restore(path: string, start: number, bytes: Uint8Array, written: number): void;
  open(): void;
  launch(code: string): string | undefined;
  hear(json: string, ageMs: number): void;
  frame(): string | undefined;
  work(): number;
  holdStorageJobs(hold: boolean): void;
  save(mirror: Mirror): void;
}

declare global {
  /** `cargo xtask web` writes this above the worker's script. */
  const wasm_bindgen: {
    (options: { module_or_path: Response }): Promise<unknown>;
    Game: new (machine: Machine) => Game;
  };
}
