// Traces functions, methods and class fields: their start, their parameters and their end.
const { tracePattern } = require("./assignments.cjs");
const { reported, tracer } = require("./copy.cjs");
const { fieldOf, isDefinition } = require("./tree.cjs");

/** @import * as acorn from "acorn" */
/** @import {Copy, Replacement, Traced} from "./copy.cjs" */
/** @typedef {acorn.FunctionDeclaration | acorn.AnonymousFunctionDeclaration | acorn.FunctionExpression | acorn.ArrowFunctionExpression} FunctionNode */

const TRAILING_COMMA = /^(?:\s|\/\/.*\n|\/\*[^]*?\*\/)*,/;

/** @param {acorn.Pattern} param */
const isPattern = (param) => param.type === "ArrayPattern" || param.type === "ObjectPattern";

/** @param {acorn.Pattern} param */
const targetOf = (param) =>
  param.type === "AssignmentPattern"
    ? param.left
    : param.type === "RestElement"
      ? param.argument
      : param;

/**
 * An argument that a pattern takes apart needs a name to be reported by. So `([x, y], z)` becomes
 * `(p, z, ...{absent: [x, y] = p})`, where the pattern stays among the parameters. That cannot be
 * if there is a rest already, or a later default, which may use what the pattern binds.
 * @param {acorn.Pattern[]} params
 */
function canNamePatterns(params) {
  const first = params.findIndex((param) => isPattern(targetOf(param)));
  const isInTheWay = (/** @type {acorn.Pattern} */ param, /** @type {number} */ i) =>
    param.type === "RestElement" ||
    (i > first && param.type === "AssignmentPattern" && param.right.type !== "Literal");
  return first >= 0 && !params.some(isInTheWay);
}

/** Defaults are left untraced, as they run before the function starts. @param {Copy} copy @param {acorn.Pattern[]} params @param {boolean} isSetter */
function traceParams(copy, params, isSetter) {
  const namesPatterns = !isSetter && canNamePatterns(params);
  /** @type {Replacement[]} */
  const replacements = [];
  const [events, moved] = /** @type {string[][]} */ ([[], []]);
  for (const [i, target] of params.map(targetOf).entries()) {
    if (!isPattern(target)) {
      events.push(
        tracer("value", copy.site("p", target, copy.names.get(target)), copy.textOf(target)),
      );
      continue;
    }
    const name = `babysharkParam${i}`;
    const site = copy.site("p", target, `#${i + 1}`);
    events.push(namesPatterns ? tracer("value", site, name) : tracer("unknown", site));
    events.push(...tracePattern(copy, target, site).events);
    if (!namesPatterns) continue;
    replacements.push([target, name]);
    moved.push(`babysharkAbsent:${copy.textOf(target)}=${name}`);
  }
  if (namesPatterns) {
    const start = params[params.length - 1].end;
    const end = start + (TRAILING_COMMA.exec(copy.source.slice(start))?.[0].length ?? 0);
    replacements.push([{ start, end }, copy.padded("", start, end) + `,...{${moved.join(",")}}`]);
  }
  return { replacements, events };
}

/** @param {Copy} copy @param {acorn.AnyNode} node @param {Traced} result */
const leaving = (copy, node, result) =>
  reported(copy.site("x", node, "", [result.site]), result.code).code;

/** @template T @param {Copy} copy @param {acorn.AnyNode} node @param {string} name @param {(start: string) => T} work */
function insideFunction(copy, node, name, work) {
  const enter = copy.site("e", node, name);
  return copy.within({ function: enter, loop: 0, guard: 0, inSwitch: false }, () =>
    work(tracer("mark", enter)),
  );
}

/** @param {Copy} copy @param {acorn.BlockStatement} body @param {string} start */
function traceBody(copy, body, start) {
  // "use strict" must stay first.
  const directives = body.body.filter((each) => "directive" in each);
  const statements = body.body.slice(directives.length);
  const at = directives.pop()?.end ?? body.start + 1;
  /** @type {Replacement[]} */
  const traced = statements.map((each) => [each, copy.trace(each).code]);
  const code = copy.spliced(body, [[{ start: at, end: at }, `;${start};`], ...traced]);
  const end = copy.site("x", { ...body, start: body.end - 1 }, "end", [], body.loc?.end.line);
  return `${code.slice(0, -1)};${tracer("value", end)}}`;
}

/** @param {Copy} copy @param {acorn.AnyNode | undefined} holder */
function nameGivenBy(copy, holder) {
  if (holder?.type === "VariableDeclarator") return copy.textOf(holder.id);
  if (holder?.type !== "AssignmentExpression") return holder && fieldOf(holder);
  return fieldOf(holder.left) ?? copy.textOf(holder.left);
}

/** @param {Copy} copy @param {FunctionNode} node @returns {Traced} */
function traceFunction(copy, node) {
  const holder = copy.parents.get(node);
  const kind = holder && "kind" in holder ? holder.kind : "";
  // A constructor is named as its calls are: for its class.
  const owner =
    kind === "constructor" && holder && copy.parents.get(copy.parents.get(holder) ?? holder);
  const className =
    owner && "id" in owner && owner.id?.type === "Identifier" ? owner.id.name : undefined;
  const name = className ?? node.id?.name ?? nameGivenBy(copy, holder) ?? "lambda";

  return insideFunction(copy, node, name, (enter) => {
    const { replacements, events } = traceParams(copy, node.params, kind === "set");
    const start = [enter, ...events].join(",");
    const body =
      node.body.type === "BlockStatement"
        ? traceBody(copy, node.body, start)
        : `(${start},${leaving(copy, node.body, copy.trace(node.body))})`;
    return { code: copy.spliced(node, [...replacements, [node.body, body]]), site: 0 };
  });
}

/** @param {Copy} copy @param {acorn.ReturnStatement} node */
function traceReturn(copy, node) {
  if (!copy.place.function) return copy.traceChildren(node).code; // Node lets a script return.
  if (!node.argument) return `return ${tracer("value", copy.site("x", node))}`;
  return copy.spliced(node, [[node.argument, leaving(copy, node, copy.trace(node.argument))]]);
}

/** A field's initialiser runs as a function of its own, before or within the constructor. @param {Copy} copy @param {acorn.PropertyDefinition} node */
function traceField(copy, node) {
  const { value } = node;
  if (!value || node.computed || isDefinition(value)) return copy.traceChildren(node).code;
  return insideFunction(copy, node, fieldOf(node) ?? "", (enter) => {
    const self = reported(copy.site("r", node.key, "this"), "this");
    const source = copy.trace(value);
    const store = reported(
      copy.site("s", node.key, fieldOf(node), [self.site, source.site]),
      source.code,
    );
    return copy.spliced(node, [[value, `(${enter},${self.code},${leaving(copy, node, store)})`]]);
  });
}

module.exports = { traceField, traceFunction, traceReturn };
