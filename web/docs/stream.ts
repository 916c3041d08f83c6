const LISTEN_SECONDS = 3;

/** Swagger UI shows an answer only when it has ended, which a stream does not do. So this ends it. */
export async function listenBriefly(response: Response): Promise<Response> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  if (!reader) return response;
  let text = '';
  let note = ': The service ended the stream.\n';
  const timer = setTimeout(() => {
    note = `: This page stops listening after ${LISTEN_SECONDS} seconds. To go on, run the command above with curl -N.\n`;
    void reader.cancel();
  }, LISTEN_SECONDS * 1000);
  for (let part = await reader.read(); !part.done; part = await reader.read()) text += part.value;
  clearTimeout(timer);
  return new Response(text + note, response);
}
