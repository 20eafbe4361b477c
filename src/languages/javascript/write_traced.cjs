// Takes a program's file, and the file to write its traced copy to.
const fs = require("fs");
const { instrument } = require("./instrument.cjs");

/** The build writes it beside this file. @type {typeof import("acorn")} */
const acorn = require(`${__dirname}/acorn.cjs`);
const [file, traced] = process.argv.slice(2);
fs.writeFileSync(traced, instrument(acorn.parse, fs.readFileSync(file, "utf8"), file));
