import { readdirSync } from "node:fs";

/** Their tags. */
export const LANGUAGES = readdirSync(new URL("../../assets/languages", import.meta.url)).map((name) =>
  name.replace(".json", ""),
);
