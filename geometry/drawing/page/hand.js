// A move in the making: pointing at a block, taking it, and choosing its place.

/** @type {(a: Block | null, b: Block) => boolean} */
const isSameBlock = (a, b) => a?.level === b.level && a.slot === b.slot;

/** @type {(tower: Tower, level: number, filled: boolean) => number[]} */
const slotsOf = (tower, level, filled) =>
  oneTo(tower.width).filter((slot) => hasBlock(tower, level, slot) === filled);

/** @type {(game: Game, rule: Refusal["rule"]) => string} */
function ruleInWords({ support, locked }, rule) {
  switch (rule) {
    case "exists":
      return "";
    case "building":
      return "A block must come from below the level being built.";
    case "locked":
      return `Lock rule: nothing may leave the ${locked === 1 ? "level" : counted(locked, "level")} just under the one being built.`;
    case "support":
      return support === "any"
        ? "Support rule: a level must keep a block."
        : "Support rule: a level must keep blocks that reach both sides of the centre.";
  }
}

class Hand {
  /** @param {Timeline} timeline whose position must not change while the hand is in use */
  constructor(timeline) {
    this.timeline = timeline;
    /** @type {Block | null} */
    this.cursor = null;
    /** @type {Block | null} */
    this.held = null;
    /** @type {Block | null} */
    this.refused = null;
    /** @type {Block} where the keys start to point */
    this.start = { level: 1, slot: 1 };
    /** What to tell the player. */
    this.message = "";
  }

  /** @returns {number[]} */
  freePlaces() {
    const { tower } = this.timeline;
    return this.held ? slotsOf(tower, buildingLevel(tower), false) : [];
  }

  putBack() {
    this.cursor = this.held;
    this.held = this.refused = null;
    this.message = "";
  }

  /**
   * Acts on a click at a block, at a free place, or at nothing.
   * @param {Block | null} target
   * @returns {Move | null} the move, once it is complete
   */
  choose(target) {
    const { tower, game } = this.timeline;
    const { held } = this;
    this.putBack();
    this.cursor = target;
    if (!target || !game || isSameBlock(held, target)) return null;
    if (held && !hasBlock(tower, target.level, target.slot)) return { ...held, place: target.slot };

    const refusal = whyNotTake(tower, game, target);
    if (refusal) {
      this.refused = target;
      this.message = `Not allowed: ${refusal.reason}. ${ruleInWords(game, refusal.rule)}`;
    } else {
      this.held = target;
      this.cursor = { level: buildingLevel(tower), slot: this.freePlaces()[0] };
      this.message = `Slot ${target.slot} of level ${target.level} is out. Choose its place.`;
    }
    return null;
  }

  /**
   * Moves the cursor among the blocks, or among the free places while a block is in hand.
   * @param {number} up
   * @param {number} across
   */
  steer(up, across) {
    const { tower } = this.timeline;
    const from = this.cursor ?? this.start;
    const level = this.held
      ? buildingLevel(tower)
      : clamp(from.level + (this.cursor ? up : 0), 1, tower.levels.length);
    const slots = slotsOf(tower, level, !this.held);
    const nearest = slots.reduce((best, slot) =>
      Math.abs(slot - from.slot) < Math.abs(best - from.slot) ? slot : best,
    );
    const slot = slots[clamp(slots.indexOf(nearest) + (this.cursor ? across : 0), 0, slots.length - 1)];
    this.cursor = { level, slot };
    this.refused = null;
    this.message = `Slot ${slot} of level ${level}. ${this.held ? "Enter puts the block here." : "Enter takes it."}`;
  }
}
