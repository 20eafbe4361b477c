// Traces expressions. Each stays as it was written, inside a call that reports its value, so the
// language itself keeps the order of evaluation, `this`, and what is skipped.
const { reported, tracer } = require("./copy.cjs");
const { plainValue } = require("./tracer.cjs");
const { childrenOf, fieldOf, isDefinition, mayShortCircuit } = require("./tree.cjs");

/** @import * as acorn from "acorn" */
/** @import {Copy, Replacement, Traced} from "./copy.cjs" */

/** @type {Map<string, unknown>} */
const CONSTANTS = new Map([
  ["undefined", undefined],
  ["NaN", NaN],
  ["Infinity", Infinity],
  ["Number.POSITIVE_INFINITY", Infinity],
  ["Number.MAX_VALUE", Infinity],
  ["Number.MAX_SAFE_INTEGER", Infinity],
  ["Number.NEGATIVE_INFINITY", -Infinity],
  ["Number.MIN_SAFE_INTEGER", -Infinity],
]);
const PRINTS = ["console.log", "console.info", "process.stdout.write"];
const COMPARISON = /^([<>]=?|[=!]==?|in)$/;

/** @param {Copy} copy @param {acorn.AnyNode} node @returns {boolean} */
function isRuntimes(copy, node) {
  if (node.type === "MemberExpression") return !node.computed && isRuntimes(copy, node.object);
  return node.type === "Identifier" && !copy.names.has(node);
}

/** @param {Copy} copy @param {acorn.AnyNode} node @returns {{value: unknown} | undefined} */
function constantOf(copy, node) {
  if (node.type === "Literal") return { value: node.value };
  if (node.type === "TemplateLiteral" && node.expressions.length === 0)
    return { value: node.quasis[0].value.cooked };
  if (node.type === "UnaryExpression" && node.operator === "-") {
    const value = constantOf(copy, node.argument)?.value;
    return typeof value === "number" ? { value: -value } : undefined;
  }
  if (!isRuntimes(copy, node) || !CONSTANTS.has(copy.textOf(node))) return undefined;
  return { value: CONSTANTS.get(copy.textOf(node)) };
}

/** @param {Copy} copy @param {acorn.AnyNode} node @param {string} name @param {number[]} operands @param {string} code @param {number} [line] */
function reportedCall(copy, node, name, operands, code, line) {
  const site = copy.site("f", node, name, operands, line);
  return reported(site, `${tracer("call", site)},${code}`);
}

/** @param {Copy} copy @param {acorn.MemberExpression} node @param {boolean} isWhole @returns {Traced} */
function traceLoad(copy, node, isWhole) {
  const { code, sites } = copy.traceMember(node);
  if (!isWhole || isRuntimes(copy, node)) return { code, site: 0 };
  const field = fieldOf(node);
  if ((field === "length" || field === "size") && !copy.ownFields.has(field))
    return reportedCall(copy, node, "length", sites, code);
  return reported(copy.site("l", node, field, sites), code);
}

/** The callee or the tag of a call, with its receiver if that is a value. @param {Copy} copy @param {acorn.AnyNode} node @returns {{code: string, sites: number[]}} */
function traceCallee(copy, node) {
  if (node.type === "ChainExpression") return traceCallee(copy, node.expression);
  if (node.type === "Identifier" || isRuntimes(copy, node))
    return { code: copy.textOf(node), sites: [] };
  if (node.type !== "MemberExpression") return { code: copy.trace(node).code, sites: [] };
  const { code, sites } = copy.traceMember(node);
  return { code, sites: sites.slice(0, 1) };
}

/** @param {Copy} copy @param {acorn.AnyNode} callee */
function nameOfCallee(copy, callee) {
  if (isRuntimes(copy, callee) && PRINTS.includes(copy.textOf(callee).replace(/\s/g, "")))
    return "print";
  if (callee.type === "Super") return "super";
  return callee.type === "Identifier" ? callee.name : (fieldOf(callee) ?? "");
}

