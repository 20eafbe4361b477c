// The boards with their captions: the right hunt, and beside it another when comparing.
import { byId, find, setLabel, setText } from "./dom.js";
import { FIRST_SIZE, Grid } from "./grid.js";
import { drawHunt } from "./hunt_picture.js";
import { Listing } from "./listing.js";
import { listMeals, markMeal } from "./meals.js";
import { Playback } from "./playback.js";
import { Player } from "./player.js";
import { drawIcon } from "./sprites.js";

/** @import {Cell, Comparison, Core, Look} from "./core.js" */
/** @import {OwnHunt, Report} from "./opening.js" */
/** @import {Scene} from "./playback.js" */

const layer = (/** @type {string} */ name) => find(`#layer-${name}`, HTMLInputElement).checked;

export class HuntView {
  board = "";
  mistakes = "";
  answer = 0;
  /** The size of the shark that the legend is drawn for. */
  legendSize = 0;
  /** @type {Playback[]} */
  playbacks = [];
  /** @type {Comparison | undefined} */
  comparison;
  /** @type {{count: number, look: Look} | undefined} */
  lastLook;
  /** The learner's real run, if that is what is compared. @type {{hunt: OwnHunt, report: Report} | undefined} */
  own;
  listing = new Listing(byId("source"));
  figures = [byId("right"), byId("wrong")];
  grids = this.figures.map(
    (figure) => new Grid(find("canvas", HTMLCanvasElement, figure), () => this.draw()),
  );
  player = new Player(
    () => this.draw(),
    () => layer("search"),
  );

  /** @param {Core} core @param {() => {caption: string, cursor?: Cell} | undefined} editing */
  constructor(core, editing) {
    this.core = core;
    this.editing = editing;
    byId("layers").onchange = () => this.draw();
  }

  /**
   * @param {string} board
   * @param {string} mistakes empty unless comparing with a simulation
   * @param {string} otherTitle
   * @param {Report} [report] with a real run to compare with
   */
  load(board, mistakes, otherTitle, report) {
    const { core } = this;
    const { seconds, meals, mistaken } = core.hunt(board, mistakes);
    const right = new Playback(board, meals, { size: FIRST_SIZE });
    Object.assign(this, { board, mistakes, answer: seconds, lastLook: undefined });
    this.own = report?.hunt && { hunt: report.hunt, report };
    this.comparison = this.own
      ? this.compareOwn(this.own)
      : mistaken && core.compare(board, mistakes);
    const otherMeals = this.own?.hunt.meals ?? mistaken?.meals;
    this.playbacks = [right];
    if (otherMeals && this.comparison && !this.comparison.isSameHunt)
      this.playbacks.push(new Playback(board, otherMeals, this.comparison));

    const isPair = this.playbacks.length > 1;
    const titles = [
      `${core.say("compare.right")}: ${seconds}`,
      `${otherTitle}: ${this.comparison?.outcome}`,
    ];
    this.figures.forEach((figure, i) =>
      setText(find("b", HTMLElement, figure), isPair ? titles[i] : ""),
    );
    this.figures[1].hidden = !isPair;
    this.figures[1].dataset.right = String(report?.accepted ?? false);
    byId("hunts").dataset.large = String(right.n > 8);
    byId("source").hidden = !this.own;
    if (this.own) this.listing.show(this.own.report.source, this.own.report.causeLine);
    listMeals(core, document.body.dataset.mode === "watch" ? meals : [], (i) => {
      this.player.seek(right.stops[i], true);
      byId("hunts").scrollIntoView({ block: "nearest" });
    });
    const ownRightMeals = this.comparison?.difference ? this.own?.hunt.rightMeals : undefined;
    const rightMeals = mistaken?.meal ? mistaken.meal - 1 : ownRightMeals;
    this.player.load(
      this.playbacks.flatMap((playback) => playback.stops),
      rightMeals === undefined ? -1 : right.stops[rightMeals],
    );
  }

  /** @param {{hunt: OwnHunt, report: Report}} own @returns {Comparison} */
  compareOwn({ hunt, report }) {
    const { outcome, difference } = report[this.core.locale];
    const about = [this.core.say("page.own-routes")];
    return {
      size: hunt.size,
      start: hunt.start,
      isEndless: hunt.isCutShort,
      outcome,
      difference,
      about,
    };
  }

