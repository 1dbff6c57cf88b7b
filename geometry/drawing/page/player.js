// The page's state: which game is shown, at which move, and what the hand is doing.

/**
 * What the program writes into the page.
 * @typedef {object} Data
 * @property {Game | null} game which is null for a tower that no game reaches
 * @property {string} moves joined by commas
 * @property {string[]} rows the levels of a tower that no game reaches, from the bottom
 * @property {number} blockHeight in block widths
 * @property {[number, number]} view the camera's turn and tilt
 * @property {string[]} typeColours
 * @property {Opening} opening
 */

class Player {
  /** @param {Data} data */
  constructor(data) {
    const moves = readMoves(data.moves);
    this.data = data;
    this.ownTitle = byId("title").textContent ?? "";
    /** @type {Recording} */
    this.own = { game: data.game, rows: data.rows, moves, step: moves.length };
    this.timeline = new UndoableTimeline(this.own);
    this.hand = new Hand(this.timeline.now);
    this.overlay = new Overlay(data.opening, () => this.showOverlay());
    this.playTimer = this.addressTimer = 0;
    /** Why the address could not be read, until the next change. */
    this.complaint = "";
    const [turn, tilt] = data.view;
    this.stage = new Stage({ turn, tilt, zoom: 1, pan: [0, 0] }, this.showScene(), this.frame());
  }

  /**
   * Has room for the last position and for one more level, so the picture stays still in play.
   * @returns {Frame}
   */
  frame() {
    const { game, moves, tower } = this.timeline.now;
    const height = game ? levelFilledAt(game, moves.length + 1) : tower.levels.length;
    return { width: tower.width, height, blockHeight: this.data.blockHeight };
  }

  /**
   * Writes the caption under the tower, and returns what to draw.
   * @returns {Scene}
   */
  showScene() {
    const { game, moves, step, tower } = this.timeline.now;
    const { caption, ...shown } = this.overlay.show(tower);
    const last = game && step > 0 ? moves[step - 1] : null;
    const position = !game
      ? "No game reaches this tower, so it has no moves to play."
      : last
        ? `${moveInWords(game, last, step)}, shown in blue.`
        : "The start.";
    const advice = !game
      ? ""
      : hasLegalMove(tower, game)
        ? "Click or tap a block to take it."
        : "No legal move is left.";
    showTexts({ caption: this.complaint || this.hand.message || caption || `${position} ${advice}` });
    byId("caption").classList.toggle("refusal", this.complaint !== "" || this.hand.refused !== null);
    const moved = game && last && { level: levelFilledAt(game, step), slot: last.place };
    return { ...shown, tower, moved, hand: this.hand, typeColours: this.data.typeColours };
  }

  /** Shows a change that leaves the position as it was. */
  show() {
    this.stage.scene = this.showScene();
    this.stage.redraw();
    byId("places").replaceChildren(
      ...this.hand.freePlaces().map((place) => {
        const button = Object.assign(elementWith("button", String(place)), {
          title: `Put it in slot ${place}`,
        });
        button.addEventListener("click", () => {
          this.stage.canvas.focus();
          this.choose({ level: buildingLevel(this.timeline.now.tower), slot: place });
        });
        return button;
      }),
    );
    byId("placing").hidden = !this.hand.held;
  }

  /** Shows a change of the overlay, whose caption takes the place of any other. */
  showOverlay() {
    this.hand = new Hand(this.timeline.now);
    this.complaint = "";
    this.show();
  }

