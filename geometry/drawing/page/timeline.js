// A list of moves with a position in it, and the changes to that list which can be undone.

/**
 * @typedef {object} Recording
 * @property {Game | null} game which is null for a tower that no game reaches
 * @property {string[]} [rows] the levels of such a tower, from the bottom
 * @property {readonly Move[]} moves
 * @property {number} step how many of the moves have been made
 */

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

/** @type {(move: Move) => string} */
const moveText = ({ level, slot, place }) => `${level}:${slot}:${place}`;

/** @type {(game: Game, step: number) => number} */
const levelFilledAt = (game, step) => game.levels + Math.ceil(step / game.width);

class Timeline {
  /**
   * Throws an Error that names the first illegal move, if there is one.
   * @param {Recording} recording
   */
  constructor({ game, rows, moves, step }) {
    this.game = game;
    this.rows = rows;
    this.moves = moves;
    this.tower = game ? startTower(game) : towerOf(rows ?? []);
    /** The genus at the start, and after each move. */
    this.genera = [genusByRuns(this.tower)];
    moves.forEach((move, done) => {
      const reason = game && whyNotMove(this.tower, game, move);
      if (reason) throw new Error(`step ${done + 1}, move ${moveText(move)}, is illegal: ${reason}`);
      this.genera.push(this.genera[done] + makeMove(this.tower, move));
    });
    this.step = moves.length;
    this.goTo(step);
  }

  /** @returns {Recording} */
  recording() {
    return { game: this.game, rows: this.rows, moves: this.moves, step: this.step };
  }

  /** @param {number} step */
  goTo(step) {
    const target = clamp(step, 0, this.moves.length);
    while (this.step < target) makeMove(this.tower, this.moves[this.step++]);
    while (this.step > target) unmakeMove(this.tower, this.moves[--this.step]);
  }

  /**
   * What making a move here leads to. Any but the recorded one drops the moves that follow.
   * @param {Move} move
   * @returns {Recording}
   */
  after(move) {
    const isRecorded = this.step < this.moves.length && moveText(this.moves[this.step]) === moveText(move);
    return {
      game: this.game,
      moves: isRecorded ? this.moves : [...this.moves.slice(0, this.step), move],
      step: this.step + 1,
    };
  }
}

class UndoableTimeline {
  /** @param {Recording} recording */
  constructor(recording) {
    this.now = new Timeline(recording);
    /** @type {Recording[]} */
    this.earlier = [];
    /** @type {Recording[]} */
    this.undone = [];
  }

  /** @param {Recording} recording */
  changeTo(recording) {
    const next = new Timeline(recording);
    this.earlier.push(this.now.recording());
    this.undone = [];
    this.now = next;
  }

  /** @returns {boolean} */
  canUndo() {
    return this.earlier.length > 0 || this.now.step > 0;
  }

  /** With no change left to undo, as after a reload, it takes back one move. */
  undo() {
    if (!this.canUndo()) return;
    const present = this.now.recording();
    this.undone.push(present);
    this.now = new Timeline(this.earlier.pop() ?? { ...present, step: present.step - 1 });
  }

  redo() {
    const next = this.undone.pop();
    if (!next) return;
    this.earlier.push(this.now.recording());
    this.now = new Timeline(next);
  }
}
