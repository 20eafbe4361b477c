// A traced copy does what the program does, and reports it as src/trace/events.h says.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { parse } from "acorn";
import { instrument } from "../src/languages/javascript/instrument.cjs";
import { Tracer } from "../src/languages/javascript/tracer.cjs";

/** What it logs, and the kind of error that ends it. */
function run(code, babysharkTracer) {
  const logged = [];
  const console = { log: (...values) => void logged.push(values.map(String).join(" ")) };
  try {
    runInNewContext(code, { console, babysharkTracer });
  } catch (error) {
    logged.push(error.name);
  }
  return logged;
}

/** Each event as "KIND NAME VALUE", and the other lines but for the sites. */
function trace(source, mostEvents = 1e5) {
  const copy = instrument(parse, source, "main.cjs");
  const tracer = new Tracer(copy, mostEvents);
  const logged = run(copy, tracer);
  const sites = {};
  const events = [];
  for (const line of tracer.end().trimEnd().split("\n")) {
    const [id, ...fields] = line.split(" ");
    if (id[0] === ":") sites[id.slice(1)] = [fields[0], fields[5]];
    else events.push([...(sites[id] ?? [id]), ...fields].join(" "));
  }
  return { copy, logged, events };
}

const PROGRAMS = {
  "getters and conversions run once": `
    const key = { toString() { console.log("key"); return "a"; }, valueOf() { console.log("value"); return 1; } };
    const o = { get a() { console.log("get"); return { b: [1] }; }, set a(v) { console.log("set", v); } };
    o.a; o[key]; o.a += 1; o.a++; o.a ??= 2; \`\${key}\`; key + 1; ({ [key]: o.a });
    const { a: { b: [c] } } = o;
    [o.a, o[key]] = [c, 2];
    class Odd { static get name() { console.log("name"); } get length() { console.log("length"); } }
    new Odd().length;`,
  "this is kept": `
    const o = { n: 1, f() { return this?.n; }, g() { return (() => this.n)(); } };
    console.log(o.f(), (o.f)(), (o?.f)(), o["f"](), (0, o.f)(), o.f\`\`, o.g(), o?.f?.());`,
  "order and short circuits": `
    const f = (x) => (console.log(x), x), a = [[1, 2], [3, 4]];
    a[f(0)][f(1)] += f(5); a[f(1)][f(0)] = f(6); f(0) && f(7); f(1) || f(8); f(null) ?? f(9);
    a[f(5)]?.[f(10)].x.y(f(11)); a[0][0] ||= f(12); a[0][f(0)] **= 1 + f(2); a[0][0] -= 1 - 5;
    console.log(a, delete a[0][0], delete a[9]?.x, typeof missing, !(f(0) || !f(2)));`,
  "hoisting and names": `
    console.log(f(), v); var v = 1; function f() { return 2; }
    const g = () => {}, K = class {}; let h; h = function () {};
    console.log(g.name, K.name, h.name, { m: () => {} }.m.name);
    for (var [i, j] of [[1, 2]]); for (k in { a: 1 }); console.log(i, j, k);
    for (const v of v);`,
  strictness: `
    function loose() { made = 1; return typeof this; }
    function strict() { "use strict"
      console.log(typeof this); other = 1; }
    console.log(loose(), made); strict();`,
  classes: `
    class A { #n = 1; static count = 0; size = [this.#n]; static { A.count++; }
      get n() { return this.#n; } set pair([a, b]) { this.#n = a + b; }
      #up() { this.#n += 2; return this.#n++; } up() { return #n in this && this.#up(); } }
    class B extends A { x = 1
      constructor() { super(); super.y = 2; } up() { return super.up() + 1; } }
    const b = new B; b.pair = [1, 2]; console.log(b.up(), b.n, b.size, b.y, A.count, new (b.constructor)().n);`,
  parameters: `
    function f([a, b] = [1, 2], { c = 3, ...d }, e = 4,) { return [a, b, c, d.z, e, arguments.length]; }
    const g = ([a], b = a, ...rest) => [a, b, rest], h = ({ a }) => ({ a });
    console.log(f(undefined, { z: 9 }), f.length, g([1], undefined, 3), h({ a: 5 }).a, h.length);`,
  loops: `
    const later = [];
    outer: for (let i = 0; i < 3; i++) inner: for (const j of [0, 1]) {
      later.push(() => [i, j]);
      switch (i) { case 0: continue outer; case 1: break; default: break outer; }
    }
    let n = 0; do n++; while (n < 3)
    for (;;) if (n++ > 5) break; else continue
    function* g() { for (let i = 0; ; ) yield i++; }
    for (const x of g()) if (x > 1500) break
    console.log(later.map((f) => f()), n);`,
  "tight and loose layout": `
    let a = 1, b = 2n, s = "3"
    a++
    ;[a, b] = [b, a]
    const f=x=>{return-x},g=()=>{return}
    if(a)a--;else[a]=[1]
    s++
    for(const[x,,y]of[[1,2,3]])console.log(typeof[x],y,a,b,s,f(1),g(),[,1].length)
    a /* + */ += // more
      1n
    console.log(a, new Error().stack.match(/:(\\d+):/)[1])`,
};

for (const [name, source] of Object.entries(PROGRAMS)) {
  test(name, () => {
    const { copy, logged } = trace(source);
    assert.ok(logged.length > 0 && logged[0] !== "SyntaxError");
    assert.deepEqual(logged, run(source));
    assert.equal(copy.split("\n").length, source.split("\n").length + 1);
  });
}

test("objects, unpacking and calls", () =>
  assert.equal(
    trace(`const o = { size: 2, at: [[1], "a b"] };
      const f = ({ size }) => size; o.size += f(o); console.log(o.at.length);`).events.join("; "),
    '@1 Array 1; n - @1; @2 Array @1 "a?b; n - @2; @3 Object; n - @3; s size 2; s at @2; w ::o @3; ' +
      "r ::o @3; l size 2; f f >; r ::o @3; e f; p #1 @3; l size 2; w size 2; r size 2; x - 2; " +
      "f f 2; a + 4; s size 4; " +
      "f print >; f length >; r ::o @3; l at @2; f length 2; f print n",
  ));

test("variables are told apart", () =>
  assert.deepEqual(
    trace(
      `let x = 1; (function () { let x = 2, y = 3; { let y = 4; } z = 5; () => x; })();`,
    ).events.filter((event) => event[0] === "w"),
    ["w ::x 1", "w ::x#2 2", "w y 3", "w y#2 4", "w ::z 5"],
  ));

test("a long loop is skipped until it is left, even by an exception", () => {
  const { events } = trace(`try { for (let i = 0; ; ) if (i++ > 2000) throw 0; } catch { x = 1; }`);
  assert.equal(events.filter((event) => event === "L for").length, 1000);
  assert.deepEqual(events.slice(-2), ["~", "w ::x 1"]);
});

test("the cap stops a program that catches everything", () =>
  assert.equal(trace(`for (;;) try { for (;;); } catch {}`, 2000).events.pop(), "#"));