  /** @param {number} count */
  lookAfter(count) {
    if (this.lastLook?.count !== count)
      this.lastLook = { count, look: this.core.look(this.board, count) };
    return this.lastLook.look;
  }

  /** Lights the line for this many meals, and returns what is known then. @param {{hunt: OwnHunt, report: Report}} own @param {number} count */
  followOwn({ hunt, report }, count) {
    const meal = hunt.meals[count - 1];
    const hasGoneWrong = this.player.halt >= 0 && this.player.moves >= this.player.halt;
    this.listing.light(hasGoneWrong ? report.causeLine : (meal?.line ?? 0));
    const progress = hunt.isCutShort
      ? this.core.say("page.own-status-open", count)
      : this.core.say("page.own-status", count, hunt.meals.length);
    return meal?.values ? `${meal.values} · ${progress}` : progress;
  }

  /** @param {Scene} scene @param {Look} look */
  caption(scene, look) {
    const { core, player, comparison } = this;
    if (comparison?.difference && player.moves >= player.halt) {
      const isAtCut =
        comparison.isEndless && player.moves === player.length && player.halt < player.length;
      return isAtCut ? core.say(this.own ? "page.own-cut" : "page.endless") : comparison.difference;
    }
    return scene.next ? core.say("page.next", scene.count + 1, look.sentence) : look.sentence;
  }

  /** The fish just below, at and above the shark's size, where there are any. @param {number} size */
  drawLegend(size) {
    if (size === this.legendSize) return;
    this.legendSize = size;
    const kinds = this.core.kinds(size);
    byId("legend")
      .querySelectorAll("li")
      .forEach((item, i) => {
        const fish = i === 0 ? Math.min(size - 1, 8) : size - 1 + i;
        item.hidden = fish > 8;
        if (!item.hidden) drawIcon(find("canvas", HTMLCanvasElement, item), fish, kinds[fish]);
      });
  }

  /** @param {number} side 0 for the right hunt, and 1 for the other */
  drawSide(side) {
    const { core, player } = this;
    const [playback, figure, isOther] = [this.playbacks[side], this.figures[side], side > 0];
    const editing = this.editing();
    const scene = playback.at(player.shownMoves);
    const look = isOther || editing ? undefined : this.lookAfter(scene.count);
    drawHunt(this.grids[side], {
      playback,
      scene,
      kinds: core.kinds(scene.size, isOther ? this.mistakes : ""),
      look,
      spread: scene.step === 0 ? player.spread : 1,
      layers: {
        search: !editing && layer("search"),
        ties: !editing && layer("ties"),
        route: !editing && layer("route"),
        order: editing !== undefined || layer("order"),
      },
      ink: isOther && !this.own?.report.accepted ? "bad" : "target",
      editing: editing !== undefined,
      cursor: editing?.cursor,
    });

    const total = isOther && this.comparison?.isEndless ? "∞" : playback.meals.length;
    const status =
      isOther && this.own
        ? this.followOwn(this.own, scene.count)
        : core.say("page.status", scene.clock, scene.size, scene.count, total);
    setText(find("span", HTMLElement, figure), status);
    const growth = Math.min(100, (100 * scene.eaten) / scene.size);
    find("i", HTMLElement, figure).style.setProperty("--full", `${growth}%`);
    const label = core.say("page.board", playback.n, ...scene.shark.map(Math.round), status);
    this.grids[side].canvas.setAttribute("aria-label", label);
    if (isOther) return;
    setText(byId("caption"), editing?.caption ?? (look ? this.caption(scene, look) : ""));
    this.drawLegend(scene.size);
    player.timeline.setAttribute("aria-valuetext", status);
    markMeal(scene.count);
  }

  draw() {
    const { core, player } = this;
    for (const side of this.playbacks.keys()) this.drawSide(side);
    byId("sea").setAttribute("role", this.editing() ? "application" : "img");
    byId("caption").setAttribute("aria-live", player.playing ? "off" : "polite");
    byId("play").dataset.playing = String(player.playing);
    setLabel(byId("play"), core.say(player.playing ? "page.pause" : "page.play"));
  }
}
