// Calls `solution` with the arguments on standard input, one JSON value a line.
const fs = require("fs");
const vm = require("vm");

// A read at a position leaves the input for a source that reads it too, to try its function out.
const input = Buffer.alloc(fs.fstatSync(0).size);
fs.readSync(0, input, 0, input.length, 0);
const lines = input.toString().split("\n").filter((line) => line.trim());
const filename = process.argv[2];
const body = fs.readFileSync(filename, "utf8") + "\n;return solution;";
const solution = vm.compileFunction(body, ["require", "module", "exports"], { filename })(require, { exports: {} }, {});
const result = solution(...lines.map((line) => JSON.parse(line)));
console.log("NEOBI_MARKER" + (typeof result === "string" ? JSON.stringify(result) : String(result)));
