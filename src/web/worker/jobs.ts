/**
 * Work that must not hold up the page. A file `<name>.jobs.ts` anywhere in src/web exports functions,
 * and `new Jobs<typeof import("./<name>.jobs.ts")>("<name>")` calls them in a worker of its own.
 * Arguments and results are plain data.
 */

export interface Request {
  readonly id: number;
  readonly module: string;
  readonly job: string;
  readonly args: readonly unknown[];
}

export type Reply =
  | { readonly id: number; readonly result: unknown }
  | { readonly id: number; readonly fault: string }
  | { readonly progress: unknown };

/** What a call is rejected with when its worker is stopped. */
export class Stopped extends Error {
  override readonly name: string = "Stopped";
}

export type ArgumentsOf<Job> = Job extends (...args: infer Args) => unknown ? Args : never;
export type ResultOf<Job> = Job extends (...args: never[]) => infer Result
  ? Awaited<Result>
  : never;

interface Waiting {
  resolve(result: never): void;
  reject(error: Error): void;
}

export class Jobs<Module, Progress = unknown> {
  /** Hears what a job passes to `report`. */
  onProgress: (progress: Progress) => void = (): void => {};
  readonly #module: string;
  readonly #waiting: Map<number, Waiting> = new Map();
  #worker: Worker | null = null;
  #calls: number = 0;

  constructor(module: string) {
    this.#module = module;
  }

  /** Starts the worker if need be. A job that throws rejects with an `Error` whose message is fit to show. */
  call<Job extends keyof Module & string>(
    job: Job,
    ...args: ArgumentsOf<Module[Job]>
  ): Promise<ResultOf<Module[Job]>> {
    return new Promise((resolve: Waiting["resolve"], reject: Waiting["reject"]): void => {
      const id = this.#calls++;
      this.#worker ??= this.#start();
      this.#worker.postMessage({ id, module: this.#module, job, args } satisfies Request);
      this.#waiting.set(id, { resolve, reject });
    });
  }

  /** Ends the worker, whatever it is doing. The next call starts a new one. */
  stop(reason: Error = new Stopped("Stopped.")): void {
    this.#worker?.terminate();
    this.#worker = null;
    for (const { reject } of this.#waiting.values()) reject(reason);
    this.#waiting.clear();
  }

  #start(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => this.#hear(data);
    worker.onerror = (event: ErrorEvent): void => {
      event.preventDefault();
      this.stop(new Error(event.message ?? "A part of the app did not load. Reload the page."));
    };
    return worker;
  }

  #hear(reply: Reply): void {
    if ("progress" in reply) {
      this.onProgress(reply.progress as Progress);
      return;
    }
    const waiting = this.#waiting.get(reply.id);
    this.#waiting.delete(reply.id);
    if ("fault" in reply) waiting?.reject(new Error(reply.fault));
    else waiting?.resolve(reply.result as never);
  }
}
