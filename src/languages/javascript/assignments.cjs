// Traces whatever changes a variable or a member: assignments, declarations and destructuring.
const { reported, TRACER, tracer } = require("./copy.cjs");
const { fieldOf, isDefinition } = require("./tree.cjs");

/** @import * as acorn from "acorn" */
/** @import {Copy, Replacement, Traced} from "./copy.cjs" */

/** A variable or a member, with a way to declare a site that reads it, and one that changes it. @param {Copy} copy @param {acorn.AnyNode} node */
function traceTarget(copy, node) {
  const isMember = node.type === "MemberExpression";
  const { code, sites } = isMember
    ? copy.traceMember(node)
    : { code: copy.textOf(node), sites: [] };
  const name = isMember ? fieldOf(node) : (copy.names.get(node) ?? `::${code}`);
  return {
    code,
    read: () => copy.site(isMember ? "l" : "r", node, name, sites),
    change: (/** @type {number} */ source) =>
      copy.site(isMember ? "s" : "w", node, name, [...sites, source]),
  };
}

/** Each target in a pattern, with its index or field if that is fixed. @param {acorn.ArrayPattern | acorn.ObjectPattern} pattern @returns {[acorn.Pattern, string | undefined][]} */
function targetsIn(pattern) {
  if (pattern.type === "ObjectPattern")
    return pattern.properties.map((each) => [
      each.type === "Property" ? each.value : each,
      fieldOf(each),
    ]);
  return pattern.elements.flatMap((each, i) =>
    each ? [[each, each.type === "RestElement" ? undefined : String(i)]] : [],
  );
}

/**
 * The pattern does its own work. `events` is the code that reports it afterwards.
 * @param {Copy} copy @param {acorn.ArrayPattern | acorn.ObjectPattern} pattern @param {number} source the site of what is unpacked
 * @returns {{code: string, events: string[]}}
 */
function tracePattern(copy, pattern, source) {
  /** @type {Replacement[]} */
  const replacements = [];
  const events = [];
  for (const [element, key] of targetsIn(pattern)) {
    const node =
      element.type === "AssignmentPattern"
        ? element.left
        : element.type === "RestElement"
          ? element.argument
          : element;
    const load = key === undefined ? 0 : copy.site("l", node, key, [source]);
    // A variable can be read again. Anything else is looked up in the source.
    const report = (/** @type {number} */ site) =>
      node.type === "Identifier"
        ? tracer("value", site, node.name)
        : tracer("part", site, source, JSON.stringify(key ?? ""));
    if (load) events.push(report(load));
    if (node.type === "ArrayPattern" || node.type === "ObjectPattern") {
      const inner = tracePattern(copy, node, load);
      replacements.push([node, inner.code]);
      events.push(...inner.events);
    } else {
      const target = traceTarget(copy, node);
      replacements.push([node, target.code]);
      events.push(report(target.change(load)));
    }
  }
  return { code: copy.spliced(pattern, replacements), events };
}

/** The two sides of `node = source`, and the events that must follow it. @param {Copy} copy @param {acorn.AnyNode} node @param {Traced} source */
function traceBinding(copy, node, source) {
  if (node.type === "ArrayPattern" || node.type === "ObjectPattern") {
    const { code, events } = tracePattern(copy, node, source.site);
    return { left: code, right: source, events };
  }
  const target = traceTarget(copy, node);
  return {
    left: target.code,
    right: reported(target.change(source.site), source.code),
    events: [],
  };
}

/** Declarators that follow another, declare nothing, and run the events. @param {string[]} events */
const asDeclarators = (events) => events.map((event) => `,{}=(${event},0)`).join("");

/** @param {Copy} copy @param {acorn.VariableDeclarator} node @returns {Traced} */
function traceDeclarator(copy, node) {
  if (!node.init) return { code: copy.textOf(node), site: 0 };
  if (isDefinition(node.init)) return { code: copy.traceChildren(node, [node.init]).code, site: 0 };
  const { left, right, events } = traceBinding(copy, node.id, copy.trace(node.init));
  return {
    code:
      copy.spliced(node, [
        [node.id, left],
        [node.init, right.code],
      ]) + asDeclarators(events),
    site: 0,
  };
}

/**
 * `a[k] += x` becomes `hold(a, k)[key] = held[key] + x`, which evaluates `a` and `k` once.
 * @param {Copy} copy @param {acorn.AssignmentExpression} node @returns {Traced}
 */
function traceCompound(copy, node) {
  const { left } = node;
  const isMember = left.type === "MemberExpression";
  let [target, again] = [copy.textOf(left), copy.textOf(left)];
  const parts = isMember
    ? [left.object, ...(left.computed ? [left.property] : [])].map((part) => copy.trace(part))
    : [];
  if (isMember) {
    const access = left.computed ? `[${TRACER}.key]` : `.${fieldOf(left)}`;
    target = tracer("hold", ...parts.map((part) => `(${part.code})`)) + access;
    again = `${TRACER}.held${access}`;
  }
  const sites = parts.map((part) => part.site);
  const name = isMember ? fieldOf(left) : copy.names.get(left);
  const old = reported(copy.site(isMember ? "l" : "r", left, name, sites), again);
  const right = copy.trace(node.right);
  const operator = node.operator.slice(0, -1);
  const arith = copy.site("a", node, operator, [old.site, right.site]);
  const site = copy.site(isMember ? "s" : "w", left, name, [...sites, arith]);
  const head = copy.padded(`${target}=`, node.start, node.right.start);
  const tail = copy.padded(right.code, node.right.start, node.end);
  return {
    site,
    code: head + reported(site, reported(arith, `${old.code}${operator}(${tail})`).code).code,
  };
}

/** @param {Copy} copy @param {acorn.AssignmentExpression} node @returns {Traced} */
function traceAssignment(copy, node) {
  const isPlain = ["=", "&&=", "||=", "??="].includes(node.operator);
  const isOfSuper = node.left.type === "MemberExpression" && node.left.object.type === "Super";
  if (isDefinition(node.right) || isOfSuper)
    return { code: copy.traceChildren(node, [node.right]).code, site: 0 };
  if (!isPlain) return traceCompound(copy, node);
  const { left, right, events } = traceBinding(copy, node.left, copy.trace(node.right));
  const code = copy.spliced(node, [
    [node.left, left],
    [node.right, right.code],
  ]);
  const site = node.operator === "=" ? right.site : 0; // The others may assign nothing.
  return { site, code: events.length > 0 ? tracer("first", code, ...events) : code };
}

/** `x++` does its own work, and its events are worked out from its result. @param {Copy} copy @param {acorn.UpdateExpression} node @returns {Traced} */
function traceUpdate(copy, node) {
  const target = traceTarget(copy, node.argument);
  const read = target.read();
  const arith = copy.site("a", node, node.operator[0], [read, copy.site("k", node, "1")]);
  const change = target.change(arith);
  const code = copy.spliced(node, [[node.argument, target.code]]);
  const step = node.operator === "++" ? 1 : -1;
  return {
    site: node.prefix ? change : read,
    code: tracer("update", read, arith, change, step, String(node.prefix), code),
  };
}

module.exports = {
  asDeclarators,
  traceAssignment,
  traceBinding,
  traceDeclarator,
  tracePattern,
  traceUpdate,
};
