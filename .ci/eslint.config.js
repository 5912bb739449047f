import js from "@eslint/js";
import globals from "globals";

const setsHTML = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...setsHTML.map((property) => ({ property, message: "Names must stay text." })),
      ],

      // These rules keep each statement to one thing.
      "max-len": ["error", { code: 120 }],
      "no-cond-assign": ["error", "always"],
      "no-multi-assign": "error",
      "no-nested-ternary": "error",
      "no-return-assign": ["error", "always"],
      "no-sequences": ["error", { allowInParentheses: false }],
      "no-unused-expressions": "error",
      "no-void": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: ":not(ExpressionStatement, ForStatement) > :matches(AssignmentExpression, UpdateExpression)",
          message: "Give the assignment a statement of its own.",
        },
      ],
    },
  },
  {
    files: ["**/workers/offline.js"],
    languageOptions: { globals: { SMALL_FILES: "readonly", LARGE_FILES: "readonly" } },
  },
  {
    files: ["**/*.test.js", "**/_testing/*.js"],
    languageOptions: { globals: globals.node },
  },
];
