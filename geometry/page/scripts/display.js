// Works out all that the page shows from the player's state.

/** @type {(player: Player) => void} */
function display(player) {
  const { data, timeline, hand, overlay } = player;
  const { game, moves, tower } = timeline;
  const moved = isStudying() ? null : timeline.lastPlaced();
  // The frame has room for the last position and for one more level, so the picture stays still in play.
  const height = game ? levelFilledAt(game, moves.length + 1) : tower.levels.length;
  player.stage.show(
    { ...overlay.marks(tower), tower, moved, hand, hovered: null, typeColours: data.typeColours },
    { width: tower.width, height, blockHeight: data.blockHeight },
  );

  const best = game ? bestGenus(game) : 0;
  showHeading(player, best);
  showBalance(player);
  showCaption(player);
  showTransport(player);
  showOverlayControls(overlay, tower);
  showSums(tower);
  showPlot(timeline, best);
  if (chosenTab() === "moves") showMoveList(timeline);
}

/** @type {(player: Player, best: number) => void} */
function showHeading({ timeline, own, ownTitle }, best) {
  const { game, moves, genera, step } = timeline;
  const isBest = best > 0 && genera[moves.length] === best;
  // The page's title names its own game, and would be wrong for any other.
  const name =
    !game || moves === own.moves
      ? ownTitle
      : `${isBest ? "A best" : "Your"} (${game.width},${game.levels}) game`;
  document.title = byId("title").title = name;
  document.body.classList.toggle("illegal", !game);
  showTexts({
    title: step < moves.length ? `${name}: move ${withCommas(step)} of ${withCommas(moves.length)}` : name,
    game: game
      ? `The (${game.width},${game.levels}) game, support ${game.support}, locked ${game.locked}`
      : "Not legal",
    "set-up": game
      ? `Set up ${counted(game.levels, "full level")} of ${counted(game.width, "block")}, each level across the one below.`
      : "",
    best,
  });
}

/**
 * A tower can lose its balance when a block is lifted, and have it again once that is placed.
 * @type {(player: Player) => void}
 */
function showBalance({ timeline, hand: { held } }) {
  const { tower } = timeline;
  const isBalancedNow = held ? isBalancedWithout(tower, held) : isBalanced(tower);
  const fall = held ? null : timeline.lastFall();
  let falls = "";
  if (held && !isBalancedNow) falls = "With this block lifted, the tower would fall.";
  else if (fall && timeline.step === 0) falls = "This tower would fall.";
  else if (fall) falls = `The tower would fall when the block is ${fall}.`;
  document.body.classList.toggle("falls", falls !== "");
  showTexts({ balanced: !isBalancedNow ? "no" : fall ? "again" : "yes", falls: isStudying() ? "" : falls });
}

/**
 * What the picture shows, and what a click on it would do.
 * @type {(timeline: Timeline, overlay: Overlay) => string}
 */
function pictureInWords(timeline, overlay) {
  const { game, moves, step, tower } = timeline;
  if (chosenTab() === "holes") {
    if (overlay.groupsOfHoles(tower).length > 0) return "Click or tap a hole to see its loop.";
    return genusByRuns(tower) === 0 ? "This tower has no holes." : "No hole is of a ticked kind.";
  }
  if (chosenTab() === "vertices")
    return `Each mark is a vertex of the glued solid. ${overlay.seeThrough ? "The pale ones are behind wood." : "The wood hides some marks."}`;
  if (!game) return "No game reaches this tower, so it has no moves to play.";
  const position = step > 0 ? `${moveInWords(game, moves[step - 1], step)}, shown in blue.` : "The start.";
  // A warning of a fall takes the room that the advice would.
  if (chosenTab() !== "game" || timeline.lastFall()) return position;
  return `${position} ${hasLegalMove(tower, game) ? "Click or tap a block to take it." : "No legal move is left."}`;
}

/** @type {(player: Player) => void} */
function showCaption({ timeline, hand, overlay, notice }) {
  const marks = overlay.caption(timeline.tower);
  showTexts({
    caption: notice?.text || hand.message() || marks || pictureInWords(timeline, overlay),
    "printed-caption": marks,
  });
  byId("caption").classList.toggle("refusal", notice?.isFault ?? hand.refused !== null);
  byId("placing").hidden = !hand.held;
  byId("places").replaceChildren(
    ...hand.freePlaces().map((place) =>
      Object.assign(elementWith("button", String(place)), {
        value: place,
        title: `Put it in slot ${place}`,
      }),
    ),
  );
}

/** @type {(player: Player) => void} */
function showTransport({ timeline: { moves, step }, own, undone, hand, playTimer }) {
  showTexts({
    step: `${withCommas(step)} / ${withCommas(moves.length)}`,
    "last-step": moves.length,
    play: playTimer === 0 ? "Play" : "Pause",
  });
  Object.assign(inputById("slider"), { max: moves.length, value: step });
  const [canGoBack, canGoOn] = [step > 0, step < moves.length];
  enableButtons({
    first: canGoBack,
    back: canGoBack,
    play: moves.length > 0,
    forward: canGoOn,
    last: canGoOn,
    undo: canGoBack || hand.held !== null,
    redo: undone.length > 0,
    recorded: moves !== own.moves,
  });
}

/** @type {(overlay: Overlay, tower: Tower) => void} */
function showOverlayControls(overlay, tower) {
  const { cut: floor, chosen } = overlay;
  const [cut, noCut] = [floor === null ? "no cut" : `floor ${floor}`, tower.levels.length + 1];
  Object.assign(inputById("cut"), { max: noCut, value: floor ?? noCut }).setAttribute("aria-valuetext", cut);
  const hasHoles = overlay.groupsOfHoles(tower).length > 0;
  showTexts({ cut, hole: chosen ? holeName(tower, chosen) : hasHoles ? "One at a time" : "None to show" });
  enableButtons({ "previous-hole": hasHoles, "next-hole": hasHoles });
}

/**
 * The form holds the user's typing, so it is filled only when a game is opened.
 * @type {(timeline: Timeline) => void}
 */
function fillGameForm({ game, tower }) {
  const { width, levels, support, locked } = game ?? {
    width: tower.width,
    levels: Math.max(2, tower.levels.length),
    support: "any",
    locked: 1,
  };
  for (const [id, value] of Object.entries({ n: width, k: levels, support, locked }))
    inputById(id).value = String(value);
}
