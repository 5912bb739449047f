import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: "Names must stay text." })),
      ],
    },
  },
  { files: ["**/workers/offline.js"], languageOptions: { globals: { FIRST_FILES: "readonly", LATER_FILES: "readonly" } } },
];
