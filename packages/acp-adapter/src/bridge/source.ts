import * as z from 'zod/mini';

const MAX_SOURCE_BYTES = 32;

const named = z.nullish(z.object({ name: z.string() }));
const initializeReply = z.object({
  result: z.object({
    protocolVersion: z.number(),
    agentInfo: named,
    info: named,
    _meta: z.nullish(z.object({ grokShell: z.optional(z.unknown()) })),
  }),
});

/** Turns a name or a path into a packet's `source`: `@acme/My Agent` gives `my-agent`. */
export function toSource(name: string): string | undefined {
  const words = name
    .toLowerCase()
    .split('/')
    .at(-1)
    ?.match(/[a-z0-9._-]+/g);
  return words?.join('-').slice(0, MAX_SOURCE_BYTES);
}

/** Reads the source from an agent's reply to `initialize`. */
export function sourceOfReply(message: unknown): string | undefined {
  const result = initializeReply.safeParse(message).data?.result;
  // Grok sends no `agentInfo`.
  if (result?._meta?.grokShell) return 'grok';
  // ACP 2 renames `agentInfo` to `info`.
  return toSource((result?.agentInfo ?? result?.info)?.name ?? '');
}
