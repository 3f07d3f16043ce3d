/** A refusal by the server, or (with status 0) no answer from it. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

async function call<T>(route: string, init: RequestInit): Promise<T> {
  let response: Response;
  try {
    // A relative address keeps the token, which is the first part of the page's path.
    response = await fetch(`api/${route}`, init);
  } catch {
    throw new ApiError(0, "The program that serves this page does not answer.");
  }
  if (!response.ok) throw new ApiError(response.status, await response.text());
  return (await response.json()) as T;
}

export function get<T>(route: string): Promise<T> {
  return call(route, {});
}

export function post<T>(route: string, body: object): Promise<T> {
  return call(route, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
