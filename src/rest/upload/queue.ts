import { AimError } from "../../common/errors.js";

const RUNNING = 4;
const RUNNING_PER_CALLER = 2;
const WAITING_PER_CALLER = 20;

interface Turn {
  caller: string;
  start(): void;
}

/** Lets a few uploads run at once, and never all of them for one caller. The others wait, in order. */
export class UploadQueue {
  private readonly running = new Set<Turn>();
  private readonly waiting = new Set<Turn>();

  async take<T>(caller: string, work: () => Promise<T>): Promise<T> {
    if (countTurns(this.waiting, caller) >= WAITING_PER_CALLER) {
      throw new AimError("rate_limited", `You already have ${WAITING_PER_CALLER} uploads waiting. Let them finish.`);
    }
    const turn: Turn = { caller, start() {} };
    await new Promise<void>((resolve) => {
      turn.start = resolve;
      this.waiting.add(turn);
      this.startNext();
    });
    try {
      return await work();
    } finally {
      this.running.delete(turn);
      this.startNext();
    }
  }

  private startNext(): void {
    const next = [...this.waiting].find(({ caller }) => countTurns(this.running, caller) < RUNNING_PER_CALLER);
    if (!next || this.running.size >= RUNNING) return;
    this.waiting.delete(next);
    this.running.add(next);
    next.start();
  }
}

const countTurns = (turns: Set<Turn>, caller: string) => [...turns].filter((turn) => turn.caller === caller).length;