  /** Shows a new position. */
  showPosition() {
    const { now } = this.timeline;
    const { game, moves, step } = now;
    const best = game && bestGenus(game);
    this.hand = new Hand(now);
    this.overlay.holeNumber = 0;
    this.stage.frame = this.frame();
    showSums(now.tower);
    showPlot(now, best ?? 0);
    if (inputById("tab-moves").checked) showMoveList(now);
    showTexts({
      best: best ?? "",
      step: `${withCommas(step)} / ${withCommas(moves.length)}`,
      "last-step": moves.length,
      game: game
        ? `${moves === this.own.moves ? "The" : "A new"} (${game.width},${game.levels}) game, support ${game.support}, locked ${game.locked}`
        : "Not legal",
    });
    // The page's title names its own tower, and would be wrong for a game of another size.
    const isOwnSize = game?.width === this.own.game?.width && game?.levels === this.own.game?.levels;
    const title = isOwnSize ? this.ownTitle : "A game of Jenga";
    document.title = Object.assign(byId("title"), { title, textContent: title }).title;
    Object.assign(inputById("slider"), { max: moves.length, value: step });
    document.body.classList.toggle("illegal", !game);
    const [canGoBack, canGoOn] = [step > 0, step < moves.length];
    enableButtons({
      first: canGoBack,
      back: canGoBack,
      play: moves.length > 0,
      forward: canGoOn,
      last: canGoOn,
      undo: this.timeline.canUndo(),
      redo: this.timeline.undone.length > 0,
      recorded: moves !== this.own.moves,
    });
    this.show();
  }

  /** Shows a position that the user chose, and keeps it in the address. */
  commit() {
    this.complaint = "";
    this.showPosition();
    // Browsers refuse a flood of changes to the address, so those that crowd the first one wait.
    const write = () => {
      const address = addressOf(this.timeline.now.recording(), this.own);
      if (address === location.hash.slice(1)) return;
      history.replaceState(null, "", location.href.split("#")[0] + (address && `#${address}`));
    };
    if (this.addressTimer === 0) write();
    this.addressTimer ||= setTimeout(() => {
      this.addressTimer = 0;
      write();
    }, 350);
  }

  openAddress() {
    this.setPlaying(false);
    clearTimeout(this.addressTimer);
    this.addressTimer = 0;
    this.complaint = "";
    try {
      this.timeline = new UndoableTimeline(readAddress(location.hash.slice(1), this.own));
    } catch (error) {
      this.timeline = new UndoableTimeline(this.own);
      this.complaint = `The game in the address is damaged: ${/** @type {Error} */ (error).message}. This is the page's own tower instead.`;
    }
    this.showPosition();
  }

  /**
   * Stops playing, makes a change to the timeline, and shows it.
   * @param {(timeline: UndoableTimeline) => void} change
   */
  edit(change) {
    this.setPlaying(false);
    change(this.timeline);
    this.commit();
  }

  /** @param {number} step */
  jumpTo(step) {
    this.edit(({ now }) => now.goTo(step));
  }

  /** @param {Recording} recording */
  changeTo(recording) {
    this.edit((timeline) => timeline.changeTo(recording));
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    const { now } = this.timeline;
    clearInterval(this.playTimer);
    this.playTimer = 0;
    byId("play").textContent = playing && now.moves.length > 0 ? "Pause" : "Play";
    if (!playing || now.moves.length === 0) return;
    if (now.step === now.moves.length) now.goTo(0);
    this.commit();
    // A game takes about 20 seconds at most, so a long one goes by several moves at a time.
    const stride = Math.ceil(now.moves.length / 500);
    this.playTimer = setInterval(
      () => {
        now.goTo(now.step + stride);
        this.commit();
        if (now.step === now.moves.length) this.setPlaying(false);
      },
      Math.min((20000 * stride) / now.moves.length, 600),
    );
  }

  /**
   * Stops playing, lets the hand do something, and shows it.
   * @param {(hand: Hand) => Move | null | void} act which returns the move, if it completes one
   */
  useHand(act) {
    if (!this.timeline.now.game) return;
    this.setPlaying(false);
    this.complaint = "";
    const move = act(this.hand);
    if (move) {
      this.changeTo(this.timeline.now.after(move));
      this.hand.start = move;
      return;
    }
    // A cut would hide the places on top.
    if (this.hand.held) this.overlay.floor = null;
    this.show();
  }

  /** @param {Block | null} target */
  choose(target) {
    this.useHand((hand) => hand.choose(target));
  }
}
