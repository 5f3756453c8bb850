/** A person plays a game, by single keys or by typed lines. */
import { quote } from "../../engine/text.ts";
import type { Game, Reading } from "../../engine/world.ts";
import {
  carryOut,
  type Order,
  orderAfterEnd,
  ordersFor,
  ordersLine,
  QUIT,
  readOrder,
} from "./orders.ts";
import { draw } from "./screen.ts";
import type { Sitting } from "./sitting.ts";

/** A legal action, an order with its argument, or why what was typed is neither. */
type Wish = { readonly action: string } | { readonly refusal: string } | [Order, string];

const LEAVE: Wish = [QUIT, ""];

export async function playGame(sitting: Sitting): Promise<void> {
  const game = sitting.run.world as Game;
  const byKey = sitting.around.terminal.live && Object.keys(game.keys).length > 0;
  for (;;) {
    while (sitting.run.outcome === null && !sitting.personToMove) await sitting.advance();
    const controls = sitting.run.outcome === null ? game.controls : [];
    draw(sitting, [...controls, ordersLine(sitting, byKey)]);
    const wish = await (byKey ? wishByKey(sitting, game) : wishByLine(sitting));
    if ("action" in wish) sitting.act(wish.action);
    else if ("refusal" in wish) sitting.news.push(wish.refusal);
    else if (!(await carryOut(sitting, wish))) return;
  }
}

async function wishByKey(sitting: Sitting, { keys }: Game): Promise<Wish> {
  const key = await sitting.around.terminal.key();
  if (key === null || (key === "q" && sitting.run.outcome !== null)) return LEAVE;
  if (Object.hasOwn(keys, key)) {
    const reading = sitting.run.read(keys[key]);
    return "question" in reading ? wishByLine(sitting, keys[key]) : reading;
  }
  if (key === ":") return wishByLine(sitting);
  const order = ordersFor(sitting).find((each: Order): boolean => each.key === key);
  return order
    ? [order, ""]
    : { refusal: `${quote(key)} does nothing here. Press ":" to type a line.` };
}

/** Asks the game's questions until the answers make an action. A bad answer gets its reason, and the question again. */
async function wishByLine(sitting: Sitting, opening: string = ""): Promise<Wish> {
  const { run } = sitting;
  const { terminal } = sitting.around;
  if (run.outcome !== null) return orderAfterEnd(sitting);
  for (let words = opening; ;) {
    const asked = run.read(words);
    const line = await terminal.line("question" in asked ? `${asked.question} ` : "> ");
    if (line === null) return LEAVE;
    const answer = line.trim();
    const reading = readAnswer(sitting, words, answer);
    if ("action" in reading) return reading;
    const order = readOrder(sitting, answer);
    // "q" is short for quit, unless the game has a use for it, as for a car named Q.
    if (order && (answer.length > 1 || "refusal" in reading)) return order;
    if (/^(back|cancel)$/i.test(answer)) words = "";
    else if ("question" in reading) words = `${words} ${answer}`;
    else terminal.say([reading.refusal]);
  }
}

function readAnswer({ run }: Sitting, words: string, answer: string): Reading {
  if (answer === "") {
    return {
      refusal: `Nothing was typed. Answer the question, or type ${words ? "back" : "help"}.`,
    };
  }
  const joined = run.read(`${words} ${answer}`);
  if (words === "" || !("refusal" in joined)) return joined;
  // A whole action is welcome even in answer to a question about part of another.
  const alone = run.read(answer);
  return "action" in alone ? alone : joined;
}
