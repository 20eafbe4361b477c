// The traced copy of a program while it is being made: its sites, and ways to piece its text together.
const { resolve } = require("./scopes.cjs");
const { childrenOf } = require("./tree.cjs");

/** @import {AnyNode, MemberExpression, Program} from "acorn" */
/** The code that stands for a node, and the site that has its value, or 0. @typedef {{code: string, site: number}} Traced */
/** @typedef {[{start: number, end: number}, string]} Replacement */
/**
 * Where the walk is. The first three are the FUNCTION, LOOP and GUARD of trace/events.h.
 * @typedef {{function: number, loop: number, guard: number, inSwitch: boolean}} Place
 */

/** `enter` is the site of its function, or 0. It is in scope from `start` up to `end`. */
/** @typedef {{name: string, enter: number, start: number, end: number}} VariableFacts */
/** `at` is an offset, and `variable` is the index of one that it names. */
/** @typedef {{kind: string, name: string, line: number, enter: number, at: number, variable?: number}} SiteFacts */
/** What a tracer is told of the program. @typedef {{declarations: string, sites: SiteFacts[], variables: VariableFacts[]}} Source */

/** The global that holds the job's Tracer. */
const TRACER = "babysharkTracer";
const MOST_TEXT_BYTES = 200;

/** @param {string} text */
const lineBreaksIn = (text) => text.split("\n").length - 1;

/** @param {string} text */
function asSiteText(text) {
  const bytes = new Uint8Array(MOST_TEXT_BYTES);
  const line = text.slice(0, 10 * MOST_TEXT_BYTES).replace(/\s+/g, " ");
  return line.slice(0, new TextEncoder().encodeInto(line, bytes).read);
}

/** A call of the tracer. The space keeps it apart from a keyword, as in `return-x`. @param {string} method @param {(string | number)[]} args */
const tracer = (method, ...args) => ` ${TRACER}.${method}(${args.join(",")})`;

/** @param {number} site @param {string} code @returns {Traced} */
const reported = (site, code) => ({ site, code: tracer("value", site, `(${code})`) });

class Copy {
  /** @type {Source} */
  facts = { declarations: "", sites: [], variables: [] };
  /** The `enter` site of each function. @type {Map<AnyNode, number>} */
  enters = new Map();
  /** @type {Place} */
  place = { function: 0, loop: 0, guard: 0, inSwitch: false };

  /** @param {string} source @param {Program} program @param {(copy: Copy, node: AnyNode) => Traced} traceNode */
  constructor(source, program, traceNode) {
    const { names, variables, parents, ownFields } = resolve(program);
    this.source = source;
    this.names = names;
    this.variables = variables;
    this.parents = parents;
    this.ownFields = ownFields;
    this.trace = (/** @type {AnyNode} */ node) => traceNode(this, node);
  }

  /** @param {{start: number, end: number}} range */
  textOf({ start, end }) {
    return this.source.slice(start, end);
  }

  /** Declares a site. @param {string} kind @param {AnyNode} node @param {string} [name] @param {number[]} [operands] @param {AnyNode} [shown] for its TEXT */
  site(kind, node, name = "", operands = [], line = node.loc?.start.line ?? 0, shown = node) {
    const { function: enter, loop, guard } = this.place;
    const id = this.facts.sites.length + 1;
    const word = name.replace(/\s/g, "?") || "-";
    const fields = [id, kind, line, enter, loop, guard, word, operands.join(",") || "-"];
    this.facts.declarations += `:${fields.join(" ")} ${asSiteText(this.textOf(shown))}\n`;
    if (kind === "e") this.enters.set(node, id);
    const variable = "rwp".includes(kind) ? this.indexOfVariable(node) : undefined;
    this.facts.sites.push({ kind, name: word, line, enter, at: node.start, variable });
    return id;
  }

  /** Among `facts.variables`, if the node names one. @param {AnyNode} node */
  indexOfVariable(node) {
    const variable = this.variables.get(node);
    if (!variable) return undefined;
    const { name, owner, block } = variable;
    const facts = { name, enter: this.enters.get(owner) ?? 0, start: block.start, end: block.end };
    return (variable.index ??= this.facts.variables.push(facts) - 1);
  }

  /** @template T @param {Partial<Place>} change @param {() => T} work */
  within(change, work) {
    const outer = this.place;
    this.place = { ...outer, ...change };
    const result = work();
    this.place = outer;
    return result;
  }

  /** The node's text with some parts replaced. @param {AnyNode} node @param {Replacement[]} replacements */
  spliced(node, replacements) {
    let [code, copied] = ["", node.start];
    for (const [{ start, end }, text] of [...replacements].sort(([a], [b]) => a.start - b.start)) {
      code += this.source.slice(copied, start) + text;
      copied = end;
    }
    return code + this.source.slice(copied, node.end);
  }

  /** Traces those children. `code` is the node's with theirs. @param {AnyNode} node @param {AnyNode[]} children */
  traceChildren(node, children = childrenOf(node)) {
    const parts = children.map((child) => this.trace(child));
    const code = this.spliced(
      node,
      parts.map((part, i) => [children[i], part.code]),
    );
    return { code, sites: parts.map((part) => part.site) };
  }

  /** Traces the container and the key, and leaves the member itself fit to be called or assigned to. @param {MemberExpression} node */
  traceMember(node) {
    return this.traceChildren(node, node.computed ? [node.object, node.property] : [node.object]);
  }

  /** `code`, with as many line breaks as that part of the source has. @param {string} code @param {number} start @param {number} end */
  padded(code, start, end) {
    const missing = lineBreaksIn(this.textOf({ start, end })) - lineBreaksIn(code);
    return code + "\n".repeat(Math.max(missing, 0));
  }
}

module.exports = { Copy, reported, TRACER, tracer };
