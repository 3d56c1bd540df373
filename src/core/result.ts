/** Why something was refused, in a sentence for the player. */
export interface Problem {
  readonly message: string;
  /** The line of the input at fault, counted from 1, where one line is. */
  readonly line?: number;
}

export type Result<T> = { readonly ok: true; readonly value: T } | Failure;

export interface Failure {
  readonly ok: false;
  readonly error: Problem;
}

export function success<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function failure(message: string, line?: number): Failure {
  return { ok: false, error: line === undefined ? { message } : { message, line } };
}

/** For results that only a bug can make fail. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(formatProblem(result.error));
  return result.value;
}

export function formatProblem({ message, line }: Problem): string {
  return line === undefined ? message : `line ${line}: ${message}`;
}
