import { createServer, type IncomingMessage, type Server } from "node:http";
import { json } from "node:stream/consumers";

interface Note {
  id: string;
  text: string;
  tags: string[];
}

/** A small notes API, kept in memory. */
export function notesApi(token: string): Server {
  const notes: Note[] = [{ id: "1", text: "Buy milk", tags: ["home", "shopping"] }];

  async function answer(request: IncomingMessage): Promise<[number, unknown]> {
    if (request.headers.authorization !== `Bearer ${token}`) return [401, { error: "wrong token" }];
    const { pathname, searchParams } = new URL(request.url ?? "", "http://localhost");
    if (pathname !== "/notes") {
      const note = notes.find(({ id }) => pathname === `/notes/${id}`);
      return note ? [200, note] : [404, { error: "no such note" }];
    }
    if (request.method !== "POST")
      return [200, notes.filter((note) => searchParams.getAll("tag").every((tag) => note.tags.includes(tag)))];
    notes.push({ ...((await json(request)) as Note), id: String(notes.length + 1) });
    return [201, notes.at(-1)];
  }

  return createServer(async (request, response) => {
    const [status, body] = await answer(request).catch((): [number, unknown] => [400, { error: "bad request" }]);
    response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
  });
}
