// The scripts find the browser and name it in CHROMIUM.

if (!process.env.CHROMIUM) throw new Error("Set CHROMIUM to the browser's path, or run scripts/test.");

export const LAUNCH = { executablePath: process.env.CHROMIUM };
