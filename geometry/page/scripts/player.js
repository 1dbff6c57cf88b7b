// The page's state, and every way in which it can change. Three rules keep its parts in step:
//
// - A new position empties the hand and leaves the chosen hole. Another game also ends the cut.
// - Using the hand, or choosing a hole, stops the playing and ends the other.
// - Moves are dropped only by Undo at the end of a game. Any other change that would lose some
//   goes into a new entry of the browser's history.
//
// All that is on the screen is then worked out afresh from the state, by display.js.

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
    const [turn, tilt] = data.view;
    this.data = data;
    this.ownTitle = byId("title").textContent ?? "";
    /** @type {Recording} */
    this.own = { game: data.game, rows: data.rows, moves, step: moves.length };
    this.timeline = new Timeline(this.own);
    /** @type {Recording[]} what Redo returns to, the nearest last */
    this.undone = [];
    this.hand = new Hand(this.timeline);
    this.overlay = new Overlay(data.opening);
    this.stage = new Stage({ turn, tilt, zoom: 1, pan: [0, 0] });
    this.addressBar = new AddressBar();
    this.playTimer = 0;
    /** @type {{text: string, isFault: boolean} | null} a message that lasts until the next change */
    this.notice = null;
  }

  /**
   * Makes a change, and shows the result. Every control goes through here.
   * @param {() => void} change
   */
  update(change) {
    this.notice = null;
    change();
    display(this);
  }

  /**
   * The playing stops, or its next move would wipe the message out.
   * @param {string} text
   * @param {boolean} isFault
   */
  tell(text, isFault) {
    this.pause();
    this.notice = { text, isFault };
  }

  // The position.

  /** @param {Timeline} timeline whose position is new */
  arriveAt(timeline) {
    this.timeline = timeline;
    this.hand = new Hand(timeline);
    this.overlay.cutAt(timeline.tower, this.overlay.floor);
  }

  /** @param {number} step */
  goTo(step) {
    this.timeline.goTo(step);
    this.arriveAt(this.timeline);
    this.addressBar.replace(addressOf(this.timeline, this.own));
  }

  /** @param {number} step */
  jumpTo(step) {
    this.pause();
    this.goTo(step);
  }

  pause() {
    clearInterval(this.playTimer);
    this.playTimer = 0;
  }

  play() {
    const { moves, step } = this.timeline;
    if (moves.length === 0) return;
    this.jumpTo(step < moves.length ? step : 0);
    // A game takes about 20 seconds at most, so a long one goes by several moves at a time.
    const stride = Math.ceil(moves.length / 500);
    const advance = () => {
      this.goTo(this.timeline.step + stride);
      if (this.timeline.step === moves.length) this.pause();
    };
    this.playTimer = setInterval(() => this.update(advance), Math.min((20000 * stride) / moves.length, 600));
  }

  // The list of moves.

  /**
   * Throws an Error, and changes nothing, if a move is illegal.
   * @param {Recording} recording
   */
  load(recording) {
    const { own } = this;
    this.arriveAt(new Timeline(isSameGame(recording, own) ? { ...own, step: recording.step } : recording));
    this.pause();
  }

  /**
   * @param {Recording} recording
   * @param {boolean} mayLoseMoves
   */
  changeTo(recording, mayLoseMoves) {
    const isNewEntry = mayLoseMoves && !isSameGame(recording, this.timeline);
    this.load(recording);
    this.addressBar[isNewEntry ? "add" : "replace"](addressOf(this.timeline, this.own));
  }

  /** Takes back the last move that is shown. It needs no memory, so it is the same after a reload. */
  undo() {
    const { game, moves, step } = this.timeline;
    if (this.hand.held) return this.hand.putBack();
    if (step === 0) return;
    this.undone.push({ game, moves, step });
    this.changeTo({ game, moves: moves.slice(0, step - 1), step: step - 1 }, step < moves.length);
  }

  redo() {
    const recording = this.undone.pop();
    if (recording) this.changeTo(recording, false);
  }

  /** @param {Recording} recording another game, which is seen afresh */
  open(recording) {
    this.changeTo(recording, true);
    this.startAfresh(null);
  }

  /** @param {number | null} floor where the tower is cut */
  openAddress(floor) {
    try {
      this.load(readAddress(this.addressBar.read(), this.own));
    } catch (error) {
      this.load(this.own);
      const { message } = /** @type {Error} */ (error);
      this.tell(
        `The game in the address is damaged: ${message}. This is the page's own tower instead.`,
        true,
      );
    }
    this.startAfresh(floor);
  }

  /** @param {number | null} floor */
  startAfresh(floor) {
    this.undone = [];
    this.overlay.cutAt(this.timeline.tower, floor);
    this.stage.reset();
    fillGameForm(this.timeline);
  }

  // The hand and the overlay.

  /** @param {(hand: Hand) => Move | null | void} act which returns the move, if it completes one */
  useHand(act) {
    const { timeline, hand, overlay } = this;
    if (!timeline.game) return;
    this.pause();
    overlay.choose(null);
    const move = act(hand);
    // A cut must not hide what the hand needs: the places on top, or the block pointed at.
    if (hand.held || (hand.cursor?.level ?? 0) > (overlay.floor ?? Infinity)) overlay.floor = null;
    if (!move) return;
    this.undone = [];
    this.changeTo(timeline.after(move), timeline.step < timeline.moves.length);
    this.hand.start = move;
  }

  /** @param {(overlay: Overlay, tower: Tower) => void} change */
  useOverlay(change) {
    this.hand = new Hand(this.timeline);
    change(this.overlay, this.timeline.tower);
    if (this.overlay.chosen) this.pause();
  }

  /**
   * Acts on a click or a tap. While one hole is shown, any that misses it goes back to them all.
   * @param {Pixel} pixel
   * @param {boolean} isFinger
   */
  tap(pixel, isFinger) {
    const { hole, block } = this.stage.targetAt(pixel);
    if (hole || this.overlay.chosen) this.useOverlay((overlay) => overlay.choose(hole));
    else if (block && isFinger && !this.hand.closeUp && this.stage.isTooSmallForFinger(block))
      this.useHand((hand) => hand.lookCloser(block));
    else this.useHand((hand) => hand.choose(block));
  }

  /** Leaves the innermost of what the user is in: a move, then a single hole, then a cut. */
  escape() {
    if (this.hand.message()) this.hand.putBack();
    else if (this.overlay.chosen) this.overlay.choose(null);
    else this.overlay.floor = null;
  }
}