/** @param {Copy} copy @param {acorn.CallExpression | acorn.NewExpression} node @param {boolean} isWhole @returns {Traced} */
function traceCall(copy, node, isWhole) {
  // After `new`, a call of ours would itself be constructed.
  const callee =
    node.type === "NewExpression"
      ? { code: copy.textOf(node.callee), sites: [] }
      : traceCallee(copy, node.callee);
  const args = node.arguments.map((each) => copy.trace(each));
  const code = copy.spliced(node, [
    [node.callee, callee.code],
    ...args.map((each, i) => /** @type {Replacement} */ ([node.arguments[i], each.code])),
  ]);
  if (!isWhole) return { code, site: 0 };
  const operands = [...callee.sites, ...args.map((each) => each.site)];
  const lastWord = node.callee.type === "MemberExpression" ? node.callee.property : node;
  return reportedCall(
    copy,
    node,
    nameOfCallee(copy, node.callee),
    operands,
    code,
    lastWord.loc?.start.line,
  );
}

/** @param {acorn.AnyNode} node @returns {node is acorn.LogicalExpression} */
const isAndOr = (node) => node.type === "LogicalExpression" && node.operator !== "??";

/** @param {acorn.AnyNode} node */
const isNot = (node) => node.type === "UnaryExpression" && node.operator === "!";

/** What stands between && and ||, and in a condition after ! too. @param {acorn.AnyNode} node @param {boolean} isCondition @returns {acorn.AnyNode[]} */
function partsOf(node, isCondition) {
  return (isCondition && isNot(node)) || isAndOr(node)
    ? childrenOf(node).flatMap((child) => partsOf(child, isCondition))
    : [node];
}

/** @param {Copy} copy @param {acorn.AnyNode} node @param {Traced} part @param {acorn.AnyNode} whole the condition @returns {Traced} */
function tested(copy, node, part, whole = node) {
  let isNegated = false;
  for (let inner = node; inner !== whole; isNegated = isNegated !== isNot(inner))
    inner = copy.parents.get(inner) ?? whole;
  const site = copy.site("t", node, isNegated ? "not" : "", [part.site], undefined, whole);
  return { site, code: tracer("test", site, `(${part.code})`) };
}

/** Its site is its last test. @param {Copy} copy @param {acorn.AnyNode} node @returns {Traced} */
function traceCondition(copy, node) {
  const parts = partsOf(node, true);
  const tests = parts.map((part) => tested(copy, part, copy.trace(part), node));
  const code = copy.spliced(
    node,
    tests.map((test, i) => [parts[i], test.code]),
  );
  return { code, site: tests[tests.length - 1].site };
}

/** As a value, all its parts but the last are tested. @param {Copy} copy @param {acorn.LogicalExpression} node */
function traceAndOr(copy, node) {
  const parts = partsOf(node, false);
  const values = parts.map((part) => copy.trace(part));
  const code = copy.spliced(
    node,
    values.map((value, i) => [
      parts[i],
      (i + 1 < parts.length ? tested(copy, parts[i], value) : value).code,
    ]),
  );
  return reported(
    copy.site(
      "o",
      node,
      "",
      values.map((value) => value.site),
    ),
    code,
  );
}

/** @param {Copy} copy @param {acorn.ConditionalExpression} node */
function traceChoice(copy, node) {
  const test = traceCondition(copy, node.test);
  const [yes, no] = [copy.trace(node.consequent), copy.trace(node.alternate)];
  const code = copy.spliced(node, [
    [node.test, test.code],
    [node.consequent, yes.code],
    [node.alternate, no.code],
  ]);
  return reported(copy.site("o", node, "", [yes.site, no.site]), code);
}

/** @param {Copy} copy @param {acorn.UnaryExpression} node @returns {Traced} */
function traceUnary(copy, node) {
  const { operator, argument } = node;
  if (operator === "delete") {
    if (argument.type !== "MemberExpression") return { code: copy.textOf(node), site: 0 };
    const { code, sites } = copy.traceMember(argument);
    return reportedCall(copy, node, "delete", sites, copy.spliced(node, [[argument, code]]));
  }
  // Alone, `typeof` takes a global that is not yet assigned.
  const isBare = operator === "typeof" && argument.type === "Identifier";
  const { code, sites } = copy.traceChildren(node, isBare ? [] : [argument]);
  const name = operator === "-" ? "neg" : operator === "!" ? "not" : operator;
  return reported(copy.site("a", node, name, isBare ? [0] : sites), code);
}

