/** Why Philos refuses something. Nothing has changed, and the object can still be used. */
export class PhilosError extends Error {
  override readonly name = "PhilosError";

  /** A word for this kind of error that never changes, such as `illegal` or `not-your-turn`. */
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}
