import { seedChance } from "../support/chance.js";
import { expect, Game, test } from "../support/game.js";

test("a game with no seed in its link is the same on every run, and another on each load", async ({
  browser,
  site,
}) => {
  const foodsOfTwoLoads = async () => {
    const context = await browser.newContext();
    await seedChance(context);
    const game = new Game(await context.newPage(), site);
    const foods = [];
    for (const _ of [1, 2]) {
      await game.open("?size=30&foods=9");
      foods.push((await game.look()).foods);
    }
    await context.close();
    return foods;
  };
  const [first, second] = await foodsOfTwoLoads();
  expect(second).not.toEqual(first);
  expect(await foodsOfTwoLoads()).toEqual([first, second]);
});
