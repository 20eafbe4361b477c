// Questions about acorn's syntax trees.

/** @import {AnyNode, Identifier, Pattern} from "acorn" */

/** @param {AnyNode} node @returns {AnyNode[]} */
const childrenOf = (node) =>
  Object.values(node)
    .flat()
    .filter((value) => typeof value?.type === "string");

/** @param {AnyNode} node */
const isFunction = (node) =>
  node.type === "FunctionDeclaration" ||
  node.type === "FunctionExpression" ||
  node.type === "ArrowFunctionExpression";

/** It takes the name of what it is assigned to, so long as nothing is wrapped round it. @param {AnyNode} node */
const isDefinition = (node) => isFunction(node) || node.type === "ClassExpression";

/** The variables that a pattern binds. @param {Pattern | null | undefined} pattern @returns {Identifier[]} */
function namesIn(pattern) {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern];
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "ObjectPattern":
      return pattern.properties.flatMap((each) =>
        namesIn(each.type === "Property" ? each.value : each),
      );
    case "AssignmentPattern":
      return namesIn(pattern.left);
    case "RestElement":
      return namesIn(pattern.argument);
    default:
      return [];
  }
}

/** The field that a member, a property or a method names, unless it is computed. @param {AnyNode} node */
function fieldOf(node) {
  if (!("computed" in node) || node.computed) return undefined;
  const key = node.type === "MemberExpression" ? node.property : node.key;
  if (key.type === "PrivateIdentifier") return `#${key.name}`;
  return key.type === "Identifier" ? key.name : String(Reflect.get(key, "value"));
}

/** Whether a `?.` in it may skip what follows it, as `a?.b` does in `a?.b.c`. @param {AnyNode} node @returns {boolean} */
function mayShortCircuit(node) {
  if (node.type === "MemberExpression") return node.optional || mayShortCircuit(node.object);
  return node.type === "CallExpression" && (node.optional || mayShortCircuit(node.callee));
}

module.exports = { childrenOf, fieldOf, isDefinition, isFunction, mayShortCircuit, namesIn };
