// Makes the traced copy of a program, which reports to a Tracer. Every line keeps its number, and
// what is not understood is left as it is. Tested by tests/javascript_tracer.test.js.
const { traceAssignment, traceDeclarator, traceUpdate } = require("./assignments.cjs");
const { Copy } = require("./copy.cjs");
const { traceExpression } = require("./expressions.cjs");
const { traceField, traceFunction, traceReturn } = require("./functions.cjs");
const { traceStatement } = require("./statements.cjs");
const { isFunction } = require("./tree.cjs");

/** @import {AnyNode, Options, Program} from "acorn" */
/** @import {Traced} from "./copy.cjs" */

/** Without its semicolon, a statement might run on into the next once we have added to them. @param {string} code @returns {Traced} */
const terminated = (code) => ({ code: code.endsWith(";") ? code : `${code};`, site: 0 });

/** @param {Copy} copy @param {AnyNode} node @returns {Traced} */
function traceNode(copy, node) {
  if (isFunction(node)) return traceFunction(copy, node);
  switch (node.type) {
    case "AssignmentExpression":
      return traceAssignment(copy, node);
    case "UpdateExpression":
      return traceUpdate(copy, node);
    case "VariableDeclarator":
      return traceDeclarator(copy, node);
    case "ReturnStatement":
      return terminated(traceReturn(copy, node));
    case "PropertyDefinition":
      return terminated(traceField(copy, node));
    case "ExpressionStatement":
    case "ThrowStatement":
      return terminated(copy.traceChildren(node).code);
    case "VariableDeclaration": {
      const { code } = copy.traceChildren(node);
      const parent = copy.parents.get(node);
      return parent?.type === "ForStatement" && parent.init === node
        ? { code, site: 0 }
        : terminated(code);
    }
    case "CatchClause":
      return { code: copy.traceChildren(node, [node.body]).code, site: 0 };
    case "ImportDeclaration":
    case "ExportSpecifier":
      return { code: copy.textOf(node), site: 0 };
    default:
      return (
        traceExpression(copy, node) ?? {
          code: traceStatement(copy, node) ?? copy.traceChildren(node).code,
          site: 0,
        }
      );
  }
}

/**
 * The last line of the copy declares its sites. Throws if the source cannot be parsed, or the copy.
 * @param {(source: string, options: Options) => Program} parse acorn's
 * @param {string} source @param {string} file its name, which says whether it is a module
 */
function instrument(parse, source, file) {
  const sourceType = file.endsWith(".mjs") ? "module" : "script";
  /** @type {Options} */
  const options = {
    ecmaVersion: "latest",
    sourceType,
    allowReturnOutsideFunction: true,
    allowHashBang: true,
  };
  const withSites = (
    /** @type {string} */ code,
    /** @type {import("./copy.cjs").Source} */ facts,
  ) => `${code}\n//${JSON.stringify(facts)}`;
  try {
    const program = parse(source, { ...options, locations: true });
    const copy = new Copy(source, program, traceNode);
    const { code } = copy.traceChildren({ ...program, start: 0, end: source.length });
    parse(code, options);
    return withSites(code, copy.facts);
  } catch (error) {
    // In the words of V8, of Firefox, and of acorn.
    if (/call stack|much recursion|stack space/.test(String(error)))
      return withSites("", { declarations: "!deep\n", sites: [], variables: [] });
    throw error;
  }
}

module.exports = { instrument };
