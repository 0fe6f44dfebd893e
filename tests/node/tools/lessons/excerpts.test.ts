import { expect, test } from "vitest";
import { documentedFunctions } from "../../../../tools/lessons/excerpts.js";

test("a function is cut out whole with its comment, and nothing else is", () => {
  const window = `/// The newest turns.
/// Oldest first.
std::span<const Turn> Memory::window(int a,
                                     Options b = {}) const {
  if (a) {
    return {};
  }

  return turns_;
}`;
  const size = "/// How many.\nint size() { return 1; }";
  const source = `namespace lab {\n/// A type.\nstruct A {\n  int f();\n};\n\n/// A limit.\nconstexpr int n = f(1);\n\nint bare() {\n  return 0;\n}\n\n${window}\n\n${size}\n\n}  // namespace lab\n`;
  expect(documentedFunctions(source)).toEqual([
    { name: "Memory::window", code: window },
    { name: "size", code: size },
  ]);
});
