// Finds the variable that each identifier stands for, and gives each its NAME in trace/events.h.
const { childrenOf, fieldOf, isFunction, namesIn } = require("./tree.cjs");

/** @import {AnyNode, Identifier, Program} from "acorn" */
/** @typedef {{name: string, owner: AnyNode, block: AnyNode, isShared: boolean, uses: Identifier[], index?: number}} Variable */

const BLOCK = /^(Block|For\w*|Switch)Statement$|^(CatchClause|StaticBlock)$/;

class Scope {
  /** @param {Scope | undefined} parent @param {AnyNode} owner the function that it is in, or the program @param {AnyNode} block */
  constructor(parent, owner, block = owner) {
    this.block = block;
    this.parent = parent;
    this.owner = owner;
    /** @type {Map<string, Variable>} */
    this.variables = new Map();
  }

  /** Where a `var` goes. @returns {Scope} */
  outermost() {
    return this.parent?.owner === this.owner ? this.parent.outermost() : this;
  }

  /** @param {string} name @returns {Variable | undefined} */
  find(name) {
    return this.variables.get(name) ?? this.parent?.find(name);
  }
}

class Resolver {
  /** @type {Variable[]} */
  variables = [];
  /** @type {[Identifier, Scope][]} */
  uses = [];
  /** Assigning to a name that is not declared makes a global. @type {Identifier[]} */
  assigned = [];
  /** @type {Map<AnyNode, AnyNode>} */
  parents = new Map();
  /** See `resolve`. @type {Set<string>} */
  ownFields = new Set();

  /** @param {Scope} scope @param {Identifier[]} identifiers */
  declare({ variables, owner, block }, identifiers) {
    for (const { name } of identifiers) {
      if (variables.has(name)) continue;
      // A function that pauses has variables that outlast its place on the stack.
      const isShared = !isFunction(owner) || owner.async || owner.generator;
      const variable = { name, owner, block, isShared, uses: [] };
      variables.set(name, variable);
      this.variables.push(variable);
    }
  }

  /** Returns the scope of the node's children. @param {AnyNode} node @param {Scope} scope */
  enter(node, scope) {
    if (node.type === "VariableDeclaration") {
      const names = node.declarations.flatMap(({ id }) => namesIn(id));
      this.declare(node.kind === "var" ? scope.outermost() : scope, names);
    }
    if (node.type === "FunctionDeclaration") this.declare(scope.outermost(), namesIn(node.id));
    if (node.type === "ClassDeclaration") this.declare(scope, namesIn(node.id));

    const isOwner = isFunction(node) || node.type === "PropertyDefinition";
    if (!isOwner && !BLOCK.test(node.type)) return scope;
    const inner = new Scope(scope, isOwner ? node : scope.owner, node);
    if (isFunction(node)) this.declare(inner, node.params.flatMap(namesIn));
    if (node.type === "CatchClause") this.declare(inner, namesIn(node.param));
    return inner;
  }

  /** @param {AnyNode} node */
  noteAssignments(node) {
    if (node.type === "PropertyDefinition") this.ownFields.add(fieldOf(node) ?? "");
    // `Array.from({ length })` and `queue.length = 0` are about arrays.
    if (
      node.type === "Property" &&
      node.kind === "init" &&
      !node.method &&
      fieldOf(node) === "size"
    )
      this.ownFields.add("size");
    const isAssignment = /^(AssignmentExpression|For(In|Of)Statement)$/.test(node.type);
    if (!isAssignment) return;
    const target = Reflect.get(node, "left");
    this.assigned.push(...namesIn(target));
    const field = fieldOf(target);
    if (field && (field !== "length" || target.object.type === "ThisExpression"))
      this.ownFields.add(field);
  }

  /** @param {AnyNode} node @param {Scope} scope */
  visit(node, scope) {
    if (node.type === "Identifier") return void this.uses.push([node, scope]);
    if (/Specifier$|^(MetaProperty|ExportAllDeclaration)$/.test(node.type)) return;
    this.noteAssignments(node);
    const inner = this.enter(node, scope);
    const notUses = ["label"];
    if (node.type !== "VariableDeclarator") notUses.push("id");
    if (fieldOf(node) !== undefined) notUses.push("key", "property");
    const blanks = Object.fromEntries(notUses.map((key) => [key, null]));
    for (const child of childrenOf({ ...node, ...blanks })) {
      this.parents.set(child, node);
      this.visit(child, inner);
    }
  }
}

/**
 * `names` leaves out what the runtime provides, such as `Math`, and what is imported. Variables that
 * would share a name become "x", "x#2" and so on. `ownFields` are the fields that the program gives
 * to its own objects, which tells `shark.size` from a set's.
 * @param {Program} program
 */
function resolve(program) {
  const resolver = new Resolver();
  const top = new Scope(undefined, program);
  resolver.visit(program, top);
  const assigned = new Set(resolver.assigned);
  for (const [use, scope] of resolver.uses) {
    if (assigned.has(use) && !scope.find(use.name)) resolver.declare(top, [use]);
  }
  for (const [use, scope] of resolver.uses) {
    const variable = scope.find(use.name);
    variable?.uses.push(use);
    if (variable && variable.owner !== scope.owner) variable.isShared = true;
  }

  /** @type {Map<AnyNode, string>} */
  const names = new Map();
  /** @type {Map<string, number>} */
  const namesakes = new Map();
  for (const { name, owner, isShared, uses } of resolver.variables) {
    const key = isShared ? name : `${name} ${owner.start}`;
    const count = (namesakes.get(key) ?? 0) + 1;
    namesakes.set(key, count);
    for (const use of uses)
      names.set(use, `${isShared ? "::" : ""}${name}${count > 1 ? `#${count}` : ""}`);
  }
  /** @type {Map<AnyNode, Variable>} */
  const variables = new Map(resolver.variables.flatMap((it) => it.uses.map((use) => [use, it])));
  return { names, variables, parents: resolver.parents, ownFields: resolver.ownFields };
}

module.exports = { resolve };
