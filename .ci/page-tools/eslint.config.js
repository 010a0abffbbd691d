import js from "@eslint/js";

// tsc knows the browser's names, and so it is the one to look for undefined ones.
export default [js.configs.recommended, { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } }];
