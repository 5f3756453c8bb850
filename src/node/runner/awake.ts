/**
 * A process that waits for input goes to sleep, and waking it takes longer than a quick agent takes to
 * answer. So after a question this keeps the event loop turning for a moment.
 */
const AWAKE_MS = 0.1;
/** If no answer came in that moment, the agent is slow or the cores are busy: so many questions go without. */
const REST = 32;

let until = 0;
let turning = false;
let resting = 0;

export function stayAwake(): void {
  if (resting-- > 0) return;
  until = performance.now() + AWAKE_MS;
  if (!turning) turn();
}

function turn(): void {
  turning = performance.now() < until;
  if (turning) setImmediate(turn);
  else resting = REST;
}
