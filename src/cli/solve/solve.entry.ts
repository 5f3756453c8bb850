/** A thread of `gridlings solve`. It answers each task with a report, and sends its notes as strings. */
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { ThreadData } from "./crew.ts";
import { type Contact, perform, type Task } from "./task.ts";

const port = parentPort as MessagePort;
const { orders, cancelled } = workerData as ThreadData;
const contact: Contact = {
  isCancelled: (): boolean => Atomics.load(cancelled, 0) === 1,
  note: (text: string): void => port.postMessage(text),
};

port.on("message", (task: Task): void => port.postMessage(perform(task, orders, contact)));
