// The boards with their captions: the right hunt, and beside it the wrong one when comparing.
import { byId, find, setLabel, setText } from "./dom.js";
import { listMeals, markMeal } from "./meals.js";
import { lightLine } from "./own.js";
import { Player } from "./player.js";
import { Reel } from "./reel.js";
import { Sea } from "./sea.js";
import { drawIcon } from "./sprites.js";

/** @import {Cell, Comparison, Core, Look} from "./core.js" */
/** @typedef {import("./own.js").OwnRun & {outcome: string, remarks: string[]}} ToldRun */

export const FIRST_SHARK = { size: 2, quirks: [] };

const layer = (/** @type {string} */ name) => find(`#layer-${name}`, HTMLInputElement).checked;

export class Stage {
  board = "";
  mistakes = "";
  answer = 0;
  /** The size of the shark that the legend is drawn for. */
  legendSize = 0;
  /** @type {Reel[]} */
  reels = [];
  /** @type {Comparison | undefined} */
  comparison;
  /** @type {{count: number, look: Look} | undefined} */
  lastLook;
  /** @type {ToldRun | undefined} */
  own;

  /** @param {Core} core @param {() => {caption: string, cursor?: Cell} | undefined} editing */
  constructor(core, editing) {
    this.core = core;
    this.editing = editing;
    this.figures = [byId("right"), byId("wrong")];
    this.seas = this.figures.map((figure) => new Sea(find("canvas", HTMLCanvasElement, figure)));
    this.player = new Player(
      () => this.draw(),
      () => layer("search"),
    );
    byId("layers").onchange = () => this.draw();
    for (const sea of this.seas) {
      new ResizeObserver(([{ contentRect }]) => {
        sea.room = Math.min(contentRect.width, contentRect.height);
        this.draw();
      }).observe(/** @type {Element} */ (sea.canvas.parentElement));
    }
  }

  /**
   * @param {string} board
   * @param {string} mistakes empty unless comparing with a simulation
   * @param {string} wrongTitle
   * @param {ToldRun} [own] a real run to compare with
   */
  load(board, mistakes, wrongTitle, own) {
    const { core } = this;
    const hunt = core.hunt(board, mistakes);
    const { seconds, meals } = hunt;
    const mistaken = own?.meals
      ? { meals: own.meals, meal: own.remarks.length && own.rightMeals + 1 }
      : hunt.mistaken;
    this.own = own;
    const right = new Reel(board, meals, FIRST_SHARK);
    this.board = board;
    this.mistakes = mistakes;
    this.reels = [right];
    this.lastLook = undefined;
    this.comparison = own
      ? {
          ...FIRST_SHARK,
          outcome: own.outcome,
          parting: own.remarks[0]?.replace(/:$/, ".") ?? "",
          about: [core.say("page.own-routes")],
        }
      : mistaken && core.compare(board, mistakes);
    if (mistaken && this.comparison && !this.comparison.quirks.includes("sameHunt"))
      this.reels.push(new Reel(board, mistaken.meals, this.comparison));
    this.figures[1].hidden = this.reels.length < 2;

    const titles =
      this.reels.length > 1
        ? [`${core.say("compare.right")}: ${seconds}`, `${wrongTitle}: ${this.comparison?.outcome}`]
        : ["", ""];
    this.figures.forEach((figure, i) => setText(find("b", HTMLElement, figure), titles[i]));
    this.answer = seconds;
    listMeals(core, document.body.dataset.mode === "watch" ? meals : [], (i) =>
      this.player.seek(right.stops[i], true),
    );
    this.player.load(
      this.reels.flatMap((reel) => reel.stops),
      mistaken?.meal ? right.stops[mistaken.meal - 1] : -1,
    );
  }

  /** @param {number} count */
  lookAfter(count) {
    if (this.lastLook?.count !== count)
      this.lastLook = { count, look: this.core.look(this.board, count) };
    return this.lastLook.look;
  }

  /** Lights the line for this many meals, and returns what is known then. @param {ToldRun} own @param {number} count */
  followOwn(own, count) {
    const meal = own.meals?.[count - 1];
    const parted = own.line > 0 && this.player.moves >= this.player.halt;
    lightLine(parted ? own.line : (meal?.line ?? 0), parted);
    const progress = this.core.say("page.own-status", count, own.meals?.length ?? 0);
    return meal?.values ? `${meal.values} · ${progress}` : progress;
  }

  get isEndless() {
    return this.comparison?.quirks.includes("endless") ?? false;
  }

  /** @param {import("./reel.js").Scene} scene @param {Look} look */
  caption(scene, look) {
    const { core, player, comparison } = this;
    if (comparison?.parting && player.moves >= player.halt) {
      const cutShort =
        this.isEndless && player.moves === player.length && player.halt < player.length;
      return cutShort ? core.say("page.endless") : comparison.parting;
    }
    return scene.next ? core.say("page.next", scene.count + 1, look.sentence) : look.sentence;
  }

  /** The fish just below, at and above the shark's size, where there are any. @param {number} size */
  drawLegend(size) {
    if (size === this.legendSize) return;
    this.legendSize = size;
    const kinds = this.core.ask("kinds", size, "");
    byId("legend")
      .querySelectorAll("li")
      .forEach((item, i) => {
        const fish = i === 0 ? Math.min(size - 1, 8) : size - 1 + i;
        item.hidden = fish > 8;
        if (!item.hidden) drawIcon(find("canvas", HTMLCanvasElement, item), fish, kinds[fish]);
      });
  }

  draw() {
    const { core, player } = this;
    const editing = this.editing();
    const layers = {
      search: !editing && layer("search"),
      ties: !editing && layer("ties"),
      route: !editing && layer("route"),
      order: editing !== undefined || layer("order"),
    };
    this.reels.forEach((reel, i) => {
      const scene = reel.at(player.shownMoves);
      const look = i === 0 && !editing ? this.lookAfter(scene.count) : undefined;
      const spread = scene.step === 0 ? player.spread : 1;
      const ink = i === 0 ? "target" : "bad";
      this.seas[i].draw({
        reel,
        scene,
        kinds: core.ask("kinds", scene.size, i > 0 ? this.mistakes : ""),
        look,
        spread,
        layers,
        ink,
        editing: editing !== undefined,
        cursor: editing?.cursor,
      });

      const status =
        i > 0 && this.own
          ? this.followOwn(this.own, scene.count)
          : core.say(
              "page.status",
              scene.clock,
              scene.size,
              scene.count,
              i > 0 && this.isEndless ? "∞" : reel.meals.length,
            );
      setText(find("span", HTMLElement, this.figures[i]), status);
      find("i", HTMLElement, this.figures[i]).style.setProperty(
        "--full",
        `${(100 * scene.eaten) / scene.size}%`,
      );
      this.seas[i].canvas.setAttribute(
        "aria-label",
        core.say("page.board", reel.n, ...scene.shark.map(Math.round), status),
      );
      if (i > 0) return;
      setText(byId("caption"), editing?.caption ?? (look ? this.caption(scene, look) : ""));
      this.drawLegend(scene.size);
      player.timeline.setAttribute("aria-valuetext", status);
      markMeal(scene.count);
    });
    byId("sea").setAttribute("role", editing ? "application" : "img");
    byId("caption").setAttribute("aria-live", player.playing ? "off" : "polite");
    byId("play").dataset.playing = String(player.playing);
    setLabel(byId("play"), core.say(player.playing ? "page.pause" : "page.play"));
  }
}
