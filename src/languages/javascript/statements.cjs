// Traces branches, loops and jumps.
const { asDeclarators, traceBinding } = require("./assignments.cjs");
const { reported, tracer } = require("./copy.cjs");
const { traceCondition } = require("./expressions.cjs");
const { namesIn } = require("./tree.cjs");

/** @import * as acorn from "acorn" */
/** @import {Copy, Replacement} from "./copy.cjs" */
/** @typedef {acorn.ForInStatement | acorn.ForOfStatement} ForEach */
/** @typedef {acorn.ForStatement | acorn.WhileStatement | acorn.DoWhileStatement | ForEach} Loop */

/** @param {acorn.AnyNode} node @returns {node is Loop} */
const isLoop = (node) => /^(For\w*|While|DoWhile)Statement$/.test(node.type);

/** @param {Copy} copy @param {acorn.AnyNode | null | undefined} node @returns {Replacement[]} */
const replacing = (copy, node) => (node ? [[node, copy.trace(node).code]] : []);

/** @param {Copy} copy @param {acorn.IfStatement} node */
function traceIf(copy, node) {
  const test = traceCondition(copy, node.test);
  const branches = copy.within({ guard: test.site }, () => [
    ...replacing(copy, node.consequent),
    ...replacing(copy, node.alternate),
  ]);
  return copy.spliced(node, [[node.test, test.code], ...branches]);
}

/** Each `case` is a comparison and a test. @param {Copy} copy @param {acorn.SwitchStatement} node */
function traceSwitch(copy, node) {
  const value = copy.trace(node.discriminant);
  const subject = reported(copy.site("o", node.discriminant, "", [value.site]), value.code);
  /** @type {Replacement[]} */
  const replacements = [[node.discriminant, subject.code]];
  for (const { test, consequent } of node.cases) {
    let { guard } = copy.place;
    if (test) {
      const option = copy.trace(test);
      const compare = copy.site("c", test, "==", [subject.site, option.site]);
      guard = copy.site("t", test, "", [compare]);
      replacements.push([test, tracer("option", subject.site, compare, guard, `(${option.code})`)]);
    }
    copy.within({ guard, inSwitch: true }, () =>
      replacements.push(...consequent.flatMap((each) => replacing(copy, each))),
    );
  }
  return copy.spliced(node, replacements);
}

/** @param {Copy} copy @param {acorn.BreakStatement | acorn.ContinueStatement} node */
function traceJump(copy, node) {
  const isBreak = node.type === "BreakStatement";
  if (isBreak && !node.label && copy.place.inSwitch) return `{${copy.textOf(node)}}`;
  return `{${tracer("mark", copy.site("j", node, isBreak ? "break" : "continue"))};${copy.textOf(node)}}`;
}

/**
 * The item gets a name of ours, and the learner's own are bound to it at the start of the body.
 * @param {Copy} copy @param {ForEach} node @param {number} container @param {string} round
 * @returns {Replacement[]}
 */
function traceForEach(copy, { left, right, body }, container, round) {
  const name = `babysharkItem${copy.place.loop}`;
  const item = reported(copy.site("i", right, "", [container]), name);
  const isDeclared = left.type === "VariableDeclaration";
  const bound = traceBinding(copy, isDeclared ? left.declarations[0].id : left, item);
  const assignment = `${bound.left}=${bound.right.code}`;
  const start = isDeclared
    ? `${left.kind} ${assignment}${asDeclarators(bound.events)}`
    : `(${[assignment, ...bound.events].join(",")})`;
  const head = isDeclared
    ? copy.padded(`const ${name} `, left.start, left.declarations[0].start)
    : `const ${name} `;
  return [
    [left, head],
    [body, `{${round};${start};${copy.trace(body).code}}`],
  ];
}

/** @param {Copy} copy @param {Exclude<Loop, ForEach>} node @param {string} round @returns {Replacement[]} */
function traceConditionalLoop(copy, node, round) {
  const test = node.test && traceCondition(copy, node.test);
  const testsFirst = node.type !== "DoWhileStatement" && test;
  return copy.within(testsFirst ? { guard: test.site } : {}, () => {
    const body = copy.trace(node.body).code;
    /** @type {Replacement[]} */
    const replacements = [[node.body, testsFirst ? body : `{${round};${body}}`]];
    if (node.test && test)
      replacements.push([node.test, testsFirst ? `${round},${test.code}` : test.code]);
    return [...replacements, ...replacing(copy, "update" in node ? node.update : null)];
  });
}

/** What the head of a `for` may not yet use, as in `for (const fish of fish)`. @param {Loop} node */
function namesHeldBack(node) {
  if (!("left" in node) || node.left.type !== "VariableDeclaration" || node.left.kind === "var")
    return [];
  return namesIn(node.left.declarations[0].id).map(({ name }) => name);
}

/**
 * Each run of a loop counts its own rounds, and tells the tracer when it is left in any way.
 * @param {Copy} copy @param {Loop} node @param {acorn.AnyNode} labelled the loop with its labels
 */
function traceLoop(copy, node, labelled) {
  const before = replacing(copy, "init" in node ? node.init : null);
  const container = "right" in node ? copy.trace(node.right) : undefined;
  const header = node.type === "DoWhileStatement" ? node : { ...node, end: node.body.start };
  const site = copy.site("L", header, node.type.startsWith("For") ? "for" : "while");
  const run = `babysharkLoop${site}`;
  const round = tracer("round", site, run);
  const inside = copy.within({ loop: site, inSwitch: false }, () =>
    "right" in node
      ? traceForEach(copy, node, container?.site ?? 0, round)
      : traceConditionalLoop(copy, node, round),
  );
  if ("right" in node && container) before.push([node.right, container.code]);
  const loop = copy.spliced(labelled, [...before, ...inside]);
  const heldBack = namesHeldBack(node)
    .map((name) => `let ${name};`)
    .join("");
  return `{const ${run}={rounds:0};try{${loop}}finally{${tracer("leaveLoop", run)}}${heldBack}}`;
}

/** Undefined for a node that is not one of ours. @param {Copy} copy @param {acorn.AnyNode} node */
function traceStatement(copy, node) {
  let inner = node;
  while (inner.type === "LabeledStatement") inner = inner.body;
  if (isLoop(inner)) return traceLoop(copy, inner, node);
  if (node.type === "IfStatement") return traceIf(copy, node);
  if (node.type === "SwitchStatement") return traceSwitch(copy, node);
  if (node.type === "BreakStatement" || node.type === "ContinueStatement")
    return traceJump(copy, node);
  return undefined;
}

module.exports = { traceStatement };
