// Keeps the game in the browser's address, and the games that were left in its history.

class AddressBar {
  /** Older Safari throws after 100 changes in 30 seconds. This many milliseconds apart, there are 75. */
  pause = 400;
  timer = 0;
  /** What should follow the # in the present entry of the history, and in any that are still to be added. */
  wanted = [""];

  /**
   * Returns what follows the #, and forgets any change that was waiting.
   * @returns {string}
   */
  read() {
    this.wanted = [location.hash.slice(1)];
    return this.wanted[0];
  }

  /**
   * Notes a step through the same moves. These come in floods, so they wait their turn.
   * @param {string} address
   */
  follow(address) {
    this.wanted[this.wanted.length - 1] = address;
    if (this.timer === 0) this.write();
  }

  /**
   * Notes a change to the moves, at once, so that no reload can lose it.
   * @param {string} address
   */
  replace(address) {
    this.wanted[this.wanted.length - 1] = address;
    this.write();
  }

  /**
   * Adds an entry to the history, so that Back returns to the present one.
   * @param {string} address
   */
  add(address) {
    this.wanted.push(address);
    this.write();
  }

  write() {
    const { wanted } = this;
    clearTimeout(this.timer);
    this.timer = 0;
    const isStale = wanted[0] !== location.hash.slice(1);
    if (!isStale && wanted.length === 1) return;
    this.timer = setTimeout(() => this.write(), this.pause);
    /** @type {(address: string) => string} */
    const urlOf = (address) => location.href.split("#")[0] + (address && `#${address}`);
    try {
      if (isStale) history.replaceState(null, "", urlOf(wanted[0]));
      for (; wanted.length > 1; wanted.shift()) history.pushState(null, "", urlOf(wanted[1]));
    } catch {
      // The browser refused. The game goes on, and the timer tries again.
    }
  }
}