/** @param {Copy} copy @param {acorn.TemplateLiteral} node */
function traceTemplate(copy, node) {
  const { code, sites } = copy.traceChildren(node, node.expressions);
  const operands = node.quasis.flatMap((quasi, i) => [
    ...(quasi.value.cooked ? [copy.site("k", quasi, plainValue(quasi.value.cooked))] : []),
    ...sites.slice(i, i + 1),
  ]);
  return reported(copy.site("a", node, "+", operands), code);
}

/** @param {Copy} copy @param {acorn.ObjectExpression} node @returns {Traced} */
function traceObject(copy, node) {
  const site = copy.site("n", node);
  /** @type {Replacement[]} */
  const replacements = [];
  const stores = [];
  for (const property of node.properties) {
    if (property.type === "SpreadElement") {
      replacements.push([property, copy.trace(property).code]);
      continue;
    }
    const { key, value, computed, shorthand } = property;
    const field = fieldOf(property);
    if (field === "__proto__") continue; // Written out in full, it would set the prototype.
    const keys = computed ? [copy.trace(key)] : [];
    const source = copy.trace(value);
    if (computed) replacements.push([key, keys[0].code]);
    replacements.push([value, shorthand ? `${field}:${source.code}` : source.code]);
    if (isDefinition(value)) continue;
    const store = copy.site("s", property, field, [
      site,
      ...keys.map((each) => each.site),
      source.site,
    ]);
    stores.push(
      computed ? tracer("mark", store) : tracer("part", store, site, JSON.stringify(field)),
    );
  }
  return {
    site,
    code: tracer("first", reported(site, copy.spliced(node, replacements)).code, ...stores),
  };
}

/** Undefined for a node that is not one of ours. @param {Copy} copy @param {acorn.AnyNode} node @returns {Traced | undefined} */
function traceExpression(copy, node) {
  const constant = constantOf(copy, node);
  if (constant)
    return { code: copy.textOf(node), site: copy.site("k", node, plainValue(constant.value)) };
  const ofChildren = (/** @type {string} */ kind, name = "") => {
    const { code, sites } = copy.traceChildren(node);
    return reported(copy.site(kind, node, name, sites), code);
  };
  switch (node.type) {
    case "Identifier":
      if (!copy.names.has(node)) return undefined;
      return reported(copy.site("r", node, copy.names.get(node)), copy.textOf(node));
    case "ThisExpression":
      return ofChildren("r", "this");
    case "MemberExpression":
      return traceLoad(copy, node, !mayShortCircuit(node));
    case "CallExpression":
    case "NewExpression":
      return traceCall(copy, node, !mayShortCircuit(node));
    case "ChainExpression": {
      const last = node.expression;
      return last.type === "CallExpression"
        ? traceCall(copy, last, true)
        : traceLoad(copy, last, true);
    }
    case "TaggedTemplateExpression": {
      const parts = copy.traceChildren(node.quasi, node.quasi.expressions);
      return {
        code: copy.spliced(node, [
          [node.tag, traceCallee(copy, node.tag).code],
          [node.quasi, parts.code],
        ]),
        site: 0,
      };
    }
    case "BinaryExpression":
      if (!COMPARISON.test(node.operator)) return ofChildren("a", node.operator);
      return ofChildren("c", node.operator.slice(0, 2));
    case "LogicalExpression":
      return node.operator === "??" ? ofChildren("o") : traceAndOr(copy, node);
    case "ConditionalExpression":
      return traceChoice(copy, node);
    case "UnaryExpression":
      return traceUnary(copy, node);
    case "TemplateLiteral":
      return traceTemplate(copy, node);
    case "ArrayExpression":
      return ofChildren("n");
    case "ObjectExpression":
      return traceObject(copy, node);
    case "SequenceExpression":
    case "SpreadElement": {
      const { code, sites } = copy.traceChildren(node);
      return { code, site: sites[sites.length - 1] };
    }
    default:
      return undefined;
  }
}

module.exports = { traceCondition, traceExpression };
