/** The time by which a tab's waits run out. It stands still while the user is being waited for. */
export class Clock {
  #stops = 0;
  #stoppedAt = 0;
  #lostMs = 0;

  now(): number {
    return (this.#stops ? this.#stoppedAt : Date.now()) - this.#lostMs;
  }

  /** Gives the function that starts it again. */
  stop(): () => void {
    if (this.#stops++ === 0) this.#stoppedAt = Date.now();
    return () => {
      if (--this.#stops === 0) this.#lostMs += Date.now() - this.#stoppedAt;
    };
  }
}
