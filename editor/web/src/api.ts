/** A refusal by the server, or (with status 0) no answer from it. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

const PATIENCE_MILLIS = 8000;

/** @param patience how long to wait for the answer, in milliseconds */
export async function post<T>(route: string, body: object, patience = PATIENCE_MILLIS): Promise<T> {
  let response: Response;
  try {
    // A relative address keeps the token, which is the first part of the page's path.
    response = await fetch(`api/${route}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: patience === Infinity ? null : AbortSignal.timeout(patience),
    });
  } catch {
    throw new ApiError(0, "The program that serves this page does not answer.");
  }
  if (!response.ok) throw new ApiError(response.status, await response.text());
  return (await response.json()) as T;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
